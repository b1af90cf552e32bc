import { sum } from "../base/collections";
import type { Document } from "../decisions/catalog/document";
import type { Decision } from "../decisions/decision";
import { decisionAt, recordOf } from "../decisions/decisions";
import { citedIn } from "../decisions/links/finder";
import { isSameOption } from "../decisions/options/names";
import type { Option } from "../decisions/options/option";
import { rejectedIn } from "../decisions/options/options";
import { referencesIn } from "../decisions/records/references";
import { isDead } from "../decisions/status";
import { passageAt } from "../formats/navigation";
import type { Passage } from "../formats/outline";
import { tokensIn } from "../text/tokens";
import { hitsInText } from "./hits";
import { coverageOf } from "./importance";
import { NAMED_COVERAGE, passagesThatMayName, SPELLED_OUT_COVERAGE } from "./named-options";
import type { Match } from "./order";
import type { Inquiry } from "./search";
import { type Unit, unitOf } from "./unit";

/** The options that bear on a concern: those that it names, then those of the leading decisions. */

export interface RejectedPath {
  readonly document: Document;
  /** The decision that turned it down, where it stands in one. */
  readonly decision: Decision | undefined;
  readonly option: Option;
}

export interface RejectedPaths {
  readonly paths: readonly RejectedPath[];
  /** `path:line reason` for each passage that was too much to read. */
  readonly refusals: readonly string[];
}

/** A broad word such as "auth" is in the names of many options, which must leave room for the best match's. */
const MOST_NAMED = 3;
/** The best match gives all its options. The next ones give a few, while there is little else. */
const [OF_A_RUNNER_UP, ENOUGH] = [2, 6];

/** A sub-section with no more passages than this is taken to be about one decision. */
const SHORT_SECTION = 12;
const CITING_PASSAGES = 3;

/** Two records that reject one thing are two decisions; anything else in the repo only restates one of them. */
function repeats(kept: RejectedPath, { document, decision, option }: RejectedPath): boolean {
  if (kept.document.repoName !== document.repoName) return false;
  if (kept.document === document && kept.decision === decision)
    return (
      kept.option.name === option.name ||
      (option.start === option.end &&
        kept.option.end > kept.option.start + 1 &&
        isSameOption(kept.option.name, option.name))
    );
  return (decision?.form !== "record" || kept.document === document) && isSameOption(kept.option.name, option.name);
}

function namedShare({ query, importance }: Inquiry, { name }: Option): number {
  const hits = hitsInText(query, name).filter(({ form }) => (form.terms[0] as number) < query.terms.length);
  const isSpelledOut = sum(hits.map(({ form }) => (form.isSynonym ? 0 : form.tokens.length))) >= tokensIn(name).length;
  const coverage = coverageOf(importance.shares, hits);
  return coverage >= (isSpelledOut ? SPELLED_OUT_COVERAGE : NAMED_COVERAGE) ? coverage : 0;
}

/** Rejections by decisions that still hold come first. Among equals, a shorter name is nearer the concern itself. */
function namedAmong(paths: readonly RejectedPath[], inquiry: Inquiry): RejectedPath[] {
  const weakness = ({ decision, option }: RejectedPath): number => {
    const status = decision && inquiry.register.standingOf(decision).status;
    return Number(option.verdict !== "rejected") * 2 + Number(isDead(status) && status !== "rejected");
  };
  return paths
    .filter(({ option }) => namedShare(inquiry, option) > 0)
    .sort((a, b) => weakness(a) - weakness(b) || a.option.name.length - b.option.name.length);
}

/** A feature's documents often restate a decision, and leave its alternatives to the one record that they cite. */
function recordBehind({ document, passages }: Unit, { catalogs }: Inquiry): Unit[] {
  const catalog = catalogs.get(document.repoName);
  if (!catalog || recordOf(document)) return [];
  const references = passages.slice(0, CITING_PASSAGES).flatMap(({ text, marks }) => referencesIn(text, marks));
  const cited = new Set(references.flatMap((reference) => citedIn(catalog, reference, document) ?? []));
  return cited.size === 1 ? [...cited].map(unitOf) : [];
}

export function rejectedPathsFor(inquiry: Inquiry, leaders: readonly Match[], isFirstPage: boolean): RejectedPaths {
  const refusals = new Set<string>();
  const read = (document: Document, passages: readonly Passage[]): RejectedPath[] => {
    const extraction = rejectedIn(document.outline, document.kind === "docs" ? [] : passages);
    for (const refusal of extraction.refusals) refusals.add(`${document.repoName}/${document.path}:${refusal}`);
    const { blocks } = document.outline;
    return extraction.options.flatMap((option) => {
      const decision = decisionAt(document, passageAt(document.outline, blocks.indexAt(option.start)));
      // What a decision that was turned down calls alternatives may be what the team kept.
      return (decision?.parent ?? decision)?.written.status === "rejected" ? [] : { document, decision, option };
    });
  };
  const ofUnit = ({ document, decision: own, passages }: Unit): RejectedPath[] => {
    const decision = own?.parent ?? own;
    if (decision?.written.status === "rejected")
      return decision.options.map((option) => ({ document, decision, option }));
    const { section } = passages[0] as Passage;
    return read(
      document,
      decision?.passages ??
        (section.level > 2 && section.passages.length <= SHORT_SECTION ? section.passages : passages),
    );
  };

  const ofLeaders = leaders.map((match) =>
    [...recordBehind(match, inquiry), match, ...match.restatements.filter(({ decision }) => decision)].flatMap(ofUnit),
  );
  const elsewhere = isFirstPage
    ? passagesThatMayName(inquiry).flatMap(({ document, passage }) => read(document, [passage]))
    : [];
  const paths: RejectedPath[] = [];
  const add = (some: readonly RejectedPath[], most: number): void => {
    const limit = paths.length + most;
    for (const path of some) if (paths.length < limit && !paths.some((kept) => repeats(kept, path))) paths.push(path);
  };
  add(namedAmong([...ofLeaders.flat(), ...elsewhere], inquiry), MOST_NAMED);
  for (const [place, own] of ofLeaders.entries()) {
    const lost = own.filter(({ option }) => option.verdict === "rejected");
    add(lost, place === 0 ? Infinity : paths.length < ENOUGH ? OF_A_RUNNER_UP : 0);
  }
  return { paths, refusals: [...refusals] };
}
