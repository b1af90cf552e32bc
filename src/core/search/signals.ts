import { memo } from "../base/memo";
import type { DocumentKind } from "../document/layout/placement";
import type { Passage } from "../document/outline";
import { textOf } from "../document/text/content";
import { tokensIn } from "../document/text/tokens";
import type { Decision } from "../extract/decisions/decisions";
import { type Document, phaseOf } from "../extract/document";
import { roleOf } from "../extract/headings";
import { withoutRecordNumber } from "../language/ids";
import { choicePassagesOf } from "../register/unit";
import { adjacencyOf, BM25, coverageOf, type Importance, perUse, Tally } from "./bm25";
import { type DocumentHits, type Hit, hitsWithin } from "./hits";
import { includesWhole, type Query } from "./query";
import { type Candidate, tokensOfPassages, wholeScoreOf } from "./retrieve";
import { isFraming } from "./terms";

/** Names what speaks for and against a candidate. Each signal lies between 0 and about 1. */

export type Signals = Record<string, number>;

/** A reader sees about this much of a decision, and takes this much of it for its subject. */
const [CHOICE_TOKENS, OPENING_TOKENS] = [220, 18];

/** The hits in each part of a candidate. */
export interface Fields {
  readonly focus: readonly Hit[];
  readonly choice: readonly Hit[];
  readonly choiceTokens: number;
  readonly opening: readonly Hit[];
  readonly headings: readonly Hit[];
  /** In what names it: a record's title, or its own heading or first words. */
  readonly name: readonly Hit[];
}

export const hitsByFieldOf = memo((candidate: Candidate): Fields => {
  const { found, focus, document, decision, passages } = candidate;
  const { passageEnds } = document.outline.index;
  const within = (first: number, last = first): readonly Hit[] => hitsWithin(found.inText, first, last);
  const opening = (first: number, last: number, tokens: number): Hit[] =>
    within(first, last).filter(({ position }) => position < (passageEnds[first - 1] ?? 0) + tokens);
  const choicePassages = choicePassagesOf(candidate);
  const opener = passages[0] as Passage;
  const [first, last] = [(choicePassages[0] ?? opener).index, (choicePassages.at(-1) ?? opener).index];
  const body = choicePassages.find(({ kind }) => kind !== "heading")?.index ?? first;
  const isRecord = decision?.form === "record";
  const headings: Hit[] = [];
  const { blocks } = document.outline;
  for (let above = blocks.headingAbove(isRecord ? first : body); above > 0; above = blocks.headingAbove(above))
    headings.push(...within(above));
  return {
    focus: within(focus),
    choice: opening(first, last, CHOICE_TOKENS),
    choiceTokens: Math.min(CHOICE_TOKENS, tokensOfPassages(found, first, last)),
    opening: opening(body, last, OPENING_TOKENS),
    headings,
    name: isRecord || decision?.form === "memory" ? found.inLabel : opening(opener.index, opener.index, OPENING_TOKENS),
  };
});

