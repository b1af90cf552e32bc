import { anyOf, pattern, upTo } from "../base/pattern";
import { tokensIn } from "../document/text/tokens";
import { affirmedIn } from "./denial";
import { inEnglish, STOP_TOKENS } from "./lexicon";
import { isOrder } from "./proposals";
import { sentencesOf } from "./sentences";

/** The sentences that say what was chosen, and the words in them that name it. */

const ADVERBS = String.raw`(?: ${anyOf`\w+ly, also, now, therefore, thus, then, all`}){0,2}`;
const WE = String.raw`\b${anyOf`we, I, team, group`}(?:['’](?:ve|re|ll|m)| have| has| had| are| am| will| would like to)?${ADVERBS}`;
const CHOOSES = anyOf`
  ${inEnglish("chooses")}, opts?, agreed?(?= to| on| that), settled? (?:on|for), gone with, favou?rs?, prefers?, recommends?,
  propos(?:es?|ing), suggest, (?:going|moving) (?:forward|ahead) with`;
const OUTCOME = anyOf`decision, recommendation, proposal, conclusion`;
const HAS_DECIDED = anyOf`
  ${WE} ${CHOOSES}, \bit (?:was|is|has been)${ADVERBS} (?:decided|agreed|proposed), \b(?:decided|opted)(?= to | on | for ),
  \b(?:the|our|a) (?:\w+ )?${OUTCOME} (?:is|was|has been)(?: made)?(?= to | that |:), \bevidence favou?rs,
  \bthis ${anyOf`adr, rfc, document, proposal`} (?:proposes|introduces|specifies|defines|describes)`;
const IS_CHOSEN = String.raw`(?= (?:is|are|was|were|has been|have been|will be)${ADVERBS} ${anyOf`chosen, selected, adopted, picked, decided on`}\b)`;
const DECIDES = pattern`${HAS_DECIDED}\b(?! to be\b)|(?<passive>${IS_CHOSEN})`;
/** What is left for later is no choice. */
const LATER = anyOf`also, need, have, revisit, monitor, review, re-?(?:assess|evaluate), see, be able, likely, probably`;
const INTENDS = pattern`\bwe(?:['’]ll| will| shall|(?: are|['’]re) going to| should(?= use)|(?<=(?:^|, )we)${ADVERBS}(?= (?:use|adopt|implement|introduce)\b))(?! ${LATER}\b)`;
const OBLIGES = pattern`\b${anyOf`will, shall, must, should`}\b`;
/** "If we chose Redis" and "whether we will" choose nothing. */
const SUPPOSES = pattern`\b${anyOf`if, unless, whether, when, once, before, originally, initially, previously`}\b[^,]*$`;

function cueIn(sentence: string, cue: RegExp): RegExpExecArray | undefined {
  const found = cue.exec(sentence);
  return found && !SUPPOSES.test(sentence.slice(0, found.index)) ? found : undefined;
}

export const decides = (sentence: string): boolean => cueIn(sentence, DECIDES) !== undefined;

/** Whether a sentence says, in so many words, that something was chosen or will be done. */
export const chooses = (sentence: string): boolean => decides(sentence) || cueIn(sentence, INTENDS) !== undefined;

const OPENING_CLAUSE = pattern`^${anyOf`because, since, as, given, instead of, rather than, while, although, despite`} [^,]{1,160}, `;
/** "Given that Redis is at hand, we chose this option." */
const POINTS_BACK = /^(?: to)?(?: (?:go|proceed) with| use| adopt)? (?:it|this(?: option| approach)?)\.?$/;
const GROUNDS_BEGIN = pattern`; |[ (]${anyOf`because, since, due to, as (?:it|this|they|we)`}\b`;
/** "Nothing fits better than Redis" chooses it; "slower than Redis" does not. */
const IS_UNMATCHED = /\b(?:nothing\b.{0,40}|other) than\b/i;
const COMPARED_WITH =
  /\b(?:(?<!rather )than|[Uu]nlike|compared (?:to|with)) (?:with |an? |the )?\S+(?: \p{Lu}\S*){0,2}/gu;

