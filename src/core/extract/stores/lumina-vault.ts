import { anyOf, pattern } from "../../base/pattern";
import { clip, oneLine } from "../../base/strings";
import { folderOf, stemOf } from "../../document/layout/paths";
import { trailOf } from "../../document/navigation";
import type { Passage, Section } from "../../document/outline";
import { findDate } from "../../language/dates";
import type { Memory } from "../document";
import { OPENING_BYTES, type StoreReader } from "./store-reader";

const CHECKBOX = /^\[[ x]\](?: |$)/;
/** What a new vault holds after its bullets: nothing, a label with no value, and the two that initialising fills. */
const TEMPLATE_TEXT = /^[\s-]*$|^[^:\n]{1,40}:[\s-]*$|^(?:name|last updated):/i;
const DETAIL = anyOf`
  rationale, reasons?, why, because, context, rejected, alternatives?(?: considered)?, trade-?offs?, consequences?,
  impact, notes?, files?, status`;
/** These say more of the entry above them. */
const MORE_OF_AN_ENTRY = pattern`^${DETAIL}(?::|$)`;

const textIn = (passage: Passage): string => passage.opening(OPENING_BYTES).text.replace(CHECKBOX, "");

const saysSomething = (passage: Passage): boolean =>
  passage.kind !== "heading" && passage.kind !== "html" && !TEMPLATE_TEXT.test(textIn(passage));

/** The vault opens an entry's heading with its date. One further in is a part of what the heading says. */
function headingOf({ title }: Section): { date?: string; topic: string } {
  const found = findDate(title);
  if (!found || found.at > 1) return { topic: title };
  return { date: found.date, topic: title.slice(found.end).replace(/^[\])\s:·—–-]+/, "") };
}

/** Under a bare date, each bullet is a decision of its own. */
function listedIn(section: Section, said: readonly Passage[], date: string): Memory[] {
  const opens = (passage: Passage, place: number): boolean =>
    place === 0 || (passage.kind === "item" && !MORE_OF_AN_ENTRY.test(textIn(passage)));
  return said.filter(opens).map((passage, place, all) => ({
    start: place === 0 ? section.start : passage.start,
    end: section.outline.passages[(all[place + 1]?.index ?? 0) - 1]?.end ?? section.end,
    date,
    title: clip(oneLine(textIn(passage))),
  }));
}

function entriesOf(section: Section): Memory[] {
  const { start, end } = section;
  const date = trailOf(section)
    .map((each) => headingOf(each).date)
    .findLast(Boolean);
  const { topic } = headingOf(section);
  const said = section.passages.filter(saysSomething);
  if (date && topic === "") return listedIn(section, said, date);
  if (date && !MORE_OF_AN_ENTRY.test(topic)) return [{ start, end, date, title: clip(topic) }];
  return said[0] ? [{ start, end, date, title: clip(oneLine(textIn(said[0]))) }] : [];
}

export const readLuminaVault: StoreReader = ({ path, outline }) => {
  const entries = outline.sections.flatMap(entriesOf);
  const subproject = folderOf(path);
  const title = subproject ? `${subproject}: ${stemOf(path)}` : stemOf(path);
  return entries.length > 0 ? { description: { title, keywords: "", memories: entries } } : {};
};
