import type { Query } from "../search/query";
import { tokensIn } from "../text/tokens";
import type { Focus } from "./excerpt";

const RUN = /[\p{L}\p{N}\p{M}]{1,40}/gu;
/** In a text of megabytes, reading on for a rarer word is not worth its seconds. */
const ENOUGH_USES = 10_000;

/** Finds the word of the concern that a text uses least; a synonym or other word only when no word itself is there. */
export const focusOn =
  ({ forms, formsByFirstToken, terms }: Query): Focus =>
  (text) => {
    const uses = new Map(forms.map((form) => [form, { count: 0, at: 0 }]));
    // The last few words, since a text may be too long to hold all of its own.
    const recent: { token: number; at: number }[] = [];
    const longest = Math.max(...forms.map(({ tokens }) => tokens.length));
    let total = 0;
    const settle = (): void => {
      for (const form of formsByFirstToken.get(recent[0]?.token) ?? []) {
        const use = uses.get(form);
        if (!use || !form.tokens.every((token, offset) => recent[offset]?.token === token)) continue;
        if (use.count++ === 0) use.at = recent[0]?.at ?? 0;
        total++;
      }
      recent.shift();
    };
    for (const { 0: run, index } of text.matchAll(RUN)) {
      if (total >= ENOUGH_USES) break;
      for (const token of tokensIn(run)) if (recent.push({ token, at: index }) === longest) settle();
    }
    while (recent.length > 0) settle();
    const isSecondHand = ([
      {
        isSynonym,
        terms: [term = 0],
      },
    ]: [Query["forms"][number], unknown]): number => Number(isSynonym || term >= terms.length);
    const [rarest] = [...uses]
      .filter(([, { count }]) => count > 0)
      .sort((a, b) => isSecondHand(a) - isSecondHand(b) || a[1].count - b[1].count);
    return rarest?.[1].at ?? 0;
  };
