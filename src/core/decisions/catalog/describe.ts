import { inlineOf } from "../../formats/declared";
import type { Outline } from "../../formats/outline";
import { stemOf } from "../../layout/paths";
import type { Placement } from "../../layout/placement";
import { head, oneLine } from "../../text/clipping";
import { dateIn } from "../dates";
import type { Description, OutlinedFile } from "./document";

const FIELD_CHARS = 1000;
const SEARCHED_FRONT_MATTER = ["summary", "description", "area", "tags"];

/** The first heading, unless that only opens a section, as "## Context" does. */
function titleHeadingOf(outline: Outline): string {
  const { title = "", level } = outline.firstHeading ?? {};
  return level === 1 || /^\[?(?:ADR|RFC)(?![a-z])/i.test(title) ? title : "";
}

/** A document's title, keywords and date. Every document is asked for these, so its body is not read. */
export function describe({ path, outline }: OutlinedFile, { recordName }: Placement): Description {
  const { fields } = outline;
  const declared = (key: string): string => {
    const value = fields.get(key);
    return value ? oneLine(inlineOf(outline, head(value, FIELD_CHARS)).text) : "";
  };
  const heading = titleHeadingOf(outline);
  const title = declared("title") || heading || (recordName ?? stemOf(path));
  const keywords = oneLine([title === heading ? "" : heading, ...SEARCHED_FRONT_MATTER.map(declared)].join(" "));
  return { title, keywords, date: dateIn(stemOf(path)) ?? dateIn(declared("date")) };
}
