import { matchesAny, pattern } from "../../base/pattern";
import { ANY_EXTENSION } from "../../document/layout/paths";
import { isRecordFile, type Placement } from "../../document/layout/placement";
import { type Content, wholeText } from "../../document/text/content";

const LONGEST_STUB = 1000;

const COMMENT = /<!--[^]*?-->/g;
const HEADING_OR_OPTION = /^(?:[#=]+ .*|([-=~^*#])\1{2,}|:[\w-]+:.*)$/;
const UNDERLINE = /^([-=~^*#])\1{2,}$/;
const POINTERS = [
  /^(?:\.\. (?:md)?include::|include::|--8<--|\{[!%] ?include)/,
  // An import in an agent's file, or a link that git checked out as text.
  pattern`^@?[\w./-]+\.${ANY_EXTENSION}$`,
  /^[->* ]{0,4}(?:please )?(?:see|read|refer to|follow|use)\b[^.]{0,60}[./]{0,6}\b(?:agents|claude|gemini)\.md\b(?:\]\([^)]*\))?[^.]{0,80}\.?$/i,
];

/** Whether a file is empty, or only stands in for another. What it points to is never followed. */
export function isStub(content: Content, placement: Placement): boolean {
  const { kind, feature } = placement;
  // Even an empty file shows that a feature went through its wave, and a store has its own rules.
  if (feature !== undefined || kind === "memory") return false;
  if (content.bytes.length > LONGEST_STUB) return false;
  const lines = wholeText(content)
    .replace(COMMENT, "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const body = lines.filter((line, at) => !HEADING_OR_OPTION.test(line) && !UNDERLINE.test(lines[at + 1] ?? ""));
  // An empty record still takes up its number, and an empty page can still be linked to.
  if (lines.length === 0) return !isRecordFile(placement) && kind !== "docs";
  return body.length > 0 && body.every((line) => matchesAny(POINTERS, line));
}
