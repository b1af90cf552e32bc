import type { Option } from "../decisions/options/option";
import type { Outline } from "../formats/outline";
import { type Excerpt, ExcerptBuilder } from "./excerpt";

/** Enough words of a name or a reason to find it by. */
const WORDS_SOUGHT = 4;

/** Where some plain words begin in the file's own text, whatever markup lies between them; -1 when they are not there. */
function placeOf(plain: string, written: string): number {
  const words = (plain.match(/[\p{L}\p{N}]{1,40}/gu) ?? []).slice(0, WORDS_SOUGHT);
  const matches = words.length > 0 ? [...written.matchAll(new RegExp(words.join("[^\\p{L}\\p{N}]{1,12}"), "gu"))] : [];
  return matches.at(-1)?.index ?? -1;
}

/** The option and why it lost, within `room` characters. */
export function optionExcerpt(outline: Outline, option: Option, room: number): Excerpt {
  const { name, reason, inProse } = option;
  const builder = new ExcerptBuilder(outline, room);
  const { blocks, passages } = outline;
  const [first, ...rest] = builder.add(option)
    ? []
    : passages.slice(blocks.indexAt(option.start), blocks.indexAt(option.end) + 1);
  const arguing = rest.find(({ text }) => placeOf(reason, text) >= 0) ?? rest[0];
  if (first && arguing) {
    builder.addAround(first, room / 2);
    builder.addAround({ start: arguing.start, end: option.end }, room, (text) => Math.max(0, placeOf(reason, text)));
  } else builder.addAround(option, room, (text) => (inProse ? Math.max(0, placeOf(name, text)) : 0));
  return builder.build();
}
