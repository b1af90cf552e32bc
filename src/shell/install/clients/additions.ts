import { isDeepStrictEqual } from "node:util";
import { ParseError } from "toml-eslint-parser";
import { jsonEditor } from "../files/json-editor";
import {
  type Editor,
  isTable,
  isToml,
  type KeyPath,
  type ParsedSettings,
  parseSettings,
  type SettingsTable,
  valueAt,
  withValue,
} from "../files/settings-file";
import { backupsOf, isRefusal, type Refusal } from "../files/text-file";
import { tomlEditor } from "../files/toml-editor";
import type { Client } from "./clients";
import { type FoundHook, hookFieldsOf, hookItemOf, type HookSetup, ourHooksIn } from "./hook";
import { invocationOf, isOurBin, isRemote, type Launch, SERVER_NAME } from "./server-definition";

/** Adds the server or the hook to the text of a client's settings, and removes it again. */

/** Something of ours in one of a client's files: the server's definition, or the hook. */
export interface Addition {
  readonly noun: "server" | "hook";
  readonly file: string;
  readonly isIn: (settings: SettingsTable) => boolean;
  readonly add: (settings: ParsedSettings, launch: Launch) => string | Refusal;
  readonly remove: (settings: ParsedSettings) => string | Refusal;
  /** The values that a diff may show. Any other could be a secret. */
  readonly ownValues: (settings: SettingsTable) => readonly string[];
}

export const UNEDITABLE: Refusal = { refusal: "is written in a way that lore-mcp cannot edit safely" };

/** Refuses settings in which something other than an object lies on the path. */
function obstacleOn(settings: SettingsTable, path: KeyPath): Refusal | undefined {
  const blocked = path
    .map((_, index) => path.slice(0, index + 1))
    .find((start) => valueAt(settings, start) !== undefined && !isTable(valueAt(settings, start)));
  return blocked && { refusal: `has something other than an object at "${blocked.join(".")}"` };
}

interface Difference {
  readonly path: KeyPath;
  /** Undefined removes it. */
  readonly value: unknown;
}

/** Only the keys that we write are compared, so that those the user added are kept. */
function differences(settings: SettingsTable, path: KeyPath, wanted: unknown): Difference[] {
  const present = valueAt(settings, path);
  if (isTable(present) && isTable(wanted))
    return Object.entries(wanted).flatMap(([key, value]) => differences(settings, [...path, key], value));
  return isDeepStrictEqual(present, wanted) ? [] : [{ path, value: wanted }];
}

/** A TOML table exists only through its children, so an empty one equals none. Cloning evens out prototypes. */
function comparable(settings: unknown, key: string): unknown {
  const servers = valueAt(settings, [key]);
  return structuredClone(withValue(settings, [key], servers ?? {}));
}

function withEdits(editor: Editor, text: string, edits: readonly Difference[]): string | Refusal {
  try {
    return edits.reduce(
      (soFar, { path, value }) => (value === undefined ? editor.remove(soFar, path) : editor.set(soFar, path, value)),
      text,
    );
  } catch (error) {
    // The TOML editor's parser is stricter than the one that read the file, and its message may quote a secret.
    if (error instanceof ParseError) return UNEDITABLE;
    throw error;
  }
}

/** Makes the edits, then parses the result to prove that they, and nothing else, happened. */
function edited(file: string, key: string, before: ParsedSettings, edits: readonly Difference[]): string | Refusal {
  const text = withEdits(isToml(file) ? tomlEditor : jsonEditor, before.text, edits);
  if (isRefusal(text)) return text;
  const expected = edits.reduce<unknown>((soFar, { path, value }) => withValue(soFar, path, value), before.value);
  const after = parseSettings(file, text);
  const isExact = !isRefusal(after) && isDeepStrictEqual(comparable(after.value, key), comparable(expected, key));
  return isExact ? text : UNEDITABLE;
}

export function serverAddition({ key, definition: definitionFor }: Client, file: string): Addition {
  const path = [key, SERVER_NAME];
  return {
    noun: "server",
    file,
    isIn: (settings) => isTable(valueAt(settings, path)) && !isRemote(valueAt(settings, path)),
    add(settings, launch) {
      if (isRemote(valueAt(settings.value, path)))
        return { refusal: `already has a "${SERVER_NAME}" that points to a URL` };
      const edits = differences(settings.value, path, definitionFor(launch));
      return obstacleOn(settings.value, path) ?? edited(file, key, settings, edits);
    },
    remove: (settings) => edited(file, key, settings, [{ path, value: undefined }]),
    ownValues(settings) {
      const { words, config = "" } = invocationOf(valueAt(settings, path));
      // The words of a definition that the user wrote may be anything, such as a token.
      return ["stdio", "local", config, ...(isOurBin(words[1]) ? words.slice(0, 2) : [])];
    },
  };
}

