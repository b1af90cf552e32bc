import { matchesAny } from "../base/pattern";
import type { Passage } from "../formats/outline";
import { oneLine } from "../text/clipping";

/** What templates leave for their authors to fill in. */

const OPENING_BYTES = 400;

/** A title that nobody filled in, such as "{short title}". */
export const isPlaceholder = (title: string): boolean => /^(?:\{[^{}]*\}|\[[^[\]]*\]|<[^<>]*>|title)$/i.test(title);

/** MADR's `Chosen option: "[option 1]"`. Some authors keep the brackets round their own words. */
export const UNFILLED_CHOICE = /^chosen option: "?[[{][^\]}]{0,20}option \d[\]}]/i;

const UNFILLED = [
  UNFILLED_CHOICE,
  /^(?:The change that we're proposing|What is the change that we)/, // adr-tools, Nygard
  /^(?:\[D\d\] )?\{[^{}]*\}[.:]?(?: \{|$)/, // nWave, and our own drafts
  /^(?:\[[^[\]]*\]|<[^<>=]* [^<>=]*>|TODO|TBD|…|\.\.\.)\.?$/,
];

/** Whether a text is what a template has where the decision goes. */
export const isUnfilled = (text: string): boolean => matchesAny(UNFILLED, text);

/** The first words below a decision's heading. */
export function firstWordsOf(stating: readonly Passage[]): { text: string; line: number } | undefined {
  const first = stating.find(({ kind }) => kind !== "heading");
  return first && { text: oneLine(first.opening(OPENING_BYTES).text), line: first.start };
}
