import type { Document } from "../catalog/document";
import { textOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";
import type { Form, Query } from "./query";
import { indexOf, labelOf } from "./text-index";
import { tokensIn } from "./tokens";

/** A mention of a form: its position among the document's tokens, and the index of its passage. */
export interface Hit {
  readonly form: Form;
  readonly position: number;
  readonly passage: number;
}

export interface DocumentHits {
  readonly document: Document;
  /** In the order of the text. */
  readonly inText: readonly Hit[];
  readonly inLabel: readonly Hit[];
}

function continuesAt(tokens: Int32Array, position: number, limit: number, form: Form): boolean {
  const { length } = form.tokens;
  if (position + length > limit) return false;
  for (let offset = 1; offset < length; offset++) if (tokens[position + offset] !== form.tokens[offset]) return false;
  return true;
}

function scan(
  query: Query,
  tokens: Int32Array,
  passageEnds: ArrayLike<number>,
  textOfPassage: (index: number) => string,
): Hit[] {
  const { sieve, formsByFirstToken } = query;
  const hits: Hit[] = [];
  // A passage is checked once for each form, however often the form's tokens recur in it.
  let checks: Map<Form, { passage: number; holds: boolean }> | undefined;
  let passage = 0;
  for (let position = 0; position < tokens.length; position++) {
    const token = tokens[position] as number;
    if (sieve[token & 0xffff] === 0) continue;
    while ((passageEnds[passage] as number) <= position) passage++;
    for (const form of formsByFirstToken.get(token) ?? []) {
      if (!continuesAt(tokens, position, passageEnds[passage] as number, form)) continue;
      if (form.confirm && checks?.get(form)?.passage !== passage) {
        (checks ??= new Map()).set(form, { passage, holds: form.confirm(textOfPassage(passage)) });
      }
      if (!form.confirm || checks?.get(form)?.holds) hits.push({ form, position, passage });
    }
  }
  return hits;
}

export function hitsInText(query: Query, text: string): Hit[] {
  const tokens = Int32Array.from(tokensIn(text));
  return scan(query, tokens, [tokens.length], () => text);
}

export function hitsInDocument(query: Query, document: Document): DocumentHits {
  const { content } = document;
  const { tokens, passageEnds } = indexOf(content);
  const label = labelOf(document);
  const textOfPassage = (index: number): string =>
    textOf(content, outlineOf(content).passages[index] ?? { start: 1, end: 0 });
  return {
    document,
    inText: scan(query, tokens, passageEnds, textOfPassage),
    inLabel: scan(query, label.tokens, [label.tokens.length], () => label.text),
  };
}
