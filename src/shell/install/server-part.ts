import { isDeepStrictEqual } from "node:util";
import type { Client } from "./clients/clients";
import { ENTRY_NAME, invocationOf, isRemote } from "./clients/entry";
import { isTable, isToml, type KeyPath, parseSettings, type Table, valueAt } from "./clients/settings-file";
import { isRefusal, type Refusal } from "./clients/text-file";
import { withValue } from "./editor";
import { jsonEditor } from "./json-editor";
import { obstacleOn, type Parsed, type Part, UNEDITABLE } from "./part";
import { tomlEditor } from "./toml-editor";

interface Difference {
  readonly path: KeyPath;
  /** Undefined removes it. */
  readonly value: unknown;
}

/** Only the keys that we write are compared, so that those the user added are kept. */
function differences(settings: Table, path: KeyPath, wanted: unknown): Difference[] {
  const present = valueAt(settings, path);
  if (isTable(present) && isTable(wanted))
    return Object.entries(wanted).flatMap(([key, value]) => differences(settings, [...path, key], value));
  return isDeepStrictEqual(present, wanted) ? [] : [{ path, value: wanted }];
}

/** A TOML table exists only through its children, so an empty one and none are the same. Cloning evens out prototypes. */
function comparable(settings: unknown, key: string): unknown {
  const servers = valueAt(settings, [key]);
  return structuredClone(withValue(settings, [key], servers ?? {}));
}

/** Makes the edits, then parses the result to prove that they, and nothing else, happened. */
function edited(file: string, key: string, before: Parsed, edits: readonly Difference[]): string | Refusal {
  const editor = isToml(file) ? tomlEditor : jsonEditor;
  const text = edits.reduce(
    (soFar, { path, value }) => (value === undefined ? editor.remove(soFar, path) : editor.set(soFar, path, value)),
    before.text,
  );
  const expected = edits.reduce<unknown>((soFar, { path, value }) => withValue(soFar, path, value), before.value);
  const after = parseSettings(file, text);
  const isExact = !isRefusal(after) && isDeepStrictEqual(comparable(after.value, key), comparable(expected, key));
  return isExact ? text : UNEDITABLE;
}

export function serverPart({ key, entry: entryFor }: Client, file: string): Part {
  const path = [key, ENTRY_NAME];
  return {
    noun: "server",
    file,
    isIn: (settings) => isTable(valueAt(settings, path)) && !isRemote(valueAt(settings, path)),
    add(settings, launch) {
      if (isRemote(valueAt(settings.value, path)))
        return { refusal: `already has a "${ENTRY_NAME}" that points to a URL` };
      const edits = differences(settings.value, path, entryFor(launch));
      return obstacleOn(settings.value, path) ?? edited(file, key, settings, edits);
    },
    remove: (settings) => edited(file, key, settings, [{ path, value: undefined }]),
    ownValues(settings) {
      const { words, config = "" } = invocationOf(valueAt(settings, path));
      return ["stdio", "local", ...words.slice(0, 2), config];
    },
  };
}
