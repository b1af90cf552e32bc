import { Kind } from "../../kernels";
import { type Content, lineOf, type LineRange, textOf } from "../text/content";
import { type Block, BlockTable, BlockWriter } from "./blocks";

/** Some generators put all free text into `text` fences, so as not to have to escape it. There a fence is prose. */

const TEXT_FENCE = /^(?:`{3,}|~{3,})text *$/;
const CLOSER = /^ {0,3}(?:`{3,}|~{3,}) *$/;
const SAMPLE_BYTES = 2000;
/** A drawing, aligned columns, a prompt, code, or a sample of a document. */
const NOT_PROSE = /[\u2500-\u25ff]|[-=]{3}|\+-|\S {3,}\S|^ *(?:[$|]|\W{0,4}status\W{0,2}:)|[{}] *$/im;
const SENTENCE = /\p{L} \p{L}.{0,80}[.!?]\s*$|。|(?:\p{L}{2,30},? ){4}/mu;
/** What a generator writes round the fences: "None.", or "Status: Accepted". */
const LABEL_OR_WORD = /^(?:[^.:\n]{1,40}:\S{0,2} .*|\S*)$/;
const BULLET = /^(?:[-*+]|\d{1,9}[.)]) /;

const insideOf = (content: Content, { start, end }: LineRange): LineRange => ({
  start: start + 1,
  end: end > start && CLOSER.test(lineOf(content, end)) ? end - 1 : end,
});

/** What a `text` fence begins with, where that may be prose. */
function proseIn(content: Content, block: Block): string | undefined {
  if (block.kind !== "code" || !TEXT_FENCE.test(textOf(content, { start: block.start, end: block.start }, 40)))
    return undefined;
  const sample = textOf(content, insideOf(content, block), SAMPLE_BYTES);
  return NOT_PROSE.test(sample) ? undefined : sample;
}

function isFreeText(content: Content, block: Block): boolean {
  if (block.kind !== "paragraph" && block.kind !== "item" && block.kind !== "quote") return false;
  const lines = textOf(content, block, SAMPLE_BYTES).trimEnd().split("\n");
  return lines.some((line) => !LABEL_OR_WORD.test(line) && (block.kind !== "item" || line.endsWith(".")));
}

/** Whether the sections that open with fenced sentences outnumber the passages of prose outside fences. */
function isWrittenInFences(content: Content, table: BlockTable): boolean {
  let lead = 0;
  for (let index = 1; index < table.length; index++) {
    if (table.kindAt(index) !== Kind.Code || table.kindAt(index - 1) !== Kind.Heading) continue;
    if (SENTENCE.test(proseIn(content, table.at(index)) ?? "")) lead++;
  }
  for (let index = 0; index < table.length && lead > 0; index++) if (isFreeText(content, table.at(index))) lead--;
  return lead > 0;
}

/** Each line is a passage, unless it is indented or carries on a sentence. The fences are passages that no one sees. */
function addFence(writer: BlockWriter, content: Content, fence: LineRange): void {
  const inside = insideOf(content, fence);
  const lines = textOf(content, inside).split("\n");
  const runsOn = (at: number): boolean =>
    /^\s+\S/.test(lines[at] ?? "") || (/^\p{Ll}/u.test(lines[at] ?? "") && !/[.!?]$/.test(lines[at - 1] ?? ""));
  writer.add(Kind.Html, { start: fence.start, end: fence.start });
  for (let at = 0; at < lines.length; at++) {
    const [line = "", start] = [lines[at], inside.start + at];
    if (line.trim() === "") continue;
    while (runsOn(at + 1)) at++;
    writer.add(BULLET.test(line) ? Kind.Item : Kind.Paragraph, { start, end: inside.start + at });
  }
  if (inside.end < fence.end) writer.add(Kind.Html, { start: fence.end, end: fence.end });
}

/** The rows of a block table, with the `text` fences opened up if the document is written in them. */
export function withFencedProse(cells: Int32Array, content: Content): Int32Array {
  const table = new BlockTable(cells);
  if (!isWrittenInFences(content, table)) return cells;
  const writer = new BlockWriter();
  for (let index = 0; index < table.length; index++) {
    const block = table.at(index);
    if (proseIn(content, block) !== undefined) addFence(writer, content, block);
    else writer.add(table.kindAt(index), block, block.detail);
  }
  return writer.cells;
}
