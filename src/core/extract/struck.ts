import { pattern } from "../base/pattern";
import type { Marked } from "../document/formats/format";
import type { Passage } from "../document/outline";
import { openingStrikeOf } from "../language/changes";
import { DECISION_ID } from "../language/ids";
import { inEnglish } from "../language/lexicon";

/** A strike-through either ends a decision, whose words are then still its statement, or corrects some of them. */

/** A choice is stated near the top. */
const PASSAGES_READ = 16;
const NOTHING_MORE = /^[\s.]*(?:$|\()/;
const FATE = inEnglish("overturned", "withdrawn", "removed", "rejected", "deprecated", "deferred");
const ENDED = pattern`^\W*(?:(?:${FATE}|no longer|not needed)\b|(?:see )?(?:${DECISION_ID}|ADR-\d+)\W*$)`;

/** Whether its statement is struck through, with nothing in its place. */
export function isStruckOut(said: Marked): boolean {
  const strike = openingStrikeOf(said);
  const rest = said.text.slice(strike?.end);
  return strike !== undefined && (NOTHING_MORE.test(rest) || ENDED.test(rest));
}

const UP_TO_NEW_WORDS = /^\s*(?:(?:→|->) *)?(?=[\p{L}\d"“])/u;

/** Without the struck words that others have replaced: "Use ~~RabbitMQ~~ Kafka". */
export function asCorrected({ text, marks }: Marked): Marked {
  for (const { at, end: struckTo } of marks.filter(({ kind }) => kind === "struck").reverse()) {
    const rest = text.slice(struckTo);
    const gap = ENDED.test(rest) ? undefined : UP_TO_NEW_WORDS.exec(rest)?.[0];
    if (gap === undefined) continue;
    const end = struckTo + gap.length;
    const moved = (offset: number): number => (offset <= at ? offset : Math.max(at, offset - (end - at)));
    text = text.slice(0, at) + text.slice(end);
    marks = marks
      .map((mark) => ({ ...mark, at: moved(mark.at), end: moved(mark.end) }))
      .filter((mark) => mark.end > mark.at);
  }
  return { text, marks };
}

/** Without the passages that are struck out, where another states something in their place. */
export function standingAmong(passages: readonly Passage[], states: (passage: Passage) => boolean): readonly Passage[] {
  const standing = passages.filter((passage, at) => at >= PASSAGES_READ || !isStruckOut(passage));
  return standing.length < passages.length && standing.some(states) ? standing : passages;
}
