import os from "node:os";
import path from "node:path";
import { field, parseJson } from "../../core/base/structured";
import { DOCUMENT_EXTENSION } from "../../core/document/layout/paths";
import { namesIn, realOrGiven, realPathOf, relativeInside } from "../disk/path-probes";

/** What each client sends to a hook, and takes back. */

export interface HookClient {
  readonly reply: (context: string, eventName: string) => object;
  /** The conventions files that it loads by itself. */
  readonly loads: RegExp;
}

const standardReply: HookClient["reply"] = (additionalContext, hookEventName) => ({
  hookSpecificOutput: { hookEventName, additionalContext },
});

export const HOOK_CLIENTS = {
  "claude-code": { reply: standardReply, loads: /(?:^|\/)(?:claude\.md$|\.claude\/rules\/)/i },
  codex: { reply: standardReply, loads: /(?:^|\/)agents\.md$/i },
  gemini: { reply: standardReply, loads: /(?:^|\/)gemini\.md$/i },
  copilot: {
    reply: (additionalContext) => ({ additionalContext }),
    loads: /(?:^|\/)(?:(?:claude|agents|gemini)\.md$|\.github\/)/i,
  },
  cursor: {
    reply: (additional_context) => ({ additional_context }),
    loads: /(?:^|\/)(?:(?:claude|agents)\.md$|\.cursor\/rules\/)/i,
  },
} as const satisfies Record<string, HookClient>;

/** Whether a client loads a file of a repo by itself, be it through a link, as CLAUDE.md often is to AGENTS.md. */
export function isLoadedBy({ loads }: HookClient, root: string, file: string): boolean {
  const folders = ["", ".claude", ".github"].map((folder) => path.posix.join(path.posix.dirname(file), folder));
  const names = folders.flatMap((folder) => namesIn(path.join(root, folder)).map((name) => `${folder}/${name}`));
  const real = realOrGiven(path.join(root, file));
  return loads.test(file) || names.some((name) => loads.test(name) && realPathOf(path.join(root, name)) === real);
}

export interface Edit {
  /** Absolute. */
  readonly file: string;
  /** Set where all of a file was written, and it is not known to have been there before. */
  readonly isNew: boolean;
  readonly isPlan: boolean;
  /** All of its text, where the event has that. */
  readonly text?: string | undefined;
}

export interface HookEvent {
  readonly name: string;
  readonly client: HookClient | undefined;
  readonly folder: string | undefined;
  readonly transcript: string | undefined;
  readonly isStart: boolean;
  readonly edits: readonly Edit[];
  /** A plan that is about to be presented. */
  readonly plan: string | undefined;
}

const textAt = (value: unknown, ...keys: string[]): string | undefined =>
  keys.map((key) => field(value, key)).find((each): each is string => typeof each === "string" && each !== "");

const FILE_IN_A_PATCH = /^\*\*\* (?:(Add|Update|Delete) File|Move to): (.+?)\r?$((?:\n\+.*)*)/gm;
/** Some clients ignore matchers, and send every tool. */
const [EDITS, WRITES_WHOLE] = [/write|edit|create|replace|delete|patch/i, /^(?:write|create)(?:_?file)?$/i];

function writtenBy(event: unknown, tool: string, input: unknown): Omit<Edit, "isPlan">[] {
  const patch = typeof input === "string" ? input : textAt(input, "command", "input", "patch");
  if (patch?.includes("*** Begin Patch"))
    return Array.from(patch.matchAll(FILE_IN_A_PATCH), ([, verb, file = "", added = ""]) => ({
      file,
      isNew: verb === "Add",
      text: verb === "Add" ? added.replaceAll("\n+", "\n").slice(1) : undefined,
    }));
  const file = textAt(input, "file_path", "filePath", "path", "notebook_path");
  if (file === undefined || !EDITS.test(tool) || tool.startsWith("mcp_")) return [];
  const isWhole = WRITES_WHOLE.test(tool);
  const isNew = isWhole && field(field(event, "tool_response"), "type") !== "update";
  return [{ file, isNew, text: isWhole ? textAt(input, "content", "file_text", "contents") : undefined }];
}

export const claudeFolder = (): string =>
  path.resolve(process.env["CLAUDE_CONFIG_DIR"] || path.join(os.homedir(), ".claude"));

const KEPT_AS_A_PLAN = /[/\\]\.(?:claude|cursor|gemini|copilot)[/\\](?:.*[/\\])?(?:plans[/\\][^/\\]+|plan\.md)$/;

/** A client saves a plan before it presents it. In plan mode, that is all that it may write. */
function isPlanFile(file: string, event: unknown): boolean {
  const folders = [path.join(claudeFolder(), "plans"), process.env["GEMINI_PLANS_DIR"] || []].flat();
  const isKept = KEPT_AS_A_PLAN.test(file) || folders.some((folder) => relativeInside(folder, file) !== undefined);
  return DOCUMENT_EXTENSION.test(file) && (isKept || field(event, "permission_mode") === "plan");
}

/** Cursor and Copilot CLI run Claude Code's hooks too, and are known by their own fields. */
function senderOf(event: unknown): keyof typeof HOOK_CLIENTS {
  if (field(event, "cursor_version") !== undefined) return "cursor";
  return field(event, "hook_event_name") === undefined && field(event, "sessionId") !== undefined
    ? "copilot"
    : "claude-code";
}

export function eventOf(json: string, clientName: string | undefined): HookEvent {
  const event = parseJson(json);
  const tool = textAt(event, "tool_name", "toolName");
  const given = field(event, "tool_input") ?? field(event, "toolArgs");
  const input = typeof given === "string" ? (parseJson(given) ?? given) : given;
  const folder = textAt(event, "cwd") ?? textAt(field(event, "workspace_roots"), "0");
  // Copilot CLI names no event.
  const unnamed = tool !== undefined ? "PostToolUse" : textAt(event, "source") !== undefined ? "SessionStart" : "";
  const name = textAt(event, "hook_event_name") ?? unnamed;
  const hasFailed = /^(?:failure|denied)$/.test(textAt(field(event, "toolResult"), "resultType") ?? "");
  const isOfATool = /^(?:(?:pre|post)ToolUse|AfterTool)$/i.test(name) && !hasFailed;
  const edits = (isOfATool ? writtenBy(event, tool ?? "", input) : []).map((edit) => {
    const file = path.resolve(folder ?? "", edit.file);
    return { ...edit, file, isPlan: isPlanFile(file, event) };
  });
  const sender = clientName ?? senderOf(event);
  return {
    name,
    client: Object.entries(HOOK_CLIENTS).find(([each]) => each === sender)?.[1],
    folder,
    transcript: textAt(event, "transcript_path", "transcriptPath"),
    isStart: /^(?:session|subagent)Start$/i.test(name),
    edits,
    plan: isOfATool && tool === "ExitPlanMode" ? textAt(input, "plan") : undefined,
  };
}
