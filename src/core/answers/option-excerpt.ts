import type { Option } from "../decisions/options/option";
import type { Outline } from "../formats/outline";
import { overlaps, textOf } from "../text/content";
import { type Excerpt, ExcerptBuilder } from "./excerpt";

const GIVES_THE_REASON = /reject|ruled out|verdict|why not|^\W{0,6}(?:cons|bad)\b/im;

/** Where an option stands in a long line: the use of its longest word that is nearest to a word of rejection. */
function placeOf({ name, inProse }: Option, text: string): number {
  if (!inProse) return 0;
  const longestWord = name
    .split(/[^\p{L}\p{N}]+/u)
    .reduce((longest, word) => (word.length > longest.length ? word : longest));
  const cues = [...text.matchAll(new RegExp(GIVES_THE_REASON, "gi"))].map(({ index }) => index);
  const uses = cues.flatMap((cue) =>
    [text.lastIndexOf(longestWord, cue), text.indexOf(longestWord, cue)].map((at) => ({
      at,
      away: Math.abs(at - cue),
    })),
  );
  return (
    uses.filter(({ at }) => at >= 0).sort((a, b) => a.away - b.away)[0]?.at ?? Math.max(0, text.indexOf(longestWord))
  );
}

/** The option and why it lost, within `room` characters. */
export function optionExcerpt(outline: Outline, option: Option, room: number): Excerpt {
  const builder = new ExcerptBuilder(outline, room);
  const [first, ...rest] = builder.add(option) ? [] : outline.passages.filter((passage) => overlaps(passage, option));
  const reason = rest.find((passage) => GIVES_THE_REASON.test(textOf(outline, passage))) ?? rest[0];
  if (first && reason) {
    builder.addAround(first, room / 2);
    builder.addAround({ start: reason.start, end: option.end }, room, (text) =>
      Math.max(0, text.search(GIVES_THE_REASON)),
    );
  } else builder.addAround(option, room, (text) => placeOf(option, text));
  return builder.build();
}
