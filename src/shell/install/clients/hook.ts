import { field } from "../../../core/base/structured";
import { type Invocation, invocationOf, type Launch } from "./entry";
import { type KeyPath, type Table, valueAt } from "./settings-file";
import { commandLineOf, wordsOf } from "./shell-words";

/** The SessionStart hook that runs `brief`. Claude Code and Codex write it alike. */

export const HOOKS_PATH = ["hooks", "SessionStart"] as const;
export const HOOK_MATCHER = "startup|resume|clear|compact";
const TIMEOUT_SECONDS = 10;

export const hookCommandOf = ({ node, bin, config }: Launch): string =>
  commandLineOf([node, bin, "brief", ...(config === undefined ? [] : ["--config", config])]);

export const hookGroupOf = (launch: Launch): Table => ({
  matcher: HOOK_MATCHER,
  hooks: [{ type: "command", command: hookCommandOf(launch), timeout: TIMEOUT_SECONDS }],
});

export interface FoundHook extends Invocation {
  readonly command: string;
  readonly path: KeyPath;
  /** What to remove: its group, unless the user has put other hooks there. */
  readonly ownPath: KeyPath;
}

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Hooks have no names, so ours is known by its form. A user's own line that also calls `brief` is not ours. */
const isOurs = ([, bin = "", command, ...rest]: readonly string[]): boolean =>
  /[/\\]lore-mcp\.js$/.test(bin) &&
  command === "brief" &&
  (rest.length === 0 || (rest.length === 2 && rest[0] === "--config"));

export const ourHooksIn = (settings: Table): FoundHook[] =>
  itemsOf(valueAt(settings, HOOKS_PATH)).flatMap((group, groupIndex) =>
    itemsOf(field(group, "hooks")).flatMap((hook, index, siblings) => {
      const command = field(hook, "command");
      if (typeof command !== "string" || !isOurs(wordsOf(command))) return [];
      const groupPath = [...HOOKS_PATH, groupIndex];
      const path = [...groupPath, "hooks", index];
      const ownPath = siblings.length === 1 ? groupPath : path;
      return { ...invocationOf({ command: wordsOf(command) }), command, path, ownPath };
    }),
  );
