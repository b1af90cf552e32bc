import { plainLabel } from "../../formats/markdown/plain-text";
import { trailOf } from "../../formats/navigation";
import type { Outline, Section } from "../../formats/outline";
import { folderOf, stemOf } from "../../layout/paths";
import { clip } from "../../text/clipping";
import { textOf } from "../../text/content";
import type { Entry } from "../catalog/document";
import { dateIn } from "../dates";
import type { StoreReader } from "./store-reader";

const LIST_MARKER = /^\s*(?:[-*]|\d+\.)(?: \[[ x]\])?(?: |$)/;
/** What a new vault holds after its bullets: nothing, a label with no value, and the two that initialising fills. */
const TEMPLATE_TEXTS = [/^$/, /^\*\*[^*]*\*\*:?$/, /^\*\*(?:name|last updated):?\*\*/i];

const isTemplateLine = (line: string): boolean =>
  TEMPLATE_TEXTS.some((text) => text.test(line.replace(LIST_MARKER, "").trim()));

function entryOf(outline: Outline, section: Section): Entry[] {
  const statement = section.passages
    .filter(({ kind }) => kind !== "heading" && kind !== "html")
    .map((passage) => textOf(outline, passage))
    .find((text) => !text.split("\n").every(isTemplateLine));
  if (statement === undefined) return [];
  const dates = trailOf(section).map(({ title }) => dateIn(title));
  const title = clip(plainLabel(statement.replace(LIST_MARKER, "")));
  return [{ start: section.start, end: section.end, date: dates.find(Boolean), title }];
}

/** Each section with something in it is an entry, dated by its heading. */
export const readLuminaVault: StoreReader = ({ path, outline }) => {
  const entries = outline.sections.flatMap((section) => entryOf(outline, section));
  const subproject = folderOf(path);
  const title = subproject ? `${subproject}: ${stemOf(path)}` : stemOf(path);
  return entries.length > 0 ? { description: { title, keywords: "", entries } } : {};
};
