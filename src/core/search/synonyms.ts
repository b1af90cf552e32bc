import { groupBy } from "../base/collections";
import { memo } from "../base/memo";
import { tokensIn } from "../text/tokens";

export type SynonymGroups = readonly (readonly string[])[];

/** For a phrase's tokens, joined with commas, the other phrases of every group that holds it. */
export const thesaurusOf = memo((groups: SynonymGroups): Map<string, string[]> => {
  const members = groups.flatMap((group) => group.map((phrase) => ({ phrase, group })));
  const byKey = groupBy(members, ({ phrase }) => keyOf(phrase));
  return new Map(
    [...byKey].map(([key, own]) => [
      key,
      own.flatMap(({ phrase, group }) => group.filter((other) => other !== phrase)),
    ]),
  );
});

/** The same, from the name of a kind to its products. */
export const productsByKind = memo(
  (products: Readonly<Record<string, string>>): Map<string, string[]> =>
    new Map(
      Object.entries(products).flatMap(([kinds, names]) =>
        kinds.split(", ").map((kind) => [keyOf(kind), names.split(/,\s+/)]),
      ),
    ),
);

/** The symbols stay in the key, so that "c#" and "c++" do not share synonyms. */
export const keyOf = (phrase: string): string => tokensIn(phrase).join() + phrase.replace(/[^+#]/g, "");
