import { memo } from "../../base/memo";
import { clip, oneLine } from "../../base/strings";
import { stemOf } from "../../document/layout/paths";
import type { Passage } from "../../document/outline";
import { tokensIn } from "../../document/text/tokens";
import type { Skip } from "../../document/tree";
import type { Memory } from "../document";
import { OPENING_BYTES, type StoreReader } from "./store-reader";

const FACT = /^\[(\d{4}-\d\d-\d\d)\] (.*)/s;

const visibleTokensOf = memo(({ text }: Passage) => new Set(tokensIn(text)));

/** Each fact ends in a comment on where it came from. */
const isBoilerplate = (passage: Passage, token: number): boolean =>
  !passage.isTooLong && !visibleTokensOf(passage).has(token);

function skipOf(path: string, [first, ...others]: readonly number[]): Skip | undefined {
  if (first === undefined) return undefined;
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  return { path: `${path}:${first}${more}`, reason: 'is not a fact of the form "- [YYYY-MM-DD] text"' };
}

/** Each list item is a fact: `- [2026-03-02] Prices are whole cents.` */
export const readLumem: StoreReader = ({ path, outline }) => {
  const entries: Memory[] = [];
  const malformedLines: number[] = [];
  for (const item of outline.passages.filter(({ kind }) => kind === "item")) {
    const [, date, text = ""] = FACT.exec(item.opening(OPENING_BYTES).text) ?? [];
    const title = clip(oneLine(text));
    if (title) entries.push({ start: item.start, end: item.end, date, title });
    else malformedLines.push(item.start);
  }
  return {
    description:
      entries.length > 0
        ? { title: `lumem ${stemOf(path)} memory`, keywords: "", memories: entries, isBoilerplate }
        : undefined,
    skip: skipOf(path, malformedLines),
  };
};
