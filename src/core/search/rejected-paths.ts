import type { Document } from "../catalog/document";
import { decisionPassagesOf } from "../decisions/decision-section";
import { withoutAdrNumber } from "../decisions/adr";
import { isSameOption } from "../decisions/rejected/names";
import type { Option } from "../decisions/rejected/option";
import { mayNameOption, rejectedIn } from "../decisions/rejected/rejected";
import { type LineRange, overlaps, textOf } from "../markdown/content";
import { type Excerpt, ExcerptBuilder } from "../markdown/excerpt";
import { outlineOf, type Passage } from "../markdown/outline";
import { clip } from "../markdown/plain-text";
import { hitsInText } from "./hits";
import { coverageOf } from "./importance";
import type { Query } from "./query";
import type { Match, Ranking } from "./rank";

export interface RejectedPath {
  readonly document: Document;
  readonly option: Option;
}

export interface RejectedPaths {
  readonly paths: readonly RejectedPath[];
  /** `path:line reason` for each passage that was too much for the parser. */
  readonly refusals: readonly string[];
}

/** Bounds on the search for options that the concern names, since each passage costs a parse. */
const PASSAGES_LOOKED_AT = 300;
const PASSAGES_PARSED = 12;
/** The share of the concern that an option's name must cover for the concern to name it. */
const NAMED_COVERAGE = 0.6;

/** A record that was itself turned down is one rejected option. */
export function selfRejection(document: Document): Option[] {
  if (document.status !== "rejected") return [];
  const { passages } = outlineOf(document.content);
  const range = document.entries?.[0] ?? {
    start: passages[0]?.start ?? 1,
    end: decisionPassagesOf(document.content).at(-1)?.end ?? 1,
  };
  return [{ name: clip(withoutAdrNumber(document.title)), verdict: "rejected", start: range.start, end: range.end }];
}

function passagesThatMayName({ importance, matches }: Ranking): { document: Document; passage: Passage }[] {
  const covering: { document: Document; passage: Passage; score: number }[] = [];
  for (const { document, passages, coverage, score } of matches) {
    if (coverage < NAMED_COVERAGE || document.kind === "docs") continue;
    for (const { passage, hits } of passages) {
      if (coverageOf(importance, hits) >= NAMED_COVERAGE) covering.push({ document, passage, score });
      if (covering.length >= PASSAGES_LOOKED_AT * 4) break;
    }
  }
  const likely = covering.filter(({ document, passage }) => mayNameOption(document.content, passage));
  return likely.slice(0, PASSAGES_PARSED * 2);
}

/** An ADR is one decision, so all its options count. A longer document has many, so only those in view do. */
function passagesBehind({ document, entry }: Match, shown: readonly LineRange[]): readonly Passage[] {
  const { passages } = outlineOf(document.content);
  if (document.kind === "adr") return passages;
  if (entry) return passages.filter((passage) => overlaps(passage, entry));
  const inView = passages.filter((passage) => shown.some((range) => overlaps(range, passage)));
  const aboutOneDecision = new Set(
    inView.map(({ section }) => section).filter((section) => section.level > 2 && section.passages.length <= 12),
  );
  return passages.filter((passage) => inView.includes(passage) || aboutOneDecision.has(passage.section));
}

/** The options that the concern names, wherever they lost, and then those of the matches that are shown. */
export function rejectedPathsFor(
  query: Query,
  ranking: Ranking,
  shown: readonly { match: Match; excerpt: Excerpt }[],
  withNamed: boolean,
): RejectedPaths {
  const refusals = new Set<string>();
  const extract = (document: Document, passages: readonly Passage[]): RejectedPath[] => {
    const extraction = rejectedIn(document.content, passages);
    for (const refusal of extraction.refusals) refusals.add(`${document.repoName}/${document.path}:${refusal}`);
    return extraction.options.map((option) => ({ document, option }));
  };
  const itself = ({ document }: Match): RejectedPath[] =>
    selfRejection(document).map((option) => ({ document, option }));
  const isNamed = ({ option }: RejectedPath): boolean =>
    coverageOf(ranking.importance, hitsInText(query, option.name)) >= NAMED_COVERAGE;

  const ofMatches = shown.map(({ match, excerpt }) => [
    ...itself(match),
    ...extract(match.document, passagesBehind(match, excerpt.shown)),
  ]);
  const elsewhere = withNamed
    ? [
        ...ranking.matches.flatMap(itself),
        ...passagesThatMayName(ranking).flatMap(({ document, passage }) => extract(document, [passage])),
      ]
    : [];
  const standing = ({ document, option }: RejectedPath): number =>
    Number(option.verdict !== "rejected") * 2 + Number(document.status === "superseded");
  const named = [...ofMatches.flat(), ...elsewhere].filter(isNamed).sort((a, b) => standing(a) - standing(b));
  const candidates = [...named, ...ofMatches.flat().filter(({ option }) => option.verdict === "rejected")];

  const paths: RejectedPath[] = [];
  for (const path of candidates) if (!paths.some((kept) => isRepeat(kept, path))) paths.push(path);
  return { paths, refusals: [...refusals] };
}

/** A feature's documents restate what its ADR rejected. Two ADRs that reject one thing are two decisions. */
function isRepeat(a: RejectedPath, b: RejectedPath): boolean {
  if (a.document === b.document)
    return (
      a.option.name === b.option.name ||
      (a.option.start !== b.option.start &&
        a.option.end > a.option.start + 1 &&
        b.option.start === b.option.end &&
        isSameOption(a.option.name, b.option.name))
    );
  const areTwoDecisions =
    a.document.repoName !== b.document.repoName || (a.document.kind === "adr" && b.document.kind === "adr");
  return !areTwoDecisions && b.document.kind !== "adr" && isSameOption(a.option.name, b.option.name);
}

const GIVES_THE_REASON = /reject|ruled out|verdict|why not|^\W*(?:cons|bad)\b/im;

/** The option and why it lost. */
export function optionExcerpt({ document: { content }, option }: RejectedPath, room: number): Excerpt {
  const builder = new ExcerptBuilder(content, room);
  const [first, ...rest] = outlineOf(content).passages.filter((passage) => overlaps(passage, option));
  if (builder.add(option)) return builder.build();
  if (!first || rest.length === 0) {
    const word = option.name.split(/[^\p{L}\p{N}]+/u).sort((a, b) => b.length - a.length)[0] ?? "";
    const opening = option.name.slice(0, 24);
    builder.addAround(option, room, (text) =>
      Math.max(0, text.includes(opening) ? text.lastIndexOf(opening) : option.inProse ? text.lastIndexOf(word) : 0),
    );
    return builder.build();
  }
  builder.addAround(first, room / 2);
  const reason = rest.find((passage) => GIVES_THE_REASON.test(textOf(content, passage))) ?? rest[0];
  if (reason)
    builder.addAround({ start: reason.start, end: option.end }, room, (text) =>
      Math.max(0, text.search(GIVES_THE_REASON)),
    );
  return builder.build();
}
