import { sum } from "../../base/collections";
import { memo } from "../../base/memo";
import type { Decision } from "../../decisions/decision";
import { tokenize } from "../../formats/text-index";
import { tokensIn } from "../../text/tokens";
import { type Hit, hitsInText } from "../hits";
import type { Query } from "../query";
import type { Signals } from "../signals";
import { STOP_WORDS } from "../stop-words";
import { adjacencyOf } from "../tally";
import { BM25 } from "../weights";
import { affirmedIn } from "./affirmed";
import { choiceOf, type Precedent, tokensOf } from "./precedents";
import type { Listed, Rarity } from "./shortlist";

/** Names the ways in which a point and a precedent agree. Each signal lies between 0 and about 1. */

/** A point or a plan's purpose, ready to be compared. */
export interface Probe {
  readonly query: Query;
  readonly worths: readonly number[];
  /** For each term, whether the text is for it rather than against it. */
  readonly isAffirmed: readonly boolean[];
}

const GRAMMAR = new Set(tokensIn([...STOP_WORDS].join(" ")));
const SETTING_TOKENS = 1500;
/** "Managed Postgres (Neon / Supabase)" goes by three names. */
const BETWEEN_NAMES = /[(),;—–]| \/ |(?<=\p{L}{3})\/(?=\p{L}{3})| or |: /u;
/** Written as a product is: with a capital, a digit or a dot inside. */
const PROPER = /\p{Lu}|\p{L}[\d.]+\p{L}|\p{L}\d/u;

const saturated = (worth: number): number => worth / (worth + 1);

/** For each term, the weight of the best form in which the hits have it. */
function metIn({ worths }: Probe, hits: readonly Hit[]): number[] {
  const met = worths.map(() => 0);
  for (const { form } of hits)
    for (const term of form.terms) met[term] = Math.max(met[term] as number, form.isSynonym ? BM25.synonym : 1);
  return met;
}

const worthOf = ({ worths }: Probe, met: readonly number[], counts: (term: number) => unknown = () => true): number =>
  sum(worths.map((worth, term) => (counts(term) ? worth * (met[term] ?? 1) : 0)));

const hitsIn = ({ query }: Probe, tokens: Int32Array, text = ""): readonly Hit[] => hitsInText(query, text, tokens);

const affirmedChoiceOf = memo((decision: Decision) => tokenize(affirmedIn(choiceOf(decision))));

const namesOf = memo(({ name, option, decision }: Precedent) =>
  (option ? affirmedIn(name).split(BETWEEN_NAMES) : [affirmedIn(decision?.title ?? name)]).map((text) => ({
    text,
    tokens: tokenize(text),
  })),
);

/** All of the decision that it is or stands in, with its context and consequences. */
const settingOf = memo(({ document, decision, option }: Precedent): Int32Array => {
  const { blocks, passages } = document.outline;
  const own = decision?.passages ?? passages[blocks.indexAt(option?.start ?? 1)]?.section.passages ?? [];
  return tokensOf(own, SETTING_TOKENS);
});

/** The share of a name's telling words that the point is for. */
function spelledOut(probe: Probe, { text, tokens }: { text: string; tokens: Int32Array }, rarity: Rarity): number {
  const hits = hitsIn(probe, tokens, text).filter(({ form }) => form.terms.some((term) => probe.isAffirmed[term]));
  const worths = Array.from(tokens, (token) => (GRAMMAR.has(token) ? 0 : rarity(token)));
  const isMet = (at: number): boolean =>
    hits.some(({ position, form }) => position <= at && at < position + form.tokens.length);
  return sum(worths.filter((_, at) => isMet(at))) / Math.max(1, sum(worths));
}

/** `rival` is what holds in its place: the decision that turned an option down, or a dead decision's successor. */
export function agreementOf(
  { precedent, words }: Listed,
  rival: Decision | undefined,
  [point, purpose]: readonly [Probe, Probe],
  rarity: Rarity,
): Signals {
  const { document, decision, option, name, fields } = precedent;
  const [inName, inBody, inTopic] = fields.map((tokens) => hitsIn(point, tokens, name)) as [Hit[], Hit[], Hit[]];
  const named = metIn(point, option || !decision ? inName : hitsIn(point, affirmedChoiceOf(decision), name));
  const ofRival = metIn(point, rival ? hitsIn(point, affirmedChoiceOf(rival)) : []);
  const isOwn = (term: number): boolean => point.isAffirmed[term] === true && ofRival[term] === 0;
  const isRest = (term: number): boolean => named[term] === 0 || !isOwn(term);
  const setting = settingOf(precedent);
  const inSetting = metIn(point, [...hitsIn(point, setting), ...inTopic]);
  const proper = point.query.terms.map(({ text }, term) =>
    term > 0 && PROPER.test(text) && named[term] === 1 && isOwn(term) ? (point.worths[term] as number) : 0,
  );
  return {
    base: 1,
    words: words / 2,
    share: words / Math.max(1, worthOf(point, [])),
    own: saturated(worthOf(point, named, isOwn)),
    spelledOut: Math.max(...namesOf(precedent).map((each) => spelledOut(point, each, rarity))),
    proper: Math.max(0, ...proper),
    together: Math.max(
      ...[inName, inBody].map((hits) => saturated(adjacencyOf(hits, point.worths.length) * point.worths.length)),
    ),
    topic: saturated(worthOf(point, metIn(point, [...inBody, ...inTopic]), isRest)),
    setting: worthOf(point, inSetting, isRest) / Math.max(0.5, worthOf(point, [], isRest)),
    purpose: worthOf(purpose, metIn(purpose, hitsIn(purpose, setting))) / Math.max(1, worthOf(purpose, [])),
    rival: saturated(worthOf(point, ofRival, (term) => named[term] === 0 && point.isAffirmed[term])),
    denied:
      saturated(worthOf(point, metIn(point, inName), (term) => !point.isAffirmed[term])) * Number(option !== undefined),
    isOption: Number(option !== undefined),
    isRecord: Number(document.kind === "adr"),
  };
}
