import type { Launch } from "./clients/entry";
import { isTable, type KeyPath, type Table, valueAt } from "./clients/settings-file";
import type { Refusal } from "./clients/text-file";

/** What an edit starts from. */
export interface Parsed {
  readonly text: string;
  readonly value: Table;
}

/** Something of ours in one of a client's files: the server's entry, or the hook. */
export interface Part {
  readonly noun: "server" | "hook";
  readonly file: string;
  readonly isIn: (settings: Table) => boolean;
  readonly add: (settings: Parsed, launch: Launch) => string | Refusal;
  readonly remove: (settings: Parsed) => string | Refusal;
  /** The values that a diff may show. Any other could be a secret. */
  readonly ownValues: (settings: Table) => readonly string[];
}

export const UNEDITABLE: Refusal = { refusal: "is written in a way that lore-mcp cannot edit safely" };

/** Refuses settings in which something other than an object lies on the path. */
export function obstacleOn(settings: Table, path: KeyPath): Refusal | undefined {
  const blocked = path
    .map((_, index) => path.slice(0, index + 1))
    .find((start) => valueAt(settings, start) !== undefined && !isTable(valueAt(settings, start)));
  return blocked && { refusal: `has something other than an object at "${blocked.join(".")}"` };
}
