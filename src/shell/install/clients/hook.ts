import { field } from "../../../core/base/structured";
import type { HOOK_CLIENTS } from "../../hook/events";
import { commandLineOf } from "../../process/shell-quoted";
import { type KeyPath, type SettingsTable, valueAt } from "../files/settings-file";
import { type Invocation, invocationOf, isOurBin, type Launch } from "./server-definition";

/** The hook in a client's settings. Where it is a line for a shell, its paths are quoted, and read back to be checked. */

/** Nothing is expanded between single quotes, of which PowerShell also knows the curly ones. */
const powerShellLineOf = (words: readonly string[]): string =>
  `& ${words.map((word) => `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`).join(" ")}`;

/** Undoes `commandLineOf`. It is no shell parser. */
export const wordsOf = (line: string): string[] =>
  (line.match(/(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+/g) ?? []).map((word) =>
    word.replace(/'([^']*)'|"([^"]*)"|\\(')/g, "$1$2$3"),
  );

export const TIMEOUT_SECONDS = 10;

/** The fields of a hook that say what to run. One that is undefined must not be there. */
export type HookForm = (words: readonly string[]) => SettingsTable;

export const inShell: HookForm = (words) => ({ command: commandLineOf(words), args: undefined });

export const withoutShell: HookForm = ([command, ...args]) => ({ command, args });

// On Windows both clients use PowerShell, which refuses a line that starts with a quoted path. Elsewhere the plain line
// stays, as every version of theirs reads it.
export const claudeHookForm: HookForm = (words) => (process.platform === "win32" ? withoutShell : inShell)(words);

export const codexHookForm: HookForm = (words) => ({
  ...inShell(words),
  ...(process.platform === "win32" && { commandWindows: powerShellLineOf(words) }),
});

/** Where and how a client keeps hooks. */
export interface HookSetup {
  /** As `hook --client` takes it. None for the default. */
  readonly client?: keyof typeof HOOK_CLIENTS;
  readonly form: HookForm;
  /** The events, each with the matcher that narrows it, if any. */
  readonly events: Readonly<Record<string, string | undefined>>;
  /** What each hook has besides its command, where that differs from Claude Code's. */
  readonly fields?: SettingsTable;
  /** Set where an event lists its hooks with no groups round them. Such a file has a `version`. */
  readonly isFlat?: boolean;
}

export const CLAUDE_EVENTS = {
  SessionStart: "startup|resume|clear|compact",
  PostToolUse: "Edit|Write|MultiEdit|NotebookEdit",
};

export const hookFieldsOf = ({ form, client }: HookSetup, { node, bin, config }: Launch): SettingsTable =>
  form([
    node,
    bin,
    "hook",
    ...(client ? ["--client", client] : []),
    ...(config === undefined ? [] : ["--config", config]),
  ]);

/** What an event's list gets. */
export function hookItemOf(setup: HookSetup, event: string, launch: Launch): SettingsTable {
  const { events, fields = { type: "command", timeout: TIMEOUT_SECONDS }, isFlat } = setup;
  const hook = { ...fields, ...hookFieldsOf(setup, launch) };
  return isFlat ? { ...hook, matcher: events[event] } : { matcher: events[event], hooks: [hook] };
}

export interface FoundHook extends Invocation {
  readonly event: string;
  readonly path: KeyPath;
  /** What to remove: its group, unless the user has put other hooks there. */
  readonly ownPath: KeyPath;
}

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/**
 * Hooks have no names, so ours is known by its form. A user's own line that also calls us is not ours. `brief` is what
 * `install` once registered, and is replaced.
 */
const isOurs = ([, bin, command = "", ...rest]: readonly string[]): boolean =>
  isOurBin(bin) &&
  ["hook", "brief"].includes(command) &&
  rest.length % 2 === 0 &&
  rest.every((word, at) => at % 2 === 1 || ["--client", "--config"].includes(word));

function foundAt(hook: unknown, place: Omit<FoundHook, keyof Invocation>): FoundHook[] {
  const command = field(hook, "command");
  if (typeof command !== "string") return [];
  const invocation = invocationOf(field(hook, "args") === undefined ? { command: wordsOf(command) } : hook);
  return isOurs(invocation.words) ? [{ ...invocation, ...place }] : [];
}

export const ourHooksIn = (settings: SettingsTable, { events, isFlat }: HookSetup): FoundHook[] =>
  Object.keys(events).flatMap((event) =>
    itemsOf(valueAt(settings, ["hooks", event])).flatMap((item, itemIndex) => {
      const itemPath = ["hooks", event, itemIndex];
      if (isFlat) return foundAt(item, { event, path: itemPath, ownPath: itemPath });
      return itemsOf(field(item, "hooks")).flatMap((hook, index, { length }) => {
        const path = [...itemPath, "hooks", index];
        return foundAt(hook, { event, path, ownPath: length === 1 ? itemPath : path });
      });
    }),
  );
