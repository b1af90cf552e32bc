import { uniqueBy } from "../../base/collections";
import type { Passage } from "../../formats/outline";
import { areSameWords, wordsOfName } from "./names";
import type { Option } from "./option";

/** An option, and the passage in which it was found. */
export interface Mention {
  readonly option: Option;
  readonly passage: Passage;
}

interface Weighed extends Mention {
  readonly words: readonly string[];
  /** How much it says: the lines that it has to itself. */
  readonly lines: number;
}

/** A mention with no more lines than this may be a summary of a fuller one. */
const SUMMARY_LINES = 2;
/** Comparing with only the fullest mentions keeps the time linear. */
const MOST_COMPARED = 200;

function weighed({ option, passage }: Mention): Weighed {
  const sharesItsLines = option.inProse ?? passage.kind === "table-header";
  return {
    option,
    passage,
    words: wordsOfName(option.name),
    lines: sharesItsLines ? 0 : option.end - option.start + 1,
  };
}

function restates(mention: Weighed, fuller: Weighed): boolean {
  // What a record's title sets it against is one of its alternatives, in whatever words.
  if (mention.passage.index === 0 && mention.passage.kind === "heading" && mention.lines === 0) return fuller.lines > 0;
  // Neighbours in one list are different options, however alike their names.
  const isSummary =
    mention.lines === 0
      ? fuller.passage !== mention.passage || fuller.option.start !== mention.option.start
      : fuller.passage.section !== mention.passage.section &&
        mention.lines <= SUMMARY_LINES &&
        fuller.lines > SUMMARY_LINES;
  return isSummary && areSameWords(mention.words, fuller.words);
}

const isRejected = ({ option }: Mention): number => Number(option.verdict === "rejected");
const hasReason = ({ option }: Mention): number => Number(option.reason !== "");

/** One entry for each option, in the order of the file. MADR names each twice, and the fuller one has the reason. */
export function withoutRepeats(mentions: readonly Mention[]): Option[] {
  const fullestFirst = mentions
    .map(weighed)
    .sort((a, b) => isRejected(b) - isRejected(a) || b.lines - a.lines || hasReason(b) - hasReason(a));
  const kept: Weighed[] = [];
  for (const mention of uniqueBy(fullestFirst, ({ option }) => option.name.toLowerCase())) {
    if (!kept.slice(0, MOST_COMPARED).some((fuller) => restates(mention, fuller))) kept.push(mention);
  }
  return kept.map(({ option }) => option).sort((a, b) => a.start - b.start);
}
