import { field } from "../../../core/base/structured";
import { commandLineOf } from "../../process/shell-quoted";
import { type KeyPath, type SettingsTable, valueAt } from "../files/settings-file";
import { type Invocation, invocationOf, isOurBin, type Launch } from "./server-definition";

/**
 * The SessionStart hook that runs `brief`. Claude Code and Codex keep it in the same place. It is one line for a shell,
 * so its paths must be quoted, and read back to be checked.
 */

/** Nothing is expanded between single quotes, of which PowerShell also knows the curly ones. */
const powerShellLineOf = (words: readonly string[]): string =>
  `& ${words.map((word) => `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`).join(" ")}`;

/** Undoes `commandLineOf`. It is no shell parser. */
export const wordsOf = (line: string): string[] =>
  (line.match(/(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+/g) ?? []).map((word) =>
    word.replace(/'([^']*)'|"([^"]*)"|\\(')/g, "$1$2$3"),
  );

export const HOOKS_PATH = ["hooks", "SessionStart"] as const;
export const HOOK_MATCHER = "startup|resume|clear|compact";
const TIMEOUT_SECONDS = 10;

/** The fields of a hook that say what to run. One that is undefined must not be there. */
export type HookForm = (words: readonly string[]) => SettingsTable;

const inShell: HookForm = (words) => ({ command: commandLineOf(words), args: undefined });

export const withoutShell: HookForm = ([command, ...args]) => ({ command, args });

// On Windows both clients use PowerShell, which refuses a line that starts with a quoted path. Elsewhere the plain line
// stays, as every version of theirs reads it.
export const claudeHookForm: HookForm = (words) => (process.platform === "win32" ? withoutShell : inShell)(words);

export const codexHookForm: HookForm = (words) => ({
  ...inShell(words),
  ...(process.platform === "win32" && { commandWindows: powerShellLineOf(words) }),
});

export const hookFieldsOf = (form: HookForm, { node, bin, config }: Launch): SettingsTable =>
  form([node, bin, "brief", ...(config === undefined ? [] : ["--config", config])]);

export const hookGroupOf = (form: HookForm, launch: Launch): SettingsTable => ({
  matcher: HOOK_MATCHER,
  hooks: [{ type: "command", ...hookFieldsOf(form, launch), timeout: TIMEOUT_SECONDS }],
});

export interface FoundHook extends Invocation {
  readonly path: KeyPath;
  /** What to remove: its group, unless the user has put other hooks there. */
  readonly ownPath: KeyPath;
}

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Hooks have no names, so ours is known by its form. A user's own line that also calls `brief` is not ours. */
const isOurs = ([, bin, command, ...rest]: readonly string[]): boolean =>
  isOurBin(bin) && command === "brief" && (rest.length === 0 || (rest.length === 2 && rest[0] === "--config"));

export const ourHooksIn = (settings: SettingsTable): FoundHook[] =>
  itemsOf(valueAt(settings, HOOKS_PATH)).flatMap((group, groupIndex) =>
    itemsOf(field(group, "hooks")).flatMap((hook, index, siblings) => {
      const command = field(hook, "command");
      if (typeof command !== "string") return [];
      const invocation = invocationOf(field(hook, "args") === undefined ? { command: wordsOf(command) } : hook);
      if (!isOurs(invocation.words)) return [];
      const groupPath = [...HOOKS_PATH, groupIndex];
      const path = [...groupPath, "hooks", index];
      const ownPath = siblings.length === 1 ? groupPath : path;
      return { ...invocation, path, ownPath };
    }),
  );
