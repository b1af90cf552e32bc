import { adrFactsOf } from "../decisions/adr";
import { dateIn } from "../decisions/dates";
import { stemOf } from "../layout/paths";
import { declaredFolderOf, type DocumentKind, type Layout } from "../layout/rules";
import { blocksOf, headingTitle } from "../markdown/block-table";
import type { Content } from "../markdown/content";
import { frontMatterFields } from "../markdown/front-matter";
import { plainLabel } from "../markdown/plain-text";
import type { SourceFile } from "../tree";
import type { Description } from "./document";

const SEARCHED_FRONT_MATTER = ["summary", "description", "area", "tags"];

/** The first heading, unless that only opens a section, as "## Context" does. */
function titleHeadingOf(content: Content): string {
  const first = blocksOf(content).firstHeading();
  const title = first ? headingTitle(content, first) : "";
  return first?.detail === 1 || /^ADR\b/i.test(title) ? title : "";
}

/** A Markdown document's title, keywords and date, and an ADR's status as written. */
export function describe({ path, content }: SourceFile, kind: DocumentKind, layout: Layout): Description {
  const fields = frontMatterFields(content);
  const heading = titleHeadingOf(content);
  const title = plainLabel(fields.get("title") ?? "") || heading || stemOf(path);
  const searched = SEARCHED_FRONT_MATTER.map((key) => fields.get(key));
  const keywords = plainLabel((title === heading ? searched : [heading, ...searched]).join(" "));
  const dateInName = dateIn(stemOf(path));
  if (kind !== "adr") return { title, keywords, date: dateInName };

  const { status, date } = adrFactsOf(content);
  // log4brains defines a missing status as accepted.
  const unstated = declaredFolderOf(layout, path)?.tool === "log4brains" ? "accepted" : "unknown";
  return { title, keywords, date: date ?? dateInName, status: status ?? unstated };
}
