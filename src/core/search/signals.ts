import { memo } from "../base/memo";
import { phaseOf } from "../decisions/catalog/document";
import { roleOf } from "../decisions/headings";
import type { Passage } from "../formats/outline";
import type { DocumentKind } from "../layout/placement";
import { type Hit, hitsWithin, type Mentions } from "./hits";
import { coverageOf, type Importance } from "./importance";
import type { Query } from "./query";
import { type Candidate, tokensOfPassages, wholeScoreOf } from "./retrieve";
import { adjacencyOf, Tally } from "./tally";
import { statingOf } from "./unit";
import { BM25, perUse } from "./weights";

/** Names what speaks for and against a candidate. Each signal lies between 0 and about 1. */

export type Signals = Record<string, number>;

/** A reader sees about this much of a decision, and takes this much of it for its subject. */
const [STATING_TOKENS, LEAD_TOKENS] = [220, 18];

/** The hits in each part of a candidate. */
export interface Fields {
  readonly focus: readonly Hit[];
  readonly stating: readonly Hit[];
  readonly statingTokens: number;
  readonly lead: readonly Hit[];
  readonly headings: readonly Hit[];
  /** In what names it: a record's title, or its own heading or first words. */
  readonly name: readonly Hit[];
}

export const fieldsOf = memo((candidate: Candidate): Fields => {
  const { mentions, focus, document, decision, passages } = candidate;
  const { passageEnds } = document.outline.index;
  const within = (first: number, last = first): readonly Hit[] => hitsWithin(mentions.inText, first, last);
  const opening = (first: number, last: number, tokens: number): Hit[] =>
    within(first, last).filter(({ position }) => position < (passageEnds[first - 1] ?? 0) + tokens);
  const stating = statingOf(candidate);
  const opener = passages[0] as Passage;
  const [first, last] = [(stating[0] ?? opener).index, (stating.at(-1) ?? opener).index];
  const body = stating.find(({ kind }) => kind !== "heading")?.index ?? first;
  const isRecord = decision?.form === "record";
  const headings: Hit[] = [];
  const { blocks } = document.outline;
  for (let above = blocks.headingAbove(isRecord ? first : body); above > 0; above = blocks.headingAbove(above))
    headings.push(...within(above));
  return {
    focus: within(focus),
    stating: opening(first, last, STATING_TOKENS),
    statingTokens: Math.min(STATING_TOKENS, tokensOfPassages(mentions, first, last)),
    lead: opening(body, last, LEAD_TOKENS),
    headings,
    name: isRecord || decision?.form === "memory" ? mentions.inLabel : opening(opener.index, opener.index, LEAD_TOKENS),
  };
});

/** Working notes, guides and overviews speak of decisions that were made elsewhere. */
const RETELLING: readonly DocumentKind[] = ["feature-notes", "docs", "architecture"];

/** It has an id or a heading of its own, where others are only entries of a list. */
const isSetOut = ({ decision, passages }: Candidate): boolean =>
  decision !== undefined &&
  (decision.id !== undefined ||
    decision.form === "record" ||
    decision.form === "memory" ||
    (decision.form === "single" && passages[0]?.kind === "heading"));

export function signalsFor({ terms }: Query, { shares, otherShares }: Importance): (candidate: Candidate) => Signals {
  const [tally, otherTally] = [new Tally(shares), new Tally(otherShares)];
  const wholeOf = memo((mentions: Mentions) => wholeScoreOf(tally, mentions));

  return (candidate) => {
    const { mentions, document, decision, passages } = candidate;
    const { inText, inLabel, inRepoName } = mentions;
    const fields = fieldsOf(candidate);
    const inSetting = (each: Tally, hits: readonly Hit[], uses: number): number =>
      each
        .add(hits, uses)
        .add(fields.headings, BM25.heading)
        .add(inLabel, BM25.title)
        .add(inRepoName, BM25.repoName)
        .take();
    const [first, last] = [(passages[0] as Passage).index, (passages.at(-1) as Passage).index];
    const statingUses = perUse(fields.statingTokens, BM25.statingTokens);
    const { section, kind } = (statingOf(candidate)[0] ?? passages[0]) as Passage;
    const isProper = kind !== "code" && ["plain", "decision"].includes(roleOf(section));
    return {
      stating: inSetting(tally, fields.stating, statingUses),
      unit: inSetting(
        tally,
        hitsWithin(inText, first, last),
        perUse(tokensOfPassages(mentions, first, last), BM25.unitTokens),
      ),
      together: Math.max(...[fields.stating, fields.focus, fields.name].map((hits) => adjacencyOf(hits, terms.length))),
      title: tally.add(inLabel, 1).take(),
      document: wholeOf(mentions),
      // Other words are guesses at one wording, so the first that is met says the most.
      otherStating: Math.sqrt(inSetting(otherTally, fields.stating, statingUses)),
      otherName: Math.sqrt(coverageOf(otherShares, fields.name, fields.lead)),
      length: Math.log(1 + fields.statingTokens) / Math.log(STATING_TOKENS),
      isDecision: Number(decision !== undefined),
      isSetOut: Number(isSetOut(candidate)),
      isConvention: Number(document.kind === "conventions"),
      isAside: Number(!decision && !isProper),
      isRetelling: Number(RETELLING.includes(document.kind)),
      isDelta: Number(document.kind === "delta"),
      isLateWave: Number(["distill", "deliver"].includes(phaseOf(document, section))),
    };
  };
}
