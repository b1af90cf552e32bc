import type { Description, Entry } from "../catalog/document";
import { type Content, lineCount, lineOf } from "../markdown/content";
import type { RepoTree, Skip, SourceFile } from "../tree";

/** What a reader makes of one file. With no description, the file is not a document. */
export interface Reading {
  readonly description?: Description;
  readonly skip?: Skip | undefined;
  readonly withheld?: boolean;
}

export type StoreReader = (file: SourceFile, reader: RepoTree["reader"]) => Reading;

/** The lines from `firstLine` on, without blank ones at either end, as a file's only entry. */
export function soleEntry(content: Content, firstLine: number, title: string, date: string | undefined): Entry[] {
  let [start, end] = [firstLine, lineCount(content)];
  while (start <= end && lineOf(content, start).trim() === "") start++;
  while (start <= end && lineOf(content, end).trim() === "") end--;
  return start <= end ? [{ start, end, title, date }] : [];
}
