import { tokensIn, UNSPACED } from "../document/text/tokens";
import { LANGUAGES } from "./languages";

/** Words that carry a question but not its topic. They are searched only when a concern has no others. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about after again all already also am an and any anyone anything anywhere are as at be because been before being
  between both but by can could d decide decided did do does doing don doesn during each either else ever for from get
  gets got had happen happens has have having he her here him his how i if in instead into is isn it its itself just
  ll may me might more most much must my need needs no nor not of on onto or other our ours own please re s same shall
  she should so some someone something still such t than that the their theirs them then there these they this those
  through to too us use used uses using ve very via vs want was way we were what when where whether which while who whom
  whose why will with within would yet you your`.split(/\s+/),
);

export const STOP_TOKENS: ReadonlySet<number> = new Set(tokensIn([...STOP_WORDS].join(" ")));

/** Words that frame a concern but seldom are its topic, as in "retry policy" or "where does state live?". */
export const FRAMING_WORDS = `approach best choice choose data deal design good handle implement keep kind live management
  mechanism method new pattern pick policy practice put solution strategy support system thing user work`;

/**
 * With those of the language that a concern is written in. "comment", "die" and "os" are topics in English, so a
 * language shows itself by two of its words, or by one beside a letter that English lacks.
 */
export function stopWordsFor(concern: string): ReadonlySet<string> {
  const written = concern.toLowerCase().normalize();
  const words = new Set(written.split(/[^\p{L}\p{N}_]+/u));
  const least = /[^\P{L}a-z]/u.test(written) ? 1 : 2;
  const isTelling = (word: string): boolean =>
    UNSPACED.test(word) ? written.includes(word) : words.has(word) && !STOP_WORDS.has(word);
  const foreign = Object.values(LANGUAGES).filter(({ stopWords }) => stopWords.filter(isTelling).length >= least);
  return foreign.length > 0 ? new Set([...STOP_WORDS, ...foreign.flatMap(({ stopWords }) => stopWords)]) : STOP_WORDS;
}
