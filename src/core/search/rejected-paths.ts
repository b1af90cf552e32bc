import { sum } from "../base/collections";
import { passageAt } from "../document/navigation";
import type { Outline, Passage } from "../document/outline";
import { tokensIn } from "../document/text/tokens";
import { type Decision, recordOf } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";
import { OUT_OF_SCOPE, WEIGHED } from "../extract/framings";
import { type LostOption, optionsIn, optionsOf } from "../extract/lost-options";
import { isSameOption } from "../extract/options/names";
import type { Option } from "../extract/options/option";
import { mayNameOption } from "../extract/options/options";
import { cueFinder } from "../language/cues";
import { anyWord } from "../language/lexicon";
import { referencesIn } from "../language/references";
import { isDead } from "../language/statuses";
import { citedIn } from "../register/directory";
import { type Unit, unitOf } from "../register/unit";
import { coverageOf } from "./bm25";
import { type Hit, hitsInText, hitsWithin } from "./hits";
import type { Match } from "./order";
import type { Inquiry } from "./search";

/** Finds where an option that the concern names may have lost, in any document, using tokens to spare the reading. */

/** The share of the concern that an option's name must cover for the concern to name it. */
const NAMED_COVERAGE = 0.6;
/** Less will do when the concern holds the whole name, as "Redis for the leaderboard" does "Redis". */
const SPELLED_OUT_COVERAGE = 0.25;
/** One of the caller's other words names an option when it is this much of its name. */
const OTHER_WORD_SHARE = 0.2;

/** An option's name stands within this many words of the start of its passage, or of a word of rejection. */
const REACH = 12;
const [MOST_LEADS, MOST_LOOKED_AT, MOST_READ] = [1000, 40, 8];
const nextCue = cueFinder(
  anyWord("lost", "deferred", "optionWord", "optionsHeading", "alternativesHeading"),
  OUT_OF_SCOPE,
  WEIGHED,
);

/** Lower is likelier; undefined where the hits, all of one passage, cannot be in an option's name. */
function unlikeliness(
  { index: { tokens, passageEnds }, blocks }: Outline,
  hits: readonly Hit[],
  isWellCovered: boolean,
): number | undefined {
  const hasCue = (passage: number, from = 0, to = Infinity): boolean => {
    const end = Math.min(to, passageEnds[passage] ?? 0);
    return nextCue(tokens, Math.max(from, passageEnds[passage - 1] ?? 0), end) < end;
  };
  const { passage, position } = hits[0] as Hit;
  const { kind, detail: headerLine } = blocks.at(passage);
  const isInOpening = position - (passageEnds[passage - 1] ?? 0) < REACH;
  if (isInOpening && hasCue(blocks.headingAbove(passage))) return isWellCovered ? 0 : 2;
  if (!isWellCovered) return undefined;
  if (hits.some((hit) => hasCue(passage, hit.position - REACH, hit.position + REACH))) return 1;
  return (kind === "row" ? hasCue(blocks.indexAt(headerLine)) : isInOpening && kind !== "paragraph") ? 2 : undefined;
}

function passagesThatMayName({ importance, scoredPassages }: Inquiry): { document: Document; passage: Passage }[] {
  const places = scoredPassages.slice(0, MOST_LEADS).flatMap(({ found: { document, inText }, passage }) => {
    const hits = hitsWithin(inText, passage, passage);
    const coverage = document.kind === "docs" ? 0 : coverageOf(importance.shares, hits);
    const order =
      coverage >= SPELLED_OUT_COVERAGE ? unlikeliness(document.outline, hits, coverage >= NAMED_COVERAGE) : undefined;
    return order === undefined ? [] : { document, index: passage, order };
  });
  const likely: { document: Document; passage: Passage }[] = [];
  for (const { document, index } of places.sort((a, b) => a.order - b.order).slice(0, MOST_LOOKED_AT)) {
    if (likely.length === MOST_READ) break;
    const passage = passageAt(document.outline, index);
    if (mayNameOption(passage)) likely.push({ document, passage });
  }
  return likely;
}

// The options that bear on a concern: those that it names, then those of the best match.

export interface RejectedPaths {
  readonly paths: readonly LostOption[];
  /** `path:line reason` for each passage that was too much to read. */
  readonly refusals: readonly string[];
}

