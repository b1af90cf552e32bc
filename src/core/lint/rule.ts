import type { Catalog } from "../catalog/catalog";
import type { Document } from "../catalog/document";
import { lineOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";

export interface Breach {
  readonly document: Document;
  readonly line: number;
  readonly message: string;
}

export interface LintRule {
  readonly name: string;
  readonly severity: "error" | "note";
  /** `exists` answers for any path in the repo, also outside the docs. */
  readonly check: (catalog: Catalog, exists: (path: string) => boolean) => Breach[];
}

/** The lines outside code blocks and comments, where a link or citation is meant as one. */
export function proseLines({ content }: Document): { line: number; text: string; passageStart: number }[] {
  return outlineOf(content).passages.flatMap(({ kind, start, end }) => {
    if (kind === "code" || kind === "html") return [];
    let isInFence = false;
    const lines = Array.from({ length: end - start + 1 }, (_, offset) => ({
      line: start + offset,
      text: lineOf(content, start + offset),
      passageStart: start,
    }));
    // A list item or quote may hold a fence of its own.
    return lines.filter(({ text }) => !(isInFence = isInFence !== /^[\s>]*(?:```|~~~)/.test(text)));
  });
}
