import { sum } from "../base/collections";
import type { Document } from "../decisions/catalog/document";
import { alternativesIn, selfRejection } from "../decisions/catalog/rejections";
import { isSameOption } from "../decisions/options/names";
import type { Option } from "../decisions/options/option";
import type { Passage } from "../formats/outline";
import { tokensIn } from "../text/tokens";
import { hitsInText } from "./hits";
import { coverageOf } from "./importance";
import { FIRST_TURN, type ShownMatch, sourcesFor } from "./match-options";
import { NAMED_COVERAGE, passagesThatMayName, SPELLED_OUT_COVERAGE } from "./named-options";
import type { Query } from "./query";
import type { Match, Ranking } from "./rank";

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

/** A broad word such as "auth" is in the names of many options, which must leave room for the best match's. */
const MOST_NAMED = 5;

/** Two ADRs that reject one thing are two decisions; anything else in the repo only restates one of them. */
function repeats(kept: RejectedPath, { document, option }: RejectedPath): boolean {
  if (kept.document.repoName !== document.repoName) return false;
  if (kept.document !== document) return document.kind !== "adr" && isSameOption(kept.option.name, option.name);
  const isMereMention = option.start === option.end && kept.option.end > kept.option.start + 1;
  return kept.option.name === option.name || (isMereMention && isSameOption(kept.option.name, option.name));
}

/** Rejections by decisions that still hold come first. Among equals, a shorter name is nearer the concern itself. */
function mostTellingFirst(a: RejectedPath, b: RejectedPath): number {
  const weakness = ({ document, option }: RejectedPath): number =>
    Number(option.verdict !== "rejected") * 2 + Number(document.status === "superseded");
  return weakness(a) - weakness(b) || a.option.name.length - b.option.name.length;
}

function isNamedBy(query: Query, { importance }: Ranking, { name }: Option): boolean {
  const hits = hitsInText(query, name);
  const isSpelledOut = sum(hits.map(({ form }) => (form.isSynonym ? 0 : form.tokens.length))) >= tokensIn(name).length;
  return coverageOf(importance, hits) >= (isSpelledOut ? SPELLED_OUT_COVERAGE : NAMED_COVERAGE);
}

function inOrder(named: readonly RejectedPath[], ofMatches: readonly RejectedPath[][]): RejectedPath[] {
  const [ofBest = [], ...ofOthers] = ofMatches.map((own) => own.filter(({ option }) => option.verdict === "rejected"));
  const firstTurns = ofOthers.flatMap((own) => own.slice(0, FIRST_TURN));
  const paths: RejectedPath[] = [];
  for (const path of [...named.slice(0, MOST_NAMED), ...ofBest, ...named, ...firstTurns, ...ofOthers.flat()]) {
    if (!paths.some((kept) => repeats(kept, path))) paths.push(path);
  }
  return paths;
}

const itself = ({ document }: Match): RejectedPath[] => selfRejection(document).map((option) => ({ document, option }));

/** The options that the concern names, wherever they lost, and then those of the matches that are shown. */
export function rejectedPathsFor(
  query: Query,
  ranking: Ranking,
  shown: readonly ShownMatch[],
  { isFirstPage, capacity }: { isFirstPage: boolean; capacity: number },
): RejectedPaths {
  const refusals = new Set<string>();
  const extract = ({ document, passages }: { document: Document; passages: readonly Passage[] }): RejectedPath[] => {
    const extraction = alternativesIn(document, passages);
    for (const refusal of extraction.refusals) refusals.add(`${document.repoName}/${document.path}:${refusal}`);
    return extraction.options.map((option) => ({ document, option }));
  };

  const sources = sourcesFor(
    shown,
    ranking.matches.map(({ document }) => document),
    capacity,
  );
  const ofMatches = shown.map(({ match }, place) => [...itself(match), ...(sources[place] ?? []).flatMap(extract)]);
  const mayName = isFirstPage ? passagesThatMayName(ranking) : [];
  const elsewhere = [
    ...(isFirstPage ? ranking.matches.flatMap(itself) : []),
    ...mayName.flatMap(({ document, passage }) => extract({ document, passages: [passage] })),
  ];
  const named = [...ofMatches.flat(), ...elsewhere].filter(({ option }) => isNamedBy(query, ranking, option));
  return {
    paths: inOrder(named.sort(mostTellingFirst), ofMatches),
    isPartial: sources.flat().some(({ isPartial }) => isPartial),
    refusals: [...refusals],
  };
}