/** The hits in its title, the headings over it and its first words. */
export function headingHitsOf(candidate: Candidate | undefined): Hit[] {
  if (!candidate) return [];
  const { name, opening, headings } = hitsByFieldOf(candidate);
  return [...name, ...opening, ...headings, ...candidate.found.inLabel];
}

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
  const wholeOf = memo((found: DocumentHits) => wholeScoreOf(tally, found));

  return (candidate) => {
    const { found, document, decision, passages } = candidate;
    const { inText, inLabel, inRepoName } = found;
    const fields = hitsByFieldOf(candidate);
    const inSetting = (each: Tally, hits: readonly Hit[], uses: number): number =>
      each
        .add(hits, uses)
        .add(fields.headings, BM25.heading)
        .add(inLabel, BM25.title)
        .add(inRepoName, BM25.repoName)
        .take();
    const [first, last] = [(passages[0] as Passage).index, (passages.at(-1) as Passage).index];
    const choiceUses = perUse(fields.choiceTokens, BM25.choiceTokens);
    const { section, kind } = (choicePassagesOf(candidate)[0] ?? passages[0]) as Passage;
    const isProper = kind !== "code" && ["plain", "decision"].includes(roleOf(section));
    return {
      choice: inSetting(tally, fields.choice, choiceUses),
      unit: inSetting(
        tally,
        hitsWithin(inText, first, last),
        perUse(tokensOfPassages(found, first, last), BM25.unitTokens),
      ),
      together: Math.max(...[fields.choice, fields.focus, fields.name].map((hits) => adjacencyOf(hits, terms.length))),
      title: tally.add(inLabel, 1).take(),
      document: wholeOf(found),
      // Other words are guesses at one wording, so the first that is met says the most.
      otherChoice: Math.sqrt(inSetting(otherTally, fields.choice, choiceUses)),
      otherName: Math.sqrt(coverageOf(otherShares, fields.name, fields.opening)),
      length: Math.log(1 + fields.choiceTokens) / Math.log(CHOICE_TOKENS),
      isDecision: Number(decision !== undefined),
      isSetOut: Number(isSetOut(candidate)),
      isConvention: Number(document.kind === "conventions"),
      isAside: Number(!decision && !isProper),
      isSummary: Number(RETELLING.includes(document.kind)),
      isDelta: Number(document.kind === "delta"),
      isLateWave: Number(["distill", "deliver"].includes(phaseOf(document, section))),
    };
  };
}

/** Added to the score of the very thing that a concern names. These are promises to the caller, so they are not fitted. */
const BONUS = { id: 20, name: 4, spelling: 1.5 };
const SPELLING_BYTES = 8000;
/** Short names such as Go, REST and React are told from ordinary words only by their capitals. */
const IS_ALSO_A_WORD = /^[A-Z][A-Za-z]{1,4}$/;

/** A title such as "Persistence — SQLite" opens with its topic, which is a name too. */
const namesIn = (title: string): string[] =>
  [title, ...title.split(/ [—–-]+ |: /, 1)].map((name) => tokensIn(name).join());

const namesOf = memo(({ title, featureId = "" }: Document) => [
  ...namesIn(withoutRecordNumber(title)),
  tokensIn(featureId).join(),
]);

/** `records` are those that the concern cites by their id. */
export function exactnessFor(
  { concern, terms }: Query,
  { shares }: Importance,
  records: ReadonlySet<Decision>,
): (candidate: Candidate) => number {
  const ids = terms.map(({ text }) => text.toLowerCase());
  const name = tokensIn(concern).join();
  const topic = terms.flatMap((term) => (isFraming(term) ? [] : term.words.map(({ token }) => token))).join() || name;
  // list_concerns clips a long title, and its entry must still find it.
  const isName = (other: string): boolean =>
    other === name || other === topic || (concern.endsWith("…") && other.startsWith(name));
  const spelling =
    terms.length === 1
      ? terms.find(({ kind, text }) => kind === "identifier" || IS_ALSO_A_WORD.test(text))?.text
      : undefined;

  return (candidate) => {
    const { document, decision, found, focus } = candidate;
    const { outline } = document;
    if (decision && records.has(decision)) return BONUS.id;
    if (decision?.form === "single" && ids.includes(decision.id?.toLowerCase() ?? "")) return BONUS.name;
    if (decision?.form !== "part" && coverageOf(shares, found.inLabel) > 0 && namesOf(document).some(isName))
      return BONUS.name;
    const isTitled =
      decision &&
      terms.length > 2 &&
      coverageOf(shares, hitsByFieldOf(candidate).name) > 0 &&
      isName(tokensIn(decision.title).join());
    if (isTitled) return 2 * BONUS.name;
    const isSpelledSo = spelling && includesWhole(textOf(outline, outline.blocks.at(focus), SPELLING_BYTES), spelling);
    return isSpelledSo ? BONUS.spelling : 0;
  };
}
