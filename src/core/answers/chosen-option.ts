import { pattern } from "../base/pattern";
import type { Decision } from "../decisions/decision";
import { bareHeading } from "../decisions/headings";
import { LABEL, OPTION_WORD } from "../decisions/options/labels";
import type { Passage } from "../formats/outline";
import { head } from "../text/clipping";
import { overlaps } from "../text/content";

/** A decision that is longer than this says for itself what was chosen. */
const TERSE = 400;
const NAMED_OPTION = pattern`\b${OPTION_WORD} ${LABEL}\b`;
const SAYS_WHAT_IT_IS = /^(?::| [—–(-])/;

/** "We chose Option B" tells nothing, so this gives what stands under that option's heading. */
export function chosenOption({ stating, passages, options }: Decision): readonly Passage[] {
  const said = stating.map(({ text }) => head(text, TERSE)).join("\n");
  const named = said.length < TERSE ? NAMED_OPTION.exec(said) : null;
  if (!named || SAYS_WHAT_IT_IS.test(said.slice(named.index + named[0].length))) return [];
  const headsIt = ({ kind, section }: Passage): boolean => {
    const label = kind === "heading" ? NAMED_OPTION.exec(bareHeading(section.title)) : null;
    return label?.index === 0 && label[0].toLowerCase() === named[0].toLowerCase();
  };
  const heading = passages.find(headsIt);
  return heading && !options.some((option) => overlaps(option, heading)) ? heading.section.passages : [];
}