/** A broad word such as "auth" is in the names of many options, which must leave room for the best match's. */
const MOST_NAMED = 3;
/** Other words lead to no passage of their own, so an option that one names is looked for among so many matches. */
const LEADERS_READ = 5;

/** A sub-section with no more passages than this is taken to be about one decision. */
const SHORT_SECTION = 12;
const CITING_PASSAGES = 3;

/** Two records that reject one thing are two decisions; anything else in the repo only restates one of them. */
export function isRetoldOption(kept: LostOption, { document, owner, name, start, end }: LostOption): boolean {
  if (kept.document.repoName !== document.repoName) return false;
  if (kept.document === document && kept.owner === owner)
    return kept.name === name || (start === end && kept.end > kept.start + 1 && isSameOption(kept.name, name));
  return (owner?.form !== "record" || kept.document === document) && isSameOption(kept.name, name);
}

function namedShare({ query, importance }: Inquiry, { name }: Option): number {
  const all = hitsInText(query, name);
  const isOtherWord = ({ form }: Hit): boolean => {
    const other = query.others[(form.terms[0] as number) - query.terms.length];
    return (
      other !== undefined && (other.parts ?? 1) === 1 && OTHER_WORD_SHARE * tokensIn(name).length <= form.tokens.length
    );
  };
  if (all.some(isOtherWord)) return NAMED_COVERAGE;
  const hits = all.filter(({ form }) => (form.terms[0] as number) < query.terms.length);
  const isSpelledOut =
    sum(hits.map(({ form }) => (form.isSynonym ? 0 : form.tokens.length))) >=
    tokensIn(name.replace(/ \(.*/, "")).length;
  const coverage = coverageOf(importance.shares, hits);
  return coverage >= (isSpelledOut ? SPELLED_OUT_COVERAGE : NAMED_COVERAGE) ? coverage : 0;
}

/** Rejections by decisions that still hold come first. Among equals, a shorter name is nearer the concern itself. */
function namedAmong(paths: readonly LostOption[], inquiry: Inquiry): LostOption[] {
  const weakness = ({ owner, verdict }: LostOption): number => {
    const status = owner && inquiry.register.standingOf(owner).status;
    return Number(verdict !== "rejected") * 2 + Number(isDead(status) && status !== "rejected");
  };
  return paths
    .filter((option) => namedShare(inquiry, option) > 0)
    .sort((a, b) => weakness(a) - weakness(b) || a.name.length - b.name.length);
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
  const read = (document: Document, passages: readonly Passage[], decision?: Decision): readonly LostOption[] => {
    if (document.kind === "docs") return [];
    const extraction = decision ? optionsOf(decision) : optionsIn(document, passages);
    for (const refusal of extraction.refusals) refusals.add(`${document.repoName}/${document.path}:${refusal}`);
    return extraction.options;
  };
  const ofUnit = ({ document, decision, passages }: Unit): readonly LostOption[] => {
    const { section } = passages[0] as Passage;
    const isOfOneDecision = section.level > 2 && section.passages.length <= SHORT_SECTION;
    return read(document, isOfOneDecision ? section.passages : passages, decision);
  };

  const ofLeaders = leaders
    .slice(0, inquiry.query.others.length > 0 ? LEADERS_READ : 1)
    .map((match) =>
      [...recordBehind(match, inquiry), match, ...match.restatements.filter(({ decision }) => decision)].flatMap(
        ofUnit,
      ),
    );
  const elsewhere = isFirstPage
    ? passagesThatMayName(inquiry).flatMap(({ document, passage }) => read(document, [passage]))
    : [];
  const paths: LostOption[] = [];
  const add = (some: readonly LostOption[], most: number): void => {
    const limit = paths.length + most;
    for (const path of some)
      if (paths.length < limit && !paths.some((kept) => isRetoldOption(kept, path))) paths.push(path);
  };
  add(namedAmong([...ofLeaders.flat(), ...elsewhere], inquiry), MOST_NAMED);
  add(ofLeaders[0]?.filter(({ verdict }) => verdict === "rejected") ?? [], Infinity);
  return { paths, refusals: [...refusals] };
}
