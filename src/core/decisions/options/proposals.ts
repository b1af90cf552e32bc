import { anyOf, pattern } from "../../base/pattern";
import { sentencesOf, slice, type Span } from "./clauses";
import { WEIGHED } from "./cues";

/** Sentences that put an option forward, as an RFC's do under Alternatives: "Another option is to poll". */

const ONE_OF_THEM = String.raw`(?:an?|another|one|the) (?:[\w-]+ ){0,2}?`;
const WAY = anyOf`alternative, option, approach, solution, possibility, idea`;
const WOULD_BE = anyOf`is, was, would be, would have been, could be`;
const WE_COULD = String.raw`we (?:could|might|can)(?: ${anyOf`also, instead, alternatively, just, simply, have`}){0,2}`;
const PUTS_FORWARD = pattern`${anyOf`
  (?:^|\x2c )${ONE_OF_THEM}${WAY}(?: (?:that|we|for|to|here|${WEIGHED})\b[^,]{0,100}?)? ${WOULD_BE}(?: to)?,
  ^${ONE_OF_THEM}${WOULD_BE} to,
  (?:^|^(?:\w+ly|instead|in theory)\x2c? |^(?:instead of|rather than) .{1,150}?\x2c )${WE_COULD},
  ^(?:we )?(?:also |\w+ly )?${WEIGHED}:?`} (?!not (?!do|use|have)|that\b|whether\b|either\b)`;
const WAS_WEIGHED = pattern` (?:was|were) (?:also )?${WEIGHED}\b`;
/** Further into a paragraph, such a sentence is part of an argument. */
const SENTENCES_READ = 2;

/** The part of a sentence that names what it puts forward. */
export function proposedIn(sentence: Span): Span | undefined {
  const opener = PUTS_FORWARD.exec(sentence.text);
  if (opener) return slice(sentence, opener.index + opener[0].length);
  const verb = WAS_WEIGHED.exec(sentence.text);
  return verb ? slice(sentence, 0, verb.index) : undefined;
}

export const proposalOpening = (paragraph: string): Span | undefined =>
  sentencesOf(paragraph).slice(0, SENTENCES_READ).map(proposedIn).find(Boolean);
