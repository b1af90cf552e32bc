import { isDeepStrictEqual } from "node:util";
import { ParseError } from "toml-eslint-parser";
import type { Client } from "./clients/clients";
import { ENTRY_NAME, invocationOf, isOurBin, isRemote } from "./clients/entry";
import { isTable, isToml, type KeyPath, parseSettings, type Table, valueAt } from "./clients/settings-file";
import { isRefusal, type Refusal } from "./clients/text-file";
import { type Editor, withValue } from "./editor";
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
function edited(file: string, key: string, before: Parsed, edits: readonly Difference[]): string | Refusal {
  const text = withEdits(isToml(file) ? tomlEditor : jsonEditor, before.text, edits);
  if (isRefusal(text)) return text;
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
      // The words of an entry that the user wrote may be anything, such as a token.
      return ["stdio", "local", config, ...(isOurBin(words[1]) ? words.slice(0, 2) : [])];
    },
  };
}
