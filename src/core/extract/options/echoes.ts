import { distance } from "fastest-levenshtein";
import { STOP_WORDS } from "../../language/lexicon";
import { shareIn, withoutRemarks, wordsOfName } from "./names";
import type { Contender } from "./option";

/** Which candidates the words of a choice speak of. It takes more to tell a winner than to spare one. */

export interface Winners {
  /** None where the winner cannot be told. */
  readonly told: readonly Contender[];
  /** Those that may have won too. */
  readonly spared: readonly Contender[];
}

export const HALF = 0.5;
const MOST = 0.75;
/** A candidate this near to the best is as likely the winner. */
const TOO_CLOSE_TO_CALL = 0.1;
const SHORTEST_SLIP = 5;
const STOP_STEMS = new Set([...STOP_WORDS].flatMap(wordsOfName));
const PROPER_NAME = /^\p{Lu}\S*(?: (?:\p{Lu}|\S*\d)\S*)?$/u;

const COINED = /\b\w+\p{Lu}\w{2,}/gu;

const phrase = (words: readonly string[]): string => ` ${words.join(" ")} `;
export const weighty = (words: readonly string[]): string[] =>
  [...new Set(words)].filter((word) => !STOP_STEMS.has(word));

/** "Postgres" for "PostgreSQL", and a word with a slip in it. */
const isLike = (a: string, b: string): boolean =>
  Math.min(a.length, b.length) >= SHORTEST_SLIP &&
  a[0] === b[0] &&
  (a.startsWith(b) || b.startsWith(a) || distance(a, b) <= Math.max(a.length, b.length) / 4);

/** The words of a choice, spelled as the names spell them. "SSE" stands for "Server-sent events". */
function respelled(chosen: string, names: readonly (readonly string[])[]): string[] {
  const known = names.flat();
  const spelledOut = (word: string): readonly string[] | undefined =>
    names.find((name) => name.length > 2 && name.map((each) => each[0]).join("") === word);
  return wordsOfName(chosen).flatMap((word) =>
    known.includes(word) ? word : (spelledOut(word) ?? known.find((each) => isLike(word, each)) ?? word),
  );
}

export const isWordForWord = ({ name, wording = name }: Pick<Contender, "name" | "wording">, chosen: string): boolean =>
  [name, wording].some((own) => phrase(wordsOfName(own)) === phrase(wordsOfName(chosen)));

/** Whether the choice says all that the name does, or the name all that the choice does. "Kafka" is "Apache Kafka". */
export function isSpelledOut(name: string, chosenText: string): boolean {
  const own = wordsOfName(withoutRemarks(name));
  const chosen = respelled(chosenText, [own]);
  // "The video streams" are not "Redis Streams".
  const proper = respelled(chosenText.match(/\S*[\p{Lu}\d]\S*/gu)?.join(" ") ?? "", [own]);
  const hasLastName = PROPER_NAME.test(name) && proper.includes(own.at(-1) ?? "");
  return shareIn(own, chosen) === 1 || shareIn(chosen, own) === 1 || hasLastName;
}

interface Echo {
  /** The larger share that the name and the choice have of each other's words. */
  readonly share: number;
  readonly isShared: boolean;
  readonly score: number;
  /** The choice's words that no other candidate has, and whether they come as the name has them, or are most of such. */
  readonly telling: readonly string[];
  readonly isTellingPhrase: boolean;
}

function echoOf(name: string, chosen: readonly string[], others: readonly string[]): Echo {
  const words = wordsOfName(name);
  const [own, heard] = [weighty(words), weighty(chosen)];
  const [forth, back] = [shareIn(own, heard), shareIn(heard, own)];
  const unique = own.filter((word) => !others.includes(word));
  const telling = unique.filter((word) => heard.includes(word));
  const pairs = words.slice(1).map((word, at) => [words[at] as string, word]);
  const isHeard = (pair: string[]): boolean =>
    shareIn(pair, telling) > 0 && shareIn(pair, heard) === 1 && phrase(chosen).includes(phrase(pair));
  // Of two words, the half that counts is the "Redis" of "Redis Streams".
  const isHalf = forth === HALF && (own.length > 2 || (PROPER_NAME.test(name) && heard.includes(own[0] as string)));
  return {
    share: Math.max(forth, back),
    isShared: forth > HALF || back >= HALF || isHalf,
    // "X before Y" and "Y before X" have the same words, so order counts too.
    score: forth + back + Number(phrase(chosen).includes(phrase(words))),
    telling,
    isTellingPhrase: (telling.length > 1 && telling.length >= HALF * unique.length) || pairs.some(isHeard),
  };
}

/** A quotation is known to be of one of them, so it needs no word that tells them apart. */
export function winnersByWords(
  chosenText: string,
  all: readonly Contender[],
  isQuoted: boolean,
  title: string,
): Winners {
  const names = all.map(({ name }) => wordsOfName(name));
  const chosen = respelled(chosenText, names);
  const isClose = ({ isShared, telling, share }: Echo): boolean =>
    share > MOST || (isShared && (isQuoted || telling.length > 0));
  const isEchoed = ({ isShared, telling, isTellingPhrase }: Echo): boolean =>
    isTellingPhrase || (isShared && telling.length > 0);
  const echoes = all.map(({ name, wording = name }, at) => {
    const others = names.filter((_, place) => place !== at).flat();
    const [byName, byWording] = [echoOf(name, chosen, others), echoOf(wording, chosen, others)];
    return byWording.score > byName.score || (isClose(byWording) && !isClose(byName)) ? byWording : byName;
  });
  const best = Math.max(0, ...echoes.filter(isClose).map(({ score }) => score));
  const [, runnerUp = 0] = echoes.map(({ telling }) => telling.length).sort((a, b) => b - a);
  const isTold = (echo: Echo, name: string): boolean =>
    best > 0
      ? isClose(echo) && best - echo.score < TOO_CLOSE_TO_CALL
      : (weighty(chosen).length > 0 && isSpelledOut(name, chosenText)) ||
        echo.telling.length >= runnerUp + (isEchoed(echo) ? 2 : 3);
  // One word will do where the title has it too, or it is plainly a product's name.
  const isSpared = (echo: Echo, name: string): boolean =>
    isEchoed(echo) || shareIn(echo.telling, wordsOfName(`${title} ${name.match(COINED)?.join(" ") ?? ""}`)) > 0;
  return {
    told: all.filter(({ name }, at) => isTold(echoes[at] as Echo, name)),
    spared: all.filter(({ name }, at) => isSpared(echoes[at] as Echo, name)),
  };
}