/** The words after "we chose", or else all of a sentence's, short of the reason and of what was not chosen. */
export function chosenIn(written: string): string {
  const sentence = written.trim().replace(OPENING_CLAUSE, "");
  const decided = cueIn(sentence, DECIDES);
  const cue = decided ?? cueIn(sentence, INTENDS);
  const words =
    cue?.groups?.["passive"] === ""
      ? sentence.slice(0, cue.index)
      : sentence.slice(cue ? cue.index + cue[0].length : 0);
  if (POINTS_BACK.test(words)) return affirmedIn(OPENING_CLAUSE.exec(written.trim())?.[0] ?? "") + words;
  const plain = upTo(words, GROUNDS_BEGIN).trim().replace(IS_UNMATCHED, "").replace(COMPARED_WITH, "");
  // "Over" names a loser only after a verb of choosing, so that verb is kept for the test.
  const verb = decided || /^(?:use|adopt)\b/i.test(plain) ? "chose " : "";
  return affirmedIn(verb + plain).slice(verb.length);
}

const WE_DECIDED = pattern`${HAS_DECIDED}\b(?! to be\b| against)`;
/** How things are or were, as opposed to a bare name or an order. */
const DESCRIBES = pattern`\b${anyOf`is, are, was, were, has, have, had, does, do not, don['’]t, can, currently, needs?, assume, want`}\b|^(?:we|the \w+) \w+ed |^(?:the|this|these|solutions|options) `;
const CONCLUDES = pattern`^${anyOf`thus, therefore, hence, so, as such, as a result`}\b.{0,60}(?: will|['’]ll) `;
const IS_ASIDE = pattern`^${anyOf`since, additionally, also, however, for now`}\b(?!.* decided to)`;
const [HALF, LEAST_ECHO] = [0.5, 0.3];

/** The share of a title's words that a text has. */
export function echoOf(text: string, title: string): number {
  const topic = new Set(tokensIn(title).filter((token) => !STOP_TOKENS.has(token)));
  return new Set(tokensIn(text).filter((token) => topic.has(token))).size / Math.max(1, topic.size);
}

/** A Y-statement leads up to its choice with the context. */
const IN_THE_CONTEXT = /^in the context of\b/i;

/**
 * Where the choice is stated in some paragraphs that open with something else, such as the background. The first
 * sentence stands unless a later one chooses, and is at least as much about the title.
 */
export function laterChoiceIn(
  paragraphs: readonly string[],
  title: string,
  isUnderDecision: boolean,
): { index: number; at: number } | undefined {
  const sentences = paragraphs.flatMap((paragraph, index) =>
    sentencesOf(paragraph).map((each) => ({ ...each, index })),
  );
  const [first] = sentences;
  if (!first) return undefined;
  if (chooses(first.text) && !/\bdecided against\b/.test(first.text))
    return IN_THE_CONTEXT.test(first.text) ? { index: 0, at: DECIDES.exec(first.text)?.index ?? 0 } : undefined;
  if (isOrder(first.text) || OBLIGES.test(first.text) || (isUnderDecision && !DESCRIBES.test(first.text)))
    return undefined;
  const least = IN_THE_CONTEXT.test(first.text) ? 0 : Math.min(echoOf(first.text, title), HALF);
  const find = (cue: RegExp, leastEcho: number): typeof first | undefined =>
    sentences.find(({ text }) => cueIn(text, cue) && !IS_ASIDE.test(text) && echoOf(text, title) >= leastEcho);
  const concluding = sentences.slice(1, 4).find(({ text }) => isUnderDecision && CONCLUDES.test(text));
  return find(WE_DECIDED, least / 2) ?? concluding ?? find(INTENDS, Math.max(least, LEAST_ECHO));
}
