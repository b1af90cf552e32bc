import { memo } from "../base/memo";
import type { Document } from "../decisions/catalog/document";
import { withoutAdrNumber } from "../decisions/records/facts";
import { numberInName } from "../decisions/records/references";
import { stemOf } from "../layout/paths";
import { textOf } from "../text/content";
import { tokensIn } from "../text/tokens";
import { isFraming } from "./concern";
import { includesWhole, type Query } from "./query";
import type { Scored } from "./score";
import { WEIGHTS } from "./weights";

const PASSAGES_CHECKED = 3;
/** Short names such as Go, REST and React are told from ordinary words only by their capitals. */
const IS_ALSO_A_WORD = /^[A-Z][A-Za-z]{1,4}$/;

/** A title such as "Persistence — SQLite" opens with its topic, which is a name too. */
const namesOf = memo(({ title, featureId = "" }: Document) => {
  const bare = withoutAdrNumber(title);
  return [bare, featureId, ...bare.split(/ [—–-]+ |: /, 1)].map((name) => tokensIn(name).join());
});

/** What a match gains from being the very thing that the concern names. */
export function exactnessFor({ concern, terms }: Query): (scored: Scored) => number {
  const numbers = terms.flatMap(({ text }) => /^adr-(\d+)$/i.exec(text)?.[1] ?? []).map(Number);
  const name = tokensIn(concern).join();
  const topic =
    terms
      .filter((term) => !isFraming(term))
      .flatMap(({ words }) => words.map(({ token }) => token))
      .join() || name;
  // list_concerns clips a long title, and its entry must still find it.
  const isName = (other: string): boolean =>
    other === name || other === topic || (concern.endsWith("…") && other.startsWith(name));
  const spelling =
    terms.length === 1
      ? terms.find(({ kind, text }) => kind === "identifier" || IS_ALSO_A_WORD.test(text))?.text
      : undefined;
  return ({ document, passages, labelCoverage }) => {
    if (numbers.length > 0 && document.kind === "adr" && numbers.includes(numberInName(stemOf(document.path)) ?? NaN))
      return WEIGHTS.recordId;
    if (labelCoverage > 0 && namesOf(document).some(isName)) return WEIGHTS.exactName;
    const isSpelledSo =
      spelling !== undefined &&
      passages
        .slice(0, PASSAGES_CHECKED)
        .some(({ index }) => includesWhole(textOf(document.outline, document.outline.blocks.at(index)), spelling));
    return isSpelledSo ? WEIGHTS.exactSpelling : 1;
  };
}
