import type { Outline, Passage } from "../../formats/outline";
import { clip } from "../../text/clipping";
import type { LineRange } from "../../text/content";
import { lineCount } from "../../text/content";
import type { Document, Entry } from "../catalog/document";
import { withoutAdrNumber } from "../records/facts";
import type { Found } from "./found";
import { statingIn } from "./stating";
import { statementOf } from "./wording";

/** Decisions that are told by where they lie: a record is its file, and a memory store knows its entries. */

const passagesWithin = ({ blocks, passages }: Outline, { start, end }: LineRange): Passage[] =>
  passages.slice(blocks.indexAt(start - 1) + 1, blocks.indexAt(end) + 1);

function memoryOf(outline: Outline, entry: Entry): Found {
  const passages = passagesWithin(outline, entry);
  const word: Found["word"] = () => ({ title: clip(entry.title), statement: statementOf(passages), stating: passages });
  return { form: "memory", start: entry.start, end: entry.end, passages, entry, word };
}

export function foundWhole({ kind, title, outline, entries }: Document): Found[] {
  if (entries) return entries.map((entry) => memoryOf(outline, entry));
  if (kind !== "adr") return [];
  const word: Found["word"] = () => {
    const stating = statingIn(outline.sections);
    return { title: clip(withoutAdrNumber(title)), statement: statementOf(stating), stating };
  };
  return [{ form: "record", start: 1, end: Math.max(1, lineCount(outline)), passages: outline.passages, word }];
}
