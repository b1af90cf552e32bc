import type { Entry } from "../catalog/document";
import { dateIn } from "../decisions/dates";
import { folderOf, stemOf } from "../layout/paths";
import { type Content, textOf } from "../markdown/content";
import { outlineOf, type Passage, type Section, trailOf } from "../markdown/outline";
import { clip, head, plainText } from "../markdown/plain-text";
import type { StoreReader } from "./reading";

// What a new vault holds: bare bullets, labels with no value, and the two labels that initialising fills.
const TEMPLATE_LINE = /^(?:[-*]|\d+\.)?(?: \[ \])?(?: ?\*\*(?:(?:name|last updated):?\*\*.*|[^*]*\*\*:?))?$/i;

const saysSomething = (content: Content, passage: Passage): boolean =>
  passage.kind !== "heading" &&
  passage.kind !== "html" &&
  textOf(content, passage)
    .split("\n")
    .some((line) => !TEMPLATE_LINE.test(line.trim()));

function entryOf(content: Content, section: Section): Entry[] {
  const first = section.passages.find((passage) => saysSomething(content, passage));
  if (!first) return [];
  const date = trailOf(section)
    .map(({ title }) => dateIn(title))
    .find(Boolean);
  const title = clip(plainText(head(textOf(content, first), 1000).replace(/^\s*[-*] /, "")));
  return [{ start: section.start, end: section.end, date, title }];
}

/** Each section with something in it is an entry, dated by its heading. */
export const readLuminaVault: StoreReader = ({ path, content }) => {
  const entries = outlineOf(content).sections.flatMap((section) => entryOf(content, section));
  const title = [folderOf(path), stemOf(path)].filter(Boolean).join(": ");
  return entries.length > 0 ? { description: { title, keywords: "", entries } } : {};
};
