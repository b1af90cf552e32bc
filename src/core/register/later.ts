import { memo } from "../base/memo";
import { anyOf, pattern } from "../base/pattern";
import { tokensIn } from "../document/text/tokens";
import { type Decision, recordOf } from "../extract/decisions/decisions";
import { affirmedIn } from "../language/denial";
import { PRODUCTS } from "../language/lexicon";
import type { Catalog } from "./catalog/catalog";
import { recordsCitedIn } from "./directory";
import { Likeness, profileOfDocument } from "./likeness";
import { isNewer } from "./recency";
import { tellingTokensIn } from "./sameness";

/** The newer records that the reader of a record should see. Most changes are never linked, so this only points. */

export interface Later {
  readonly record: Decision;
  /** By its title, it leaves behind what the older one chose, or chooses another product of that kind. */
  readonly relation: "movingAway" | "rival" | "alike";
}

/** Against a likeness, which lies between 0 and 1. */
const WORTH = { citation: 0.16, alike: 0, rival: 0.08, movingAway: 0.2, least: 0.17 };
/** Only so many of the likest are read for citations. */
const MOST_READ = 8;
const MOVES = pattern`\b${anyOf`migrat\w+, mov(?:e|ing), switch\w*, replac\w+, drop, remove, retire, stop`}\b`;

const TOP_CHARS = 400;
const MAY_MOVE = pattern`${MOVES.source}|\b(?:${PRODUCTS.flatMap(({ kinds }) => kinds)
  .join("|")
  .replaceAll(" ", ".")})s?\b`;

/** Whether a record's unread text may have such a title. */
export const mayMoveAway = (text: string): boolean => MAY_MOVE.test(text.slice(0, TOP_CHARS));

const spelled = (text: string): string => `,${tokensIn(text).join()},`;
const productKinds = memo((products: typeof PRODUCTS) => products.map(({ names }) => names.map(spelled)));

/** What a record's title is for, and what it only names. */
const stanceOf = memo(({ title }: Decision) => {
  const affirmed = affirmedIn(title);
  const [words, chosen] = [spelled(affirmed), tellingTokensIn(affirmed)];
  return {
    chosen,
    leftBehind: [...tellingTokensIn(title)].filter((token) => !chosen.has(token)),
    products: productKinds(PRODUCTS).map((names) => names.filter((name) => words.includes(name))),
  };
});

/** Whether the two choose different products of one kind, as Travis and Jenkins are. */
const areRivals = (older: Decision, newer: Decision): boolean =>
  stanceOf(older).products.some((names, kind) => {
    const others = names.length > 0 ? (stanceOf(newer).products[kind] as string[]) : [];
    return others.length > 0 && !others.some((name) => names.includes(name));
  });

const CHOOSING = "use adopt choose";

/** "Use Jenkins for CI" says no more than a product and its kind, so it leaves no job for another. */
const isForEveryJob = ({ title }: Decision): boolean =>
  PRODUCTS.some(
    ({ kinds, names }) =>
      kinds.some((kind) => spelled(title).includes(spelled(kind))) &&
      [...tellingTokensIn(title)].every((token) =>
        tokensIn(`${CHOOSING} ${kinds.join()} ${names.join()}`).includes(token),
      ),
  );

function movesAwayFrom(older: Decision, newer: Decision): boolean {
  if (!MOVES.test(newer.title)) return areRivals(older, newer) && isForEveryJob(newer);
  const [{ chosen }, { leftBehind }] = [stanceOf(older), stanceOf(newer)];
  return 2 * leftBehind.filter((token) => chosen.has(token)).length > leftBehind.length || areRivals(older, newer);
}

const likenessIn = memo(({ adrs }: Catalog) => new Likeness(adrs));

const laterIn = memo((catalog: Catalog) =>
  memo((older: Decision): Later[] => {
    const newer = catalog.adrs.flatMap((adr) => recordOf(adr) ?? []).filter((record) => isNewer(record, older));
    if (newer.length === 0) return [];
    const likenessTo = likenessIn(catalog).to(profileOfDocument(older.document));
    return newer
      .map((record) => {
        const relation: Later["relation"] = movesAwayFrom(older, record)
          ? "movingAway"
          : areRivals(older, record)
            ? "rival"
            : "alike";
        return { record, relation, worth: likenessTo(profileOfDocument(record.document)) + WORTH[relation] };
      })
      .sort((a, b) => b.worth - a.worth)
      .slice(0, MOST_READ)
      .map((each) =>
        recordsCitedIn(each.record.document, catalog).includes(older)
          ? { ...each, worth: each.worth + WORTH.citation }
          : each,
      )
      .filter(({ worth }) => worth >= WORTH.least)
      .sort((a, b) => b.worth - a.worth);
  }),
);

/** The likeliest first. Only a record, or a part of one, has any. */
export function laterThan(decision: Decision, catalog: Catalog): readonly Later[] {
  const record = decision.whole;
  return record.form === "record" ? laterIn(catalog)(record) : [];
}
