import { stemOf } from "../layout/paths";
import { textOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";
import { clip, head, plainText } from "../markdown/plain-text";
import type { StoreReader } from "./reading";

const FACT = /^[-*] \[(\d{4}-\d\d-\d\d)\] +(\S.*)/s;

/** Each list item is a fact: `- [2026-03-02] Prices are whole cents.` */
export const readLumem: StoreReader = ({ path, content }) => {
  const items = outlineOf(content).passages.filter(({ kind }) => kind === "item");
  const facts = items.map((item) => ({ item, parts: FACT.exec(head(textOf(content, item), 1000)) }));
  const entries = facts.flatMap(({ item: { start, end }, parts }) =>
    parts ? { start, end, date: parts[1], title: clip(plainText(parts[2] ?? "")) } : [],
  );
  const malformed = facts.find(({ parts }) => !parts)?.item;
  const count = facts.length - entries.length;
  return {
    ...(entries.length > 0 && { description: { title: `lumem ${stemOf(path)} memory`, keywords: "", entries } }),
    skip: malformed && {
      path: `${path}:${malformed.start}${count > 1 ? ` (and ${count - 1} more)` : ""}`,
      reason: 'is not a fact of the form "- [YYYY-MM-DD] text"',
    },
  };
};
