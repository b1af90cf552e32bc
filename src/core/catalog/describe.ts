import { adrFactsOf } from "../decisions/adr";
import { dateIn } from "../decisions/dates";
import { stemOf } from "../layout/paths";
import { declaredFolderOf, type DocumentKind, type Layout } from "../layout/rules";
import { frontMatterFields } from "../markdown/front-matter";
import { outlineOf } from "../markdown/outline";
import { head, plainText } from "../markdown/plain-text";
import type { SourceFile } from "../tree";
import type { Description } from "./document";

const SEARCHED_FRONT_MATTER = ["summary", "description", "area", "tags"];
const LABEL_CHARS = 1000;

/** A Markdown document's title, keywords and date, and an ADR's status as written. */
export function describe({ path, content }: SourceFile, kind: DocumentKind, layout: Layout): Description {
  const fields = frontMatterFields(content);
  const first = outlineOf(content).sections.find(({ level }) => level > 0);
  const heading = first && (first.level === 1 || /^ADR\b/i.test(first.title)) ? first.title : "";
  const declaredTitle = plainText(head(fields.get("title") ?? "", LABEL_CHARS));
  const title = declaredTitle || heading || stemOf(path);
  const keywords = [title === heading ? "" : heading, ...SEARCHED_FRONT_MATTER.map((key) => fields.get(key) ?? "")];
  const described = { title, keywords: head(keywords.join(" "), LABEL_CHARS), date: dateIn(stemOf(path)) };
  if (kind !== "adr") return described;

  const { status, date } = adrFactsOf(content);
  const unstated = declaredFolderOf(layout, path)?.tool === "log4brains" ? "accepted" : "unknown";
  return { ...described, date: date ?? described.date, status: status ?? unstated };
}
