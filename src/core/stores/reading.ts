import type { Description } from "../catalog/document";
import { type Content, type LineRange, lineCount, withoutBlankEnds } from "../markdown/content";
import { plainLabel } from "../markdown/plain-text";
import { maskSecrets } from "../markdown/secrets";
import { textField } from "../structured";
import type { RepoTree, Skip, SourceFile } from "../tree";

/** What a reader makes of one file. With no description, the file is not a document. */
export interface Reading {
  readonly description?: Description | undefined;
  readonly skip?: Skip | undefined;
  readonly withheld?: boolean;
}

export type StoreReader = (file: SourceFile, reader: RepoTree["reader"]) => Reading;

/** The lines from `firstLine` on, without blank ones at either end. Undefined when all are blank. */
export const writtenLinesFrom = (content: Content, start: number): LineRange | undefined =>
  withoutBlankEnds(content, { start, end: lineCount(content) });

/** Text from a parsed record, fit to show. It is masked again, as escapes can hide a secret in the file's own text. */
export const shown = (text: string): string => plainLabel(maskSecrets(text));

export const shownFields = (record: unknown, ...keys: readonly string[]): string =>
  shown(keys.map((key) => textField(record, key)).join(" "));
