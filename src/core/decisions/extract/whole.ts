import type { Outline, Passage } from "../../formats/outline";
import { isRecordFile } from "../../layout/placement";
import { clip } from "../../text/clipping";
import type { LineRange } from "../../text/content";
import type { Document, Entry } from "../catalog/document";
import { firstWordsOf, isUnfilled } from "../placeholders";
import { withoutAdrNumber } from "../records/titles";
import type { Found } from "./found";
import { numberedHeading, numberedPart } from "./headed-decisions";
import { LONGEST_STATEMENT, statementOf, withTopic } from "./statements";
import { bodyOf, markedIn } from "./stating";

/** Decisions that are told by where they lie: a record is its file, and a memory store knows its entries. */

const passagesWithin = ({ blocks, passages }: Outline, { start, end }: LineRange): Passage[] =>
  passages.slice(blocks.indexAt(start - 1) + 1, blocks.indexAt(end) + 1);

function memoryOf(outline: Outline, entry: Entry): Found {
  const passages = passagesWithin(outline, entry);
  const word: Found["word"] = () => ({ title: clip(entry.title), statement: statementOf(passages), stating: passages });
  return { form: "memory", start: entry.start, end: entry.end, passages, entry, word };
}

/** A Decision that is nothing but numbered parts is told by their headings. */
function partsNamedIn([heading, ...rest]: readonly Passage[]): string {
  const parts =
    rest[0]?.kind === "heading"
      ? rest.filter(({ kind, section }) => kind === "heading" && section.parent === heading?.section)
      : [];
  const titles = parts.flatMap(
    ({ section }) => (numberedHeading(section, false) ?? numberedPart(section))?.word().title ?? [],
  );
  return titles.length > 1 ? clip(titles.join("; "), LONGEST_STATEMENT) : "";
}

export function foundWhole({ title, outline, entries, placement }: Document): Found[] {
  if (entries) return entries.map((entry) => memoryOf(outline, entry));
  if (!isRecordFile(placement)) return [];
  const id = placement.recordId?.replace(/^(?:adr|rfc)/, (prefix) => prefix.toUpperCase());
  const word: Found["word"] = () => {
    const [name, stating] = [clip(withoutAdrNumber(title)), markedIn(outline.sections) ?? bodyOf(outline.sections)];
    const said = isUnfilled(firstWordsOf(stating)?.text ?? "") ? "" : partsNamedIn(stating) || statementOf(stating);
    return { title: name, statement: withTopic(name, said), stating };
  };
  const { passages } = outline;
  return [{ form: "record", id, start: 1, end: passages.at(-1)?.end ?? 1, passages, word }];
}
