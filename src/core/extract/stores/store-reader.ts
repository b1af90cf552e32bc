import { head, oneLine } from "../../base/strings";
import { textField } from "../../base/structured";
import type { Outline } from "../../document/outline";
import { lineCount, type LineRange, withoutBlankEnds } from "../../document/text/content";
import { maskSecrets } from "../../document/text/secrets";
import type { RepoTree, Skip } from "../../document/tree";
import type { Description, OutlinedFile } from "../document";

/** What a reader makes of one file. With no description, the file is not a document. */
export interface StoreFile {
  readonly description?: Description | undefined;
  readonly skip?: Skip | undefined;
  readonly withheld?: boolean;
}

export type StoreReader = (file: OutlinedFile, tree: RepoTree) => StoreFile;

/** Enough of a passage or field to make a title or keywords from. */
export const OPENING_BYTES = 1000;

/** The lines from `firstLine` on, without blank ones at either end. Undefined when all are blank. */
export const writtenLinesFrom = (outline: Outline, start: number): LineRange | undefined =>
  withoutBlankEnds(outline, { start, end: lineCount(outline) });

/** Text from a parsed record, fit to show. It is masked again, as escapes can hide a secret in the file's own text. */
export const shown = (text: string): string => oneLine(head(maskSecrets(text), OPENING_BYTES));

export const shownFields = (record: unknown, ...keys: readonly string[]): string =>
  shown(keys.map((key) => textField(record, key)).join(" "));
