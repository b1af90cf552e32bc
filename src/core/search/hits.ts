import { countWhile, groupBy } from "../base/collections";
import { LIMITS } from "../base/limits";
import { memo } from "../base/memo";
import { passageAt } from "../document/navigation";
import { textOf } from "../document/text/content";
import { tokenize } from "../document/text/token-index";
import { nextPassing, tokensIn } from "../document/text/tokens";
import type { RepoTree } from "../document/tree";
import type { Document } from "../extract/document";
import { catalogOf } from "../register/catalog/catalog";
import type { Form, FormIndex } from "./query";

/** What a document is about by its own account: title, keywords, feature, and a record's name and id. */
export const labelTextOf = memo(
  ({ title, keywords, featureId = "", placement: { recordName = "", recordId = "" } }: Document): string =>
    [title, keywords, featureId, recordName, /^\d+[a-z]?$/.test(recordId) ? `ADR-${recordId}` : ""].join(" \n "),
);

const labelTokensOf = memo((document: Document) => tokenize(labelTextOf(document)));

const indexed = new WeakSet<RepoTree>();

export function* indexing(repos: readonly RepoTree[]): Generator<string> {
  for (const tree of repos.filter((each) => !indexed.has(each))) {
    for (const { outline } of catalogOf(tree).documents) if (outline.index) yield tree.name;
    indexed.add(tree);
  }
}

/** A mention of a form: its position among the document's tokens, and the index of its passage. */
export interface Hit {
  readonly form: Form;
  readonly position: number;
  readonly passage: number;
}

/** The hits in a document. */
export interface DocumentHits {
  readonly document: Document;
  /** In the order of the text. */
  readonly inText: readonly Hit[];
  readonly inLabel: readonly Hit[];
  /** These narrow a concern such as "billing retries", but are no mention by themselves. */
  readonly inRepoName: readonly Hit[];
}

const NO_HITS: readonly Hit[] = [];

function continuesAt(tokens: Int32Array, position: number, limit: number, form: Form): boolean {
  const { length } = form.tokens;
  if (position + length > limit) return false;
  for (let offset = 1; offset < length; offset++) if (tokens[position + offset] !== form.tokens[offset]) return false;
  return true;
}

/** Past `plenty` hits, a form gets only a few more. So a rare word is still found among millions of a common one. */
function scan(
  { sieve, formsByFirstToken }: FormIndex,
  tokens: Int32Array,
  passageEnds: Int32Array,
  plenty = Infinity,
): readonly Hit[] {
  const { length } = tokens;
  let position = nextPassing(tokens, sieve, 0, length);
  if (position === length) return NO_HITS;
  const hits: Hit[] = [];
  let late: Map<Form, number> | undefined;
  let passage = 0;
  for (; position < length; position = nextPassing(tokens, sieve, position + 1, length)) {
    const forms = formsByFirstToken.get(tokens[position]);
    if (!forms) continue;
    while (passage < passageEnds.length && (passageEnds[passage] as number) <= position) passage++;
    const limit = passage < passageEnds.length ? (passageEnds[passage] as number) : length;
    for (let index = 0; index < forms.length; index++) {
      const form = forms[index] as Form;
      if (!continuesAt(tokens, position, limit, form)) continue;
      if (hits.length >= plenty) {
        const count = (late ??= new Map<Form, number>()).get(form) ?? 0;
        if (count === LIMITS.furtherHitsOfAWord) continue;
        late.set(form, count + 1);
      }
      hits.push({ form, position, passage });
    }
  }
  return hits;
}

/** Drops the hits whose text fails their form's check. A passage is checked once for each form. */
function confirmed(hits: readonly Hit[], textOfPassage: (index: number) => string): readonly Hit[] {
  if (!hits.some(({ form }) => form.confirm)) return hits;
  const latest = new Map<Form, { passage: number; holds: boolean }>();
  return hits.filter(({ form, passage }) => {
    if (latest.get(form)?.passage !== passage)
      latest.set(form, { passage, holds: form.confirm?.(textOfPassage(passage)) ?? true });
    return latest.get(form)?.holds;
  });
}

const ONE_PASSAGE = new Int32Array(0);

export const hitsInText = (lookup: FormIndex, text: string): readonly Hit[] =>
  confirmed(scan(lookup, new Int32Array(tokensIn(text)), ONE_PASSAGE), () => text);

const hitsInLabel = (lookup: FormIndex, document: Document): readonly Hit[] =>
  confirmed(scan(lookup, labelTokensOf(document), ONE_PASSAGE), () => labelTextOf(document));

export function hitsInDocuments(lookup: FormIndex, documents: readonly Document[]): DocumentHits[] {
  const all: DocumentHits[] = [];
  for (const [repoName, own] of groupBy(documents, (document) => document.repoName)) {
    const inRepoName = hitsInText(lookup, repoName);
    for (const document of own) {
      const { outline, isBoilerplate } = document;
      const { tokens, passageEnds } = outline.index;
      const met = scan(lookup, tokens, passageEnds, LIMITS.hitsInDocument);
      const found = confirmed(met, (index) => textOf(outline, outline.blocks.at(index)));
      const inText = isBoilerplate
        ? found.filter(
            ({ passage, position }) => !isBoilerplate(passageAt(outline, passage), tokens[position] as number),
          )
        : found;
      const inLabel = hitsInLabel(lookup, document);
      if (inText.length + inLabel.length > 0) all.push({ document, inText, inLabel, inRepoName });
    }
  }
  return all;
}

/** Of hits in the order of the text, those in the passages from `first` to `last`. */
export function hitsWithin(hits: readonly Hit[], first: number, last: number): readonly Hit[] {
  const before = (passage: number): number => countWhile(hits, (hit) => hit.passage < passage);
  return hits.slice(before(first), before(last + 1));
}