/** One that is there keeps whatever the user has added to it. */
function hookEdits(settings: SettingsTable, event: string, launch: Launch, setup: HookSetup): Difference[] {
  const ours = ourHooksIn(settings, setup).find((each) => each.event === event);
  if (ours) return differences(settings, ours.path, hookFieldsOf(setup, launch));
  return [{ path: ["hooks", event, Infinity], value: hookItemOf(setup, event, launch) }];
}

function addHooks({ text, value }: ParsedSettings, launch: Launch, setup: HookSetup): string | Refusal {
  const events = Object.keys(setup.events);
  const blocked = events.find((event) => !Array.isArray(valueAt(value, ["hooks", event]) ?? []));
  const obstacle =
    obstacleOn(value, ["hooks"]) ?? (blocked && { refusal: `has something other than an array at "hooks.${blocked}"` });
  const version = setup.isFlat && value["version"] === undefined ? [{ path: ["version"], value: 1 }] : [];
  return (
    obstacle ||
    withEdits(jsonEditor, text, [...version, ...events.flatMap((event) => hookEdits(value, event, launch, setup))])
  );
}

/** Takes the event's list too if nothing else is in it, and then "hooks", unless the file's format calls for that. */
function withoutHook({ text, value }: ParsedSettings, { ownPath }: FoundHook, { isFlat }: HookSetup): string {
  const commentsIn = (each: string): number => jsonEditor.spansOf(each).filter(({ kind }) => kind === "comment").length;
  const holdsOne = (depth: number): boolean => Object.keys(valueAt(value, ownPath.slice(0, depth)) ?? {}).length === 1;
  const isAlone = ownPath.length === 3 && holdsOne(2);
  const least = jsonEditor.remove(text, ownPath);
  const most = isAlone ? jsonEditor.remove(text, ownPath.slice(0, !isFlat && holdsOne(1) ? 1 : 2)) : least;
  return commentsIn(most) === commentsIn(least) ? most : least;
}

/** Removes our hooks one at a time, as each removal moves those after it. */
function removeHooks(settings: ParsedSettings, setup: HookSetup): string | Refusal {
  const { text, value } = settings;
  const [ours] = ourHooksIn(value, setup);
  if (!ours) return text;
  const shorter = withoutHook(settings, ours, setup);
  const parsed = parseSettings("", shorter);
  if (isRefusal(parsed) || shorter === text) return UNEDITABLE;
  return removeHooks(parsed, setup);
}

export const hookAddition = (file: string, setup: HookSetup): Addition => ({
  noun: "hook",
  file,
  isIn: (settings) => ourHooksIn(settings, setup).length > 0,
  add: (settings, launch) => addHooks(settings, launch, setup),
  remove: (settings) => removeHooks(settings, setup),
  ownValues: (settings) =>
    [
      "command",
      ...Object.values(setup.events),
      ...ourHooksIn(settings, setup).flatMap(({ path }) =>
        ["command", "args", "commandWindows"].flatMap((key) => valueAt(settings, [...path, key])),
      ),
    ].filter((value) => typeof value === "string"),
});

const ANY_LAUNCH = { node: "node", bin: "/lore-mcp.js", config: undefined };

function afterRoundTrip(addition: Addition, text: string): string | Refusal | undefined {
  const before = parseSettings(addition.file, text);
  if (isRefusal(before) || addition.isIn(before.value)) return undefined;
  const added = addition.add(before, ANY_LAUNCH);
  const installed = isRefusal(added) ? added : parseSettings(addition.file, added);
  return isRefusal(installed) ? undefined : addition.remove(installed);
}

/**
 * Removal leaves traces, such as an empty "mcpServers" that the user may or may not have had. If installing into a
 * backup and removing again gives the very same text, the user has changed nothing since, and the backup is exact.
 */
export const exactBackupOf = (addition: Addition, afterRemoval: string): string | undefined =>
  backupsOf(addition.file)
    .map(({ text }) => text)
    .find((text) => afterRoundTrip(addition, text) === afterRemoval);
