import { plainLabel } from "../../formats/markdown/plain-text";
import type { Outline } from "../../formats/outline";
import { stemOf } from "../../layout/paths";
import { declaredFolderOf, type DocumentKind, type Layout } from "../../layout/rules";
import { dateIn } from "../dates";
import { adrFactsOf } from "../records/facts";
import type { Description, OutlinedFile } from "./document";

const SEARCHED_FRONT_MATTER = ["summary", "description", "area", "tags"];

/** The first heading, unless that only opens a section, as "## Context" does. */
function titleHeadingOf(outline: Outline): string {
  const { title = "", level } = outline.firstHeading ?? {};
  return level === 1 || /^ADR\b/i.test(title) ? title : "";
}

/** A Markdown document's title, keywords and date, and an ADR's status as written. */
export function describe({ path, outline }: OutlinedFile, kind: DocumentKind, layout: Layout): Description {
  const fields = outline.fields;
  const heading = titleHeadingOf(outline);
  const title = plainLabel(fields.get("title") ?? "") || heading || stemOf(path);
  const searched = SEARCHED_FRONT_MATTER.map((key) => fields.get(key));
  const keywords = plainLabel((title === heading ? searched : [heading, ...searched]).join(" "));
  const dateInName = dateIn(stemOf(path));
  if (kind !== "adr") return { title, keywords, date: dateInName };

  const { status, date } = adrFactsOf(outline);
  // log4brains defines a missing status as accepted.
  const unstated = declaredFolderOf(layout, path)?.tool === "log4brains" ? "accepted" : "unknown";
  return { title, keywords, date: date ?? dateInName, status: status ?? unstated };
}
