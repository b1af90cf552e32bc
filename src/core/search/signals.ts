import { groupBy } from "../base/collections";
import { memo } from "../base/memo";
import { phaseOf } from "../decisions/catalog/document";
import { roleOf } from "../decisions/headings";
import { passageAt } from "../formats/navigation";
import type { Passage } from "../formats/outline";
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

const own = (hits: readonly Hit[]): Hit[] => hits.filter(({ form }) => !form.isSynonym);

export function signalsFor(
  query: Query,
  importance: Importance,
  all: readonly Mentions[],
): (candidate: Candidate) => Signals {
  const { shares, otherShares } = importance;
  const [tally, otherTally] = [new Tally(shares), new Tally(otherShares)];
  const wholeOf = memo((mentions: Mentions) => wholeScoreOf(tally, mentions));
  const featureKey = ({ document: { repoName, featureId } }: Mentions): string | undefined =>
    featureId && `${repoName}/${featureId}`;
  const byFeature = groupBy(all, featureKey);
  const featureScore = memo((members: readonly Mentions[]) => Math.max(...members.map(wholeOf)));

  return (candidate) => {
    const { mentions, document, decision, focus } = candidate;
    const { inLabel, inRepoName } = mentions;
    const fields = fieldsOf(candidate);
    const withSetting = (each: Tally, hits: readonly Hit[], uses: number): number =>
      each
        .add(hits, uses)
        .add(fields.headings, BM25.heading)
        .add(inLabel, BM25.title)
        .add(inRepoName, BM25.repoName)
        .take();
    const statingUses = perUse(fields.statingTokens, BM25.statingTokens);
    const focusUses = perUse(tokensOfPassages(mentions, focus), BM25.passageTokens);
    const shown = [fields.stating, fields.headings, inLabel, inRepoName];
    const passage = passageAt(document.outline, focus);
    const { section } = statingOf(candidate)[0] ?? passage;
    const role = roleOf(section);
    const phase = phaseOf(document, section);
    const members = byFeature.get(featureKey(mentions) ?? "");
    const together = (hits: readonly Hit[]): number => adjacencyOf(hits, query.terms.length);
    const is = Number;
    return {
      stating: withSetting(tally, fields.stating, statingUses),
      focus: withSetting(tally, fields.focus, focusUses),
      coverage: coverageOf(shares, ...shown),
      anyCoverage: coverageOf(shares, fields.focus, ...shown),
      ownWords: coverageOf(shares, ...[fields.focus, ...shown].map(own)),
      together: Math.max(together(fields.stating), together(fields.focus), together(fields.name)),
      lead: tally.add(fields.lead, 1).take(),
      name: tally.add(fields.name, 1).take(),
      label: tally.add(inLabel, 1).take(),
      document: wholeOf(mentions),
      feature: members ? featureScore(members) : wholeOf(mentions),
      otherStating: withSetting(otherTally, fields.stating, statingUses),
      otherFocus: withSetting(otherTally, fields.focus, focusUses),
      otherName: coverageOf(otherShares, fields.name, fields.lead),
      otherLabel: coverageOf(otherShares, inLabel),
      otherDocument: wholeScoreOf(otherTally, mentions),
      isDecision: is(decision !== undefined),
      isRecord: is(decision?.form === "record"),
      isPart: is(decision?.form === "part"),
      hasId: is(decision?.form === "single" && decision.id !== undefined),
      inDecisionSection: is(role === "decision"),
      isConvention: is(document.kind === "conventions"),
      isAside: is(!decision && role !== "plain" && role !== "decision"),
      isSupporting: is(document.kind === "feature-notes"),
      isGuide: is(document.kind === "docs"),
      isEvolution: is(document.kind === "evolution"),
      isArchitecture: is(document.kind === "architecture"),
      isLateWave: is(phase === "distill" || phase === "deliver"),
      isCode: is(!decision && passage.kind === "code"),
      isRow: is(!decision && passage.kind === "row"),
      size: Math.log(1 + fields.statingTokens) / 5,
    };
  };
}
