import type { Document } from "../catalog/document";
import { adrFinder } from "../catalog/supersession";
import { sum } from "../collections";
import { withoutAdrNumber } from "../decisions/adr";
import { decisionPassagesOf } from "../decisions/decision-section";
import { bareHeading, decisionIdIn } from "../decisions/headings";
import { referencesIn } from "../decisions/references";
import { isSameOption } from "../decisions/rejected/names";
import type { Option } from "../decisions/rejected/option";
import { type Extraction, mayNameOption, rejectedIn } from "../decisions/rejected/rejected";
import { type LineRange, overlaps, textOf } from "../markdown/content";
import { outlineOf, type Passage, passageAt, type Section, subtreeOf } from "../markdown/outline";
import { clip, head } from "../markdown/plain-text";
import { hitsInText } from "./hits";
import { coverageOf } from "./importance";
import { NAMED_COVERAGE, passagesThatMayName, SPELLED_OUT_COVERAGE } from "./named-options";
import type { Query } from "./query";
import type { Match, Ranking } from "./rank";
import { tokensIn } from "./tokens";

export interface RejectedPath {
  readonly document: Document;
  readonly option: Option;
}

export interface RejectedPaths {
  readonly paths: readonly RejectedPath[];
  /** Whether the matches may have further options, which were not looked for. */
  readonly isPartial: boolean;
  /** `path:line reason` for each passage that was too much for the parser. */
  readonly refusals: readonly string[];
}

export interface ShownMatch {
  readonly match: Match;
  readonly lines: readonly LineRange[];
}

/** A match's further options wait until every match has had this many. The best match's never wait. */
const FIRST_TURN = 2;
/** A broad word such as "auth" is in the names of many options, which must leave room for the best match's. */
const MOST_NAMED = 5;
/** A sub-section with no more passages than this is taken to be about one decision. */
const SHORT_SECTION = 12;
const CITING_CHARS = 2000;

/** A record that was itself turned down is one rejected option. */
export function selfRejection({ status, content, entries, title }: Document): Option[] {
  if (status !== "rejected") return [];
  const { start, end } = entries?.[0] ?? {
    start: outlineOf(content).passages[0]?.start ?? 1,
    end: decisionPassagesOf(content).at(-1)?.end ?? 1,
  };
  return [{ name: clip(withoutAdrNumber(title)), verdict: "rejected", start, end }];
}

/** What a record turned down. One that was itself rejected turned down nothing: its alternatives may be what the team kept. */
export const alternativesIn = ({ status, content }: Document, passages?: readonly Passage[]): Extraction =>
  rejectedIn(content, status === "rejected" ? [] : passages);

const isOneDecision = ({ title, level, passages }: Section): boolean =>
  decisionIdIn(bareHeading(title)) !== undefined || (level > 2 && passages.length <= SHORT_SECTION);

/** An ADR is one decision, so all its options count. A longer document has many, so only those in view do. */
function passagesBehind({ match: { document, entry }, lines }: ShownMatch): readonly Passage[] {
  const outline = outlineOf(document.content);
  if (document.kind === "adr") return outline.passages;
  if (document.kind === "docs") return [];
  const inView = outline.passages.filter((passage) =>
    (entry ? [entry] : lines).some((range) => overlaps(range, passage)),
  );
  const decisions = entry ? [] : [...new Set(inView.map(({ section }) => section))].filter(isOneDecision);
  const around = decisions.flatMap((section) => subtreeOf(outline, section)).flatMap(({ passages }) => passages);
  return [...new Set([...inView, ...around])].sort((a, b) => a.start - b.start);
}

/** A feature's documents often restate a decision and leave its alternatives to the one ADR that they cite. */
function adrBehind({ document, passages: [best] }: Match, documents: readonly Document[]): Document | undefined {
  const references =
    best && document.kind !== "adr"
      ? referencesIn(head(textOf(document.content, passageAt(document.content, best.index)), CITING_CHARS))
      : [];
  if (references.length === 0) return undefined;
  const find = adrFinder(documents.filter(({ kind, repoName }) => kind === "adr" && repoName === document.repoName));
  const [only, ...others] = new Set(references.flatMap((reference) => find(reference, document.path) ?? []));
  return others.length === 0 ? only : undefined;
}

