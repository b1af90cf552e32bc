import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import { passageFinder } from "../../formats/navigation";
import type { Outline, Passage } from "../../formats/outline";

/** The words by which a document says that an option lost. Every rule about options is built from these. */

export const LOST = anyOf`rejected, ruled out, discarded, dismissed, not chosen`;
export const PUT_OFF = anyOf`deferred, postponed`;
export const OUT_OF_SCOPE = "out[ -]of[ -]scope";
export const WEIGHED = anyOf`considered, evaluated, explored, weighed, compared`;

/** Plain words, for `passageFinder` or `tokensIn`. One of them is in or above nearly every option that lost. */
export const REJECTION_WORDS =
  "rejected rejection ruled discarded dismissed alternative option considered deferred postponed scope";
/** These say less, but a list's label or a sentence may have no other. */
const WEAKER_WORDS = "dropped chose chosen decided opted preferred selected picked approaches strategies goals";

const findCued = passageFinder(`${REJECTION_WORDS} ${WEAKER_WORDS}`);
const cuedIn = memo((outline: Outline) => new Set(findCued(outline)));

/** The first look at a passage, which does not decode it. */
export const hasCue = (passage: Passage): boolean => cuedIn(passage.section.outline).has(passage);

const SPEAKS_OF_REJECTION = pattern`${anyOf`
  reject, we considered, ${LOST}, dropped,
  (?:decided|chose|opted) (?:against|not to|for|on),
  (?:cho(?:se|ose|sen)|preferred|selected|picked)\b[^,;]{0,61}\sover\s,
  (?:alternatives?|options)(?: considered)?\W{0,3}[:—–],
  (?:is|are|was|were|been)\s(?:${PUT_OFF}|${OUT_OF_SCOPE})`}`;

/** True of every sentence that the rules for prose can read. */
export const speaksOfRejection = (text: string): boolean => SPEAKS_OF_REJECTION.test(text);
