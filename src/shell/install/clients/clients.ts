import path from "node:path";
import { statOf } from "../../disk/path-probes";
import { type EntryShape, openCodeEntry, plainEntry, typedEntry } from "./entry";
import { claudeHookForm, codexHookForm, type HookForm } from "./hook";
import {
  appData,
  claudeDesktopFolder,
  claudeFolder,
  clineFile,
  codexFolder,
  fromVariable,
  home,
  xdgConfig,
  zedFolder,
} from "./places";

export interface Client {
  readonly name: string;
  /** The user-level settings. Of several, the first that exists is used, else the last. */
  readonly files: readonly string[];
  /** Any of these shows that the client is installed; default the folder of its settings. */
  readonly signs?: readonly string[];
  readonly projectFile?: string;
  /** The key that holds the servers. */
  readonly key: string;
  readonly entry: EntryShape;
  readonly hook?: {
    readonly file: string;
    readonly projectFile: string;
    readonly form: HookForm;
    readonly advice?: string;
  };
  /** Said once the server is registered. */
  readonly advice?: string;
  /** The real client has been seen to list the server after `install`. The other rows follow its docs or source. */
  readonly isVerified: boolean;
}

const STANDARD = { key: "mcpServers", entry: plainEntry, isVerified: false };

export function allClients(): Client[] {
  const claudeFile = path.join(fromVariable("CLAUDE_CONFIG_DIR", home()), ".claude.json");
  return [
    {
      ...STANDARD,
      name: "claude-code",
      files: [claudeFile],
      signs: [claudeFile, claudeFolder()],
      projectFile: ".mcp.json",
      entry: typedEntry,
      hook: {
        file: path.join(claudeFolder(), "settings.json"),
        projectFile: ".claude/settings.json",
        form: claudeHookForm,
      },
      isVerified: true,
    },
    { ...STANDARD, name: "claude-desktop", files: [path.join(claudeDesktopFolder(), "claude_desktop_config.json")] },
    {
      ...STANDARD,
      name: "codex",
      files: [path.join(codexFolder(), "config.toml")],
      projectFile: ".codex/config.toml",
      key: "mcp_servers",
      hook: {
        file: path.join(codexFolder(), "hooks.json"),
        projectFile: ".codex/hooks.json",
        form: codexHookForm,
        advice: "Codex skips a new or changed hook until you trust it there.",
      },
      isVerified: true,
    },
    {
      ...STANDARD,
      name: "copilot",
      files: [path.join(fromVariable("COPILOT_HOME", home(".copilot")), "mcp-config.json")],
      projectFile: ".mcp.json",
      // Copilot CLI writes `"tools": ["*"]` too. That is its default, and ours would overwrite the user's own list.
      entry: typedEntry,
      isVerified: true,
    },
    {
      ...STANDARD,
      name: "cursor",
      files: [home(".cursor", "mcp.json")],
      projectFile: ".cursor/mcp.json",
      entry: typedEntry,
    },
    {
      ...STANDARD,
      name: "vscode",
      files: [appData("Code", "User", "mcp.json")],
      projectFile: ".vscode/mcp.json",
      key: "servers",
      entry: typedEntry,
    },
    { ...STANDARD, name: "windsurf", files: [home(".codeium", "windsurf", "mcp_config.json")] },
    {
      ...STANDARD,
      name: "zed",
      files: [path.join(zedFolder(), "settings.json")],
      projectFile: ".zed/settings.json",
      key: "context_servers",
    },
    {
      name: "opencode",
      files: [xdgConfig("opencode", "opencode.jsonc"), xdgConfig("opencode", "opencode.json")],
      projectFile: "opencode.json",
      key: "mcp",
      entry: openCodeEntry,
      isVerified: true,
    },
    {
      ...STANDARD,
      name: "cline",
      files: [clineFile()],
      signs: [fromVariable("CLINE_DIR", home(".cline")), path.dirname(clineFile())],
      isVerified: true,
    },
    {
      ...STANDARD,
      name: "gemini",
      files: [path.join(fromVariable("GEMINI_CLI_HOME", home()), ".gemini", "settings.json")],
      projectFile: ".gemini/settings.json",
      advice: "Gemini CLI starts no server in a folder that you have not trusted.",
      isVerified: true,
    },
    {
      ...STANDARD,
      name: "antigravity",
      files: [home(".gemini", "config", "mcp_config.json")],
      signs: [home(".gemini", "config"), home(".gemini", "antigravity")],
      projectFile: ".agents/mcp_config.json",
    },
  ];
}

export const isDetected = ({ signs, files }: Client): boolean =>
  (signs ?? files.map((file) => path.dirname(file))).some(statOf);
