import { statOf } from "../../disk/path-probes";
import type { Client } from "./clients";
import { ENTRY_NAME } from "./entry";
import { type FoundHook, ourHooksIn } from "./hook";
import { readSettings, valueAt } from "./settings-file";
import { isRefusal } from "./text-file";

/** What a client's settings say about us now. */
export interface Registration {
  /** The file that has our entry, or that should get it. */
  readonly file: string;
  readonly entry: unknown;
  readonly hooks: readonly FoundHook[];
  readonly unreadable: readonly { readonly file: string; readonly refusal: string }[];
}

export function registrationOf({ files, key, hook }: Client): Registration {
  const unreadable: { file: string; refusal: string }[] = [];
  const settingsIn = (file: string): Record<string, unknown> => {
    const settings = readSettings(file);
    if (isRefusal(settings)) unreadable.push({ file, ...settings });
    return isRefusal(settings) ? {} : settings.value;
  };
  const found = files
    .map((file) => ({ file, entry: valueAt(settingsIn(file), [key, ENTRY_NAME]) }))
    .find(({ entry }) => entry !== undefined);
  return {
    file: found?.file ?? files.find(statOf) ?? files.at(-1) ?? "",
    entry: found?.entry,
    hooks: hook ? ourHooksIn(settingsIn(hook.file)) : [],
    unreadable,
  };
}
