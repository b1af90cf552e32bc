import { memo } from "../base/memo";
import type { Document } from "../decisions/catalog/document";
import type { Decision } from "../decisions/decision";
import { withoutAdrNumber } from "../decisions/records/titles";
import { textOf } from "../text/content";
import { tokensIn } from "../text/tokens";
import { isFraming } from "./concern";
import { coverageOf, type Importance } from "./importance";
import { includesWhole, type Query } from "./query";
import type { Candidate } from "./retrieve";
import { fieldsOf } from "./signals";

/** Added to the score of the very thing that a concern names. These are promises to the caller, so they are not fitted. */
const BONUS = { id: 20, name: 4, spelling: 1.5 };
const SPELLING_BYTES = 8000;
/** Short names such as Go, REST and React are told from ordinary words only by their capitals. */
const IS_ALSO_A_WORD = /^[A-Z][A-Za-z]{1,4}$/;

/** A title such as "Persistence — SQLite" opens with its topic, which is a name too. */
const namesIn = (title: string): string[] =>
  [title, ...title.split(/ [—–-]+ |: /, 1)].map((name) => tokensIn(name).join());

const namesOf = memo(({ title, featureId = "" }: Document) => [
  ...namesIn(withoutAdrNumber(title)),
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
    const { document, decision, mentions, focus } = candidate;
    const { outline } = document;
    if (decision && records.has(decision)) return BONUS.id;
    if (decision?.form === "single" && ids.includes(decision.id?.toLowerCase() ?? "")) return BONUS.name;
    if (decision?.form !== "part" && coverageOf(shares, mentions.inLabel) > 0 && namesOf(document).some(isName))
      return BONUS.name;
    const isTitled =
      decision &&
      terms.length > 2 &&
      coverageOf(shares, fieldsOf(candidate).name) > 0 &&
      isName(tokensIn(decision.title).join());
    if (isTitled) return 2 * BONUS.name;
    const isSpelledSo = spelling && includesWhole(textOf(outline, outline.blocks.at(focus), SPELLING_BYTES), spelling);
    return isSpelledSo ? BONUS.spelling : 0;
  };
}
