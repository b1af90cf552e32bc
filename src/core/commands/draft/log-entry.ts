import { groupBy } from "../../base/collections";
import type { Catalog } from "../../decisions/catalog/catalog";
import type { Decision } from "../../decisions/decision";
import { directoryOf } from "../../decisions/links/directory";
import { MARKDOWN_EXTENSION } from "../../layout/paths";
import { nextId } from "./destination";
import { MARKDOWN_SYNTAX } from "./syntax";

/** The entries of the log that a new decision belongs in: that of the one it replaces, or of a repo with no records. */
export function logFor(catalog: Catalog, replaced: Decision | undefined): readonly Decision[] {
  const repoWide = directoryOf(catalog).all.filter(({ featureId }) => featureId === undefined);
  const hasRecords = repoWide.some(({ form }) => form === "record") || catalog.tree.layout.declaredFolders.length > 0;
  if (replaced ? replaced.form === "record" : hasRecords) return [];
  const logs = groupBy(repoWide, ({ document }) => document);
  return (replaced ? logs.get(replaced.document) : [...logs.values()].sort((a, b) => b.length - a.length)[0]) ?? [];
}

/** The heading and fields of a log's next entry. Undefined for a log that does not give each a Markdown heading. */
export function entryOpening(
  log: readonly Decision[],
  { title, date, replaced }: { title: string; date: string; replaced: Decision | undefined },
): { lines: (string | undefined)[]; level: number; name: string } | undefined {
  const { id, passages: [heading] = [], document } = log.at(-1) ?? {};
  if (heading?.kind !== "heading" || !MARKDOWN_EXTENSION.test(document?.path ?? "")) return undefined;
  const { level } = heading.section;
  const isNumbered = id !== undefined && /\d/.test(id);
  const name = isNumbered ? nextId(id, log).id : date;
  const fields = ["- **Status:** Accepted", `- **Date:** ${date}`, replaced?.id && `- **Supersedes:** ${replaced.id}`];
  return {
    lines: [MARKDOWN_SYNTAX.heading(`${name}${isNumbered ? " —" : ":"} ${title}`, level), "", ...fields],
    level,
    name,
  };
}
