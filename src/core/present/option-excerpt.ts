import type { Outline } from "../document/outline";
import type { Option } from "../extract/options/option";
import { type Excerpt, ExcerptBuilder, isNearTheTop } from "./excerpt";

/** Enough words of a name or a reason to find it by. */
const WORDS_SOUGHT = 4;
const WORD = /[\p{L}\p{N}]{1,40}/gu;
const MARKUP = /[^\p{L}\p{N}]{1,12}/uy;

/** Where the words end, if they stand in a row from `at`; else -1. */
function endOf(words: readonly string[], written: string, at: number): number {
  for (const [index, word] of words.entries()) {
    if (index > 0) {
      MARKUP.lastIndex = at;
      if (!MARKUP.test(written)) return -1;
      at = MARKUP.lastIndex;
    }
    if (!written.startsWith(word, at)) return -1;
    at += word.length;
  }
  return at;
}

/** Where some plain words last begin in the file's own text, whatever markup lies between them; -1 when nowhere. */
function offsetOf(plain: string, written: string): number {
  const words = (plain.match(WORD) ?? []).slice(0, WORDS_SOUGHT);
  const [first] = words;
  if (first === undefined) return -1;
  let last = -1;
  // A pattern made of the words would take milliseconds to compile, for each option.
  for (let at = written.indexOf(first); at >= 0;) {
    const end = endOf(words, written, at);
    if (end >= 0) last = at;
    at = written.indexOf(first, Math.max(end, at + 1));
  }
  return last;
}

/** The option and why it lost, within `room` characters. */
export function optionExcerpt(outline: Outline, option: Option, room: number): Excerpt {
  const { name, reason, inProse } = option;
  const builder = new ExcerptBuilder(outline, room);
  const { blocks, passages } = outline;
  const [first, ...rest] = builder.add(option)
    ? []
    : passages.slice(blocks.indexAt(option.start), blocks.indexAt(option.end) + 1);
  const arguing = rest.find(({ text }) => offsetOf(reason, text) >= 0) ?? rest[0];
  const focus = (text: string): number => {
    const [named, argued] = [inProse ? Math.max(0, offsetOf(name, text)) : 0, offsetOf(reason, text)];
    return argued > named && isNearTheTop(argued, room) ? argued : named;
  };
  if (first && arguing) {
    builder.addAround(first, room / 2);
    builder.addAround({ start: arguing.start, end: option.end }, room, (text) => Math.max(0, offsetOf(reason, text)));
  } else builder.addAround(option, room, focus);
  return builder.build();
}
