import os from "node:os";
import path from "node:path";
import { configHome, isFolder, namesIn, statOf } from "../../disk/path-probes";
import { claudeFolder } from "../../hook/events";
import { CLAUDE_EVENTS, claudeHookForm, codexHookForm, type HookSetup, inShell, TIMEOUT_SECONDS } from "./hook";
import { type DefinitionForm, openCodeDefinition, plainDefinition, typedDefinition } from "./server-definition";

/** The clients that `install` knows, and where each keeps its settings on this platform and for this user. */

export const home = (...segments: string[]): string => path.join(os.homedir(), ...segments);

const fromVariable = (name: string, fallback: string): string => path.resolve(process.env[name] || fallback);

const xdgConfig = (...segments: string[]): string => path.resolve(configHome(), ...segments);

function appData(...segments: string[]): string {
  if (process.platform === "darwin") return home("Library", "Application Support", ...segments);
  if (process.platform === "win32") return path.join(fromVariable("APPDATA", home("AppData", "Roaming")), ...segments);
  return xdgConfig(...segments);
}

/** The default installer for Windows makes a packaged app, which has an APPDATA of its own. */
function claudeDesktopFolder(): string {
  const packages = path.join(fromVariable("LOCALAPPDATA", home("AppData", "Local")), "Packages");
  const packaged = (process.platform === "win32" ? namesIn(packages) : [])
    .filter((name) => name.startsWith("Claude_"))
    .map((name) => path.join(packages, name, "LocalCache", "Roaming", "Claude"));
  return packaged.find(isFolder) ?? appData("Claude");
}

function zedFolder(): string {
  if (process.platform === "win32") return appData("Zed");
  return process.platform === "darwin" ? home(".config", "zed") : xdgConfig("zed");
}

export interface Client {
  readonly name: string;
  /** The user-level settings. Of several, the first that exists is used, else the last. */
  readonly files: readonly string[];
  /** Any of these shows that the client is installed; default the folder of its settings. */
  readonly signs?: readonly string[];
  readonly projectFile?: string;
  /** The key that holds the servers. */
  readonly key: string;
  readonly definition: DefinitionForm;
  readonly hook?: HookSetup & {
    readonly file: string;
    readonly projectFile: string;
    readonly advice?: string;
  };
  /** Said once the server is registered. */
  readonly advice?: string;
  /** The real client has been seen to list the server after `install`. The other rows follow its docs or source. */
  readonly isVerified: boolean;
}

const STANDARD = { key: "mcpServers", definition: plainDefinition, isVerified: false };

export function allClients(): Client[] {
  const claudeFile = path.join(fromVariable("CLAUDE_CONFIG_DIR", home()), ".claude.json");
  const codexFolder = fromVariable("CODEX_HOME", home(".codex"));
  const copilotFolder = fromVariable("COPILOT_HOME", home(".copilot"));
  const geminiFile = path.join(fromVariable("GEMINI_CLI_HOME", home()), ".gemini", "settings.json");
  const clineFolder = fromVariable("CLINE_DIR", home(".cline"));
  const clineData = fromVariable("CLINE_DATA_DIR", path.join(clineFolder, "data"));
  const clineFile = fromVariable(
    "CLINE_MCP_SETTINGS_PATH",
    path.join(clineData, "settings", "cline_mcp_settings.json"),
  );
  return [
    {
      ...STANDARD,
      name: "claude-code",
      files: [claudeFile],
      signs: [claudeFile, claudeFolder()],
      projectFile: ".mcp.json",
      definition: typedDefinition,
      hook: {
        file: path.join(claudeFolder(), "settings.json"),
        projectFile: ".claude/settings.json",
        form: claudeHookForm,
        events: CLAUDE_EVENTS,
      },
      isVerified: true,
    },
    { ...STANDARD, name: "claude-desktop", files: [path.join(claudeDesktopFolder(), "claude_desktop_config.json")] },
    {
      ...STANDARD,
      name: "codex",
      files: [path.join(codexFolder, "config.toml")],
      projectFile: ".codex/config.toml",
      key: "mcp_servers",
      hook: {
        file: path.join(codexFolder, "hooks.json"),
        projectFile: ".codex/hooks.json",
        client: "codex",
        form: codexHookForm,
        events: CLAUDE_EVENTS,
        advice: "Codex skips a new or changed hook until you trust it there.",
      },
      isVerified: true,
    },
    {
      ...STANDARD,
      name: "copilot",
      files: [path.join(copilotFolder, "mcp-config.json")],
      hook: {
        file: path.join(copilotFolder, "hooks", "lore-mcp.json"),
        projectFile: ".github/hooks/lore-mcp.json",
        client: "copilot",
        form: inShell,
        events: { sessionStart: undefined, postToolUse: "edit|create|apply_patch" },
        fields: { type: "command", timeoutSec: TIMEOUT_SECONDS },
        isFlat: true,
      },
      projectFile: ".mcp.json",
      // Copilot CLI writes `"tools": ["*"]` too. That is its default, and ours would overwrite the user's own list.
      definition: typedDefinition,
      isVerified: true,
    },
    {
      ...STANDARD,
      name: "cursor",
      files: [home(".cursor", "mcp.json")],
      projectFile: ".cursor/mcp.json",
      hook: {
        file: home(".cursor", "hooks.json"),
        projectFile: ".cursor/hooks.json",
        client: "cursor",
        form: inShell,
        events: { sessionStart: undefined, postToolUse: "Write" },
        fields: { timeout: TIMEOUT_SECONDS },
        isFlat: true,
      },
      definition: typedDefinition,
    },
    {
      ...STANDARD,
      name: "vscode",
      files: [appData("Code", "User", "mcp.json")],
      projectFile: ".vscode/mcp.json",
      key: "servers",
      definition: typedDefinition,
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
      definition: openCodeDefinition,
      isVerified: true,
    },
    {
      ...STANDARD,
      name: "cline",
      files: [clineFile],
      signs: [clineFolder, path.dirname(clineFile)],
      isVerified: true,
    },
    {
      ...STANDARD,
      name: "gemini",
      files: [geminiFile],
      hook: {
        file: geminiFile,
        projectFile: ".gemini/settings.json",
        client: "gemini",
        form: inShell,
        events: { SessionStart: undefined, AfterTool: "write_file|replace" },
        fields: { type: "command", timeout: TIMEOUT_SECONDS * 1000 },
      },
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