/** Two ADRs that reject one thing are two decisions; anything else in the repo only restates one of them. */
function repeats(kept: RejectedPath, { document, option }: RejectedPath): boolean {
  if (kept.document.repoName !== document.repoName) return false;
  if (kept.document !== document) return document.kind !== "adr" && isSameOption(kept.option.name, option.name);
  const isMereMention = option.start === option.end && kept.option.end > kept.option.start + 1;
  return kept.option.name === option.name || (isMereMention && isSameOption(kept.option.name, option.name));
}

/** Rejections by decisions that still hold come first. Among equals, a shorter name is more nearly the concern itself. */
const byWeight = ({ document, option }: RejectedPath): number =>
  Number(option.verdict !== "rejected") * 2 + Number(document.status === "superseded");

/** MADR lists its options bare, and gives their reasons under headings further down. */
const headingsFirst = (passages: readonly Passage[]): Passage[] =>
  passages.toSorted((a, b) => Number(b.kind === "heading") - Number(a.kind === "heading"));

/** The options that the concern names, wherever they lost, and then those of the matches that are shown. `capacity` is about how many the response has room for. */
export function rejectedPathsFor(
  query: Query,
  ranking: Ranking,
  shown: readonly ShownMatch[],
  { isFirstPage, capacity }: { isFirstPage: boolean; capacity: number },
): RejectedPaths {
  const refusals = new Set<string>();
  const extract = (document: Document, passages: readonly Passage[]): RejectedPath[] => {
    const extraction = alternativesIn(document, passages);
    for (const refusal of extraction.refusals) refusals.add(`${document.repoName}/${document.path}:${refusal}`);
    return extraction.options.map((option) => ({ document, option }));
  };
  const itself = ({ document }: Match): RejectedPath[] =>
    selfRejection(document).map((option) => ({ document, option }));
  const isNamed = ({ option }: RejectedPath): boolean => {
    const hits = hitsInText(query, option.name);
    const isSpelledOut =
      sum(hits.map(({ form }) => (form.isSynonym ? 0 : form.tokens.length))) >= tokensIn(option.name).length;
    return coverageOf(ranking.importance, hits) >= (isSpelledOut ? SPELLED_OUT_COVERAGE : NAMED_COVERAGE);
  };

  const matched = ranking.matches.map(({ document }) => document);
  const sources = shown.map((each) => {
    const adr = adrBehind(each.match, matched);
    const cited = adr ? [{ document: adr, passages: outlineOf(adr.content).passages }] : [];
    return [...cited, { document: each.match.document, passages: passagesBehind(each) }];
  });
  // Parsing is the slow part of an answer, so a later match is not read for options that could not be shown.
  let parsed = 0;
  let isPartial = false;
  const ofMatches = shown.map(({ match }, place) => [
    ...itself(match),
    ...(sources[place] ?? []).flatMap(({ document, passages }) => {
      const likely = passages.filter((passage) => mayNameOption(document.content, passage));
      const quota =
        place === 0 ? Infinity : Math.max(FIRST_TURN, capacity - parsed - FIRST_TURN * (shown.length - place - 1));
      const read = likely.length <= quota ? likely : headingsFirst(likely).slice(0, quota);
      isPartial ||= read.length < likely.length;
      parsed += read.length;
      return extract(document, read);
    }),
  ]);
  const elsewhere = isFirstPage
    ? [
        ...ranking.matches.flatMap(itself),
        ...passagesThatMayName(ranking).flatMap(({ document, passage }) => extract(document, [passage])),
      ]
    : [];
  const named = [...ofMatches.flat(), ...elsewhere]
    .filter(isNamed)
    .sort((a, b) => byWeight(a) - byWeight(b) || a.option.name.length - b.option.name.length);
  const [ofBest = [], ...ofOthers] = ofMatches.map((paths) =>
    paths.filter(({ option }) => option.verdict === "rejected"),
  );

  const paths: RejectedPath[] = [];
  for (const path of [
    ...named.slice(0, MOST_NAMED),
    ...ofBest,
    ...named,
    ...ofOthers.flatMap((each) => each.slice(0, FIRST_TURN)),
    ...ofOthers.flat(),
  ]) {
    if (!paths.some((kept) => repeats(kept, path))) paths.push(path);
  }
  return { paths, isPartial, refusals: [...refusals] };
}
