import { sum } from "../../base/collections";
import { memo } from "../../base/memo";
import { upTo } from "../../base/pattern";
import { head, oneLine } from "../../base/strings";
import { isRecordFile } from "../../document/layout/placement";
import { tokenize } from "../../document/text/token-index";
import { tokensIn } from "../../document/text/tokens";
import type { Decision } from "../../extract/decisions/decisions";
import { affirmedIn } from "../../language/denial";
import { STOP_TOKENS } from "../../language/lexicon";
import { adjacencyOf } from "../bm25";
import { aliasesOf } from "./aliases";
import { choiceOf, type Precedent, type Rarity } from "./precedents";
import type { Probe } from "./probe";
import { purposeShared } from "./purpose";
import type { Listed } from "./shortlist";

/** Names the ways in which a point and a precedent agree. Each signal lies between 0 and about 2. */

export type Agreement = Record<
  | "base"
  /** BM25, up to a ceiling; and as a share of the best candidate's. */
  | "words"
  | "standing"
  /** The share of its name that the point is for. */
  | "named"
  /** The words that the point is for, and that are its own rather than its rival's. */
  | "affirmed"
  /** The words of its name that only one of the two is for. */
  | "denied"
  | "together"
  | "purpose"
  /** In a long point, more words meet by chance. */
  | "length"
  | "isOption"
  | "isRecord"
  /** It stands in no decision. */
  | "isLoose",
  number
>;

export interface Comparison {
  readonly point: Probe;
  readonly plan: Probe;
  readonly rarity: Rarity;
}

const ENOUGH_WORDS = 1.6;
const USUAL_TERMS = 7;
const [CHOICE_PASSAGES, PASSAGE_CHARS] = [8, 1000];
/** A word that the winner has too names the topic, and says little of which was meant. */
const SHARED_WORD = 0.3;

const saturated = (worth: number): number => worth / (worth + 1);

/** What a decision chose, without what it names only to turn it down: in a sentence, and in full. */
const chosenIn = memo((decision: Decision) => tokenize(affirmedIn(choiceOf(decision))));
const statedIn = memo((decision: Decision): ReadonlySet<number> => {
  const prose = decision.choicePassages.slice(0, CHOICE_PASSAGES).filter(({ isProse }) => isProse);
  const stated = prose.flatMap(({ text }) => tokensIn(affirmedIn(oneLine(head(text, PASSAGE_CHARS)))));
  return new Set([...chosenIn(decision), ...stated]);
});

const namesOf = memo(({ name, option, decision }: Precedent) => {
  // A record that was turned down has no winner to tell its topic by, but its title says it: "Kafka for billing".
  const own = decision?.written.status === "rejected" ? upTo(name, / (?:for|as) /i) : name;
  const names = decision && !option ? [decision.title, decision.statement].map(affirmedIn) : aliasesOf(own);
  return names.map((text) => ({ text, tokens: tokenize(text) }));
});

const stanceOf = memo(({ name }: Precedent) => tokenize(affirmedIn(name) || name));

/** "The weight trend" does not name TrendWeight. */
const isStrewn = (name: string, { text }: Probe): boolean =>
  /^(?:\p{Lu}\p{Ll}{2,}){2,}$/u.test(name) &&
  !text
    .replace(/[\s_-]/g, "")
    .toLowerCase()
    .includes(name.toLowerCase());

/** Whether a decision is for all of an option's name. */
export function adopts(decision: Decision, option: Precedent): boolean {
  const words = [...(namesOf(option)[0]?.tokens ?? [])].filter((token) => !STOP_TOKENS.has(token));
  return words.length > 0 && words.every((token) => statedIn(decision).has(token));
}

function namedShare(precedent: Precedent, rival: Decision | undefined, { point, rarity }: Comparison): number {
  const worthOf = (token: number): number =>
    STOP_TOKENS.has(token) ? 0 : rarity(token) * (rival && statedIn(rival).has(token) ? SHARED_WORD : 1);
  const shares = namesOf(precedent).map(({ text, tokens }) => {
    if (isStrewn(text.trim(), point)) return 0;
    const hits = point.hitsIn(tokens, text).filter(({ form }) => form.terms.some((term) => point.isAffirmed[term]));
    const isMet = (at: number): boolean =>
      hits.some(({ position, form }) => position <= at && at < position + form.tokens.length);
    const worths = Array.from(tokens, worthOf);
    // All of a name that is one common word is still little.
    return sum(worths.filter((_, at) => isMet(at))) / Math.max(1, sum(worths));
  });
  return Math.max(...shares);
}

/** `rival` is what holds in its place: the decision that turned an option down, or a dead decision's successor. */
export function agreementOf(listed: Listed, rival: Decision | undefined, comparison: Comparison): Agreement {
  const { precedent, words, standing } = listed;
  const { document, decision, option, name, fields } = precedent;
  const { point, plan } = comparison;
  const inName = point.hitsIn(decision && !option ? chosenIn(decision) : fields[0], name);
  const inBody = point.hitsIn(fields[1], name);
  const [ofName, ofRival] = [point.metBy(inName), point.metBy(rival ? point.hitsIn(chosenIn(rival)) : [])];
  const isFor = (term: number): boolean => ofRival[term] === 0 && point.isAffirmed[term] === true;
  // "Write files but do not commit" is not proposed by a point that commits.
  const ofStance = point.metBy(point.hitsIn(stanceOf(precedent), name));
  const isAgainst = (term: number): boolean =>
    point.isAffirmed[term] ? ofStance[term] === 0 : ofStance[term] !== 0 && ofRival[term] === 0;
  const { length } = point.worths;
  return {
    base: 1,
    words: Math.min(ENOUGH_WORDS, words),
    standing: 2 * standing,
    named: namedShare(precedent, rival, comparison),
    affirmed: saturated(point.worthOf(isFor, point.metBy(inName, inBody))),
    denied: saturated(point.worthOf(isAgainst, ofName)),
    together: saturated(length * Math.max(adjacencyOf(inName, length), adjacencyOf(inBody, length))),
    purpose: purposeShared(precedent, point, plan, (term) => ofName[term] === 0 || !isFor(term)),
    length: Math.log(Math.max(1, length / USUAL_TERMS)),
    isOption: Number(option !== undefined),
    isRecord: Number(isRecordFile(document)),
    isLoose: Number(decision === undefined),
  };
}
