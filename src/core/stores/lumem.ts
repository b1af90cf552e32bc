import type { Entry } from "../catalog/document";
import { stemOf } from "../layout/paths";
import { textOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";
import { clip, plainLabel } from "../markdown/plain-text";
import type { Skip } from "../tree";
import type { StoreReader } from "./reading";

const FACT = /^[-*] \[(\d{4}-\d\d-\d\d)\] (.*)/s;

function skipOf(path: string, [first, ...others]: readonly number[]): Skip | undefined {
  if (first === undefined) return undefined;
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  return { path: `${path}:${first}${more}`, reason: 'is not a fact of the form "- [YYYY-MM-DD] text"' };
}

/** Each list item is a fact: `- [2026-03-02] Prices are whole cents.` */
export const readLumem: StoreReader = ({ path, content }) => {
  const entries: Entry[] = [];
  const malformedLines: number[] = [];
  for (const { start, end } of outlineOf(content).passages.filter(({ kind }) => kind === "item")) {
    const [, date, text = ""] = FACT.exec(textOf(content, { start, end })) ?? [];
    const title = clip(plainLabel(text));
    if (title) entries.push({ start, end, date, title });
    else malformedLines.push(start);
  }
  return {
    description: entries.length > 0 ? { title: `lumem ${stemOf(path)} memory`, keywords: "", entries } : undefined,
    skip: skipOf(path, malformedLines),
  };
};
