import { pattern } from "../../base/pattern";
import type { Document } from "../../decisions/catalog/document";
import { citedIn } from "../../decisions/links/finder";
import { filledIn, withoutStruck } from "../../decisions/records/marked";
import { referencesIn } from "../../decisions/records/references";
import { repoHintAfter, repoHintBefore } from "../../decisions/records/repo-hints";
import { ANY_VERB } from "../../decisions/records/verbs";
import type { Passage } from "../../formats/outline";
import { newlinesIn } from "../../text/clipping";
import { type Breach, labelFor, type Linted, type LintRule } from "./rule";

const SAYS_IT_IS_PAST = pattern`super[sc]ed|replac|no longer|formerly|${ANY_VERB}`;
const NEAR_CHARS = 80;
/** Code that lies inside a list item or a quote is part of its text. */
const NESTED_FENCE = /^(?:```|~~~)[^]*?(?:\n(?:```|~~~)|$(?![^]))/gm;

function staleCitationsIn(passage: Passage, document: Document, { catalog, register }: Linted): Breach[] {
  const { text: written, marks } = withoutStruck(passage);
  const blocks = marks.filter(({ kind, at, end }) => kind === "code" && written.slice(at, end).includes("\n"));
  const text = filledIn(written, blocks, " ").replace(NESTED_FENCE, (code) => code.replace(/[^\n]/g, " "));
  const lines = new Map(
    referencesIn(text, marks)
      .flatMap((reference) => {
        const { at, end } = reference;
        const before = repoHintBefore(text.slice(Math.max(0, at - NEAR_CHARS), at), false).repo;
        const isElsewhere = before?.isSure || repoHintAfter(text.slice(end, end + NEAR_CHARS))?.isSure;
        const cited = isElsewhere ? undefined : citedIn(catalog, reference, document);
        return cited ? [[cited, passage.start + newlinesIn(text.slice(0, at))] as const] : [];
      })
      .reverse(),
  );
  if (lines.size === 0 || SAYS_IT_IS_PAST.test(text)) return [];
  return [...lines].flatMap(([cited, line]) => {
    const successor = register.currentSuccessorOf(cited)?.decision;
    if (register.standingOf(cited).status !== "superseded" || (successor && lines.has(successor))) return [];
    const by = successor ? ` by ${labelFor(successor)}` : "";
    return { document, line, message: `It cites ${labelFor(cited)}, which is superseded${by}.` };
  });
}

/** Agents obey CLAUDE.md and AGENTS.md, so a dead decision there lives on. */
export const supersededCitation: LintRule = {
  name: "cites-superseded",
  severity: "error",
  check: (linted) =>
    linted.catalog.documents
      .filter(({ kind }) => kind === "conventions")
      .flatMap((document) =>
        document.outline.passages.flatMap((each) => (each.isProse ? staleCitationsIn(each, document, linted) : [])),
      ),
};
