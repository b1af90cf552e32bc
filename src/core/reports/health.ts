import { type Catalog, hasLore } from "../catalog/catalog";
import type { Document } from "../catalog/document";
import { groupBy, sum } from "../collections";
import { conventionOf } from "../drafts/conventions";
import type { DocumentKind } from "../layout/rules";
import type { UnreachableRepo } from "../tree";
import type { Finding } from "./finding";

const NAMED_SKIPS = 10;

const LAYOUT_NAMES: Partial<Record<DocumentKind, string>> = {
  "decision-log": "decision logs",
  delta: "feature deltas",
  evolution: "evolution documents",
  architecture: "architecture documents",
};

/** The layouts that a repo uses, in words. */
export function layoutsOf({ tree: { layout }, documents }: Catalog): string[] {
  const nameOf = (document: Document): string | undefined => {
    if (document.kind === "adr") return `${conventionOf(document, layout).name} ADRs`;
    if (document.kind === "memory") return layout.format ? undefined : "lumem memory";
    return document.kind === "conventions" ? document.path : LAYOUT_NAMES[document.kind];
  };
  return [...new Set([layout.format, ...documents.map(nameOf)].flatMap((name) => name ?? []))];
}

/** One line on what a repo holds. */
export function summaryOf(catalog: Catalog): string {
  const { features, adrs, documents } = catalog;
  const bytes = sum(documents.map(({ content }) => content.bytes.length));
  return `${features.length} features, ${adrs.length} ADRs, ${documents.length} documents, ${bytes} bytes; layouts: ${layoutsOf(catalog).join(", ") || "none"}`;
}

export const unreachableFinding = ({ name, docPath, reason }: UnreachableRepo): Finding => ({
  rule: "repo-unreachable",
  severity: "error",
  repo_name: name,
  message: `${name}: its doc-path ${docPath} ${reason}.`,
  fix: "Clone the repo there, or correct or remove its entry in the config.",
});

export function healthOf(catalog: Catalog): Finding[] {
  const { tree, skipped, withheld } = catalog;
  const note = (rule: string, message: string, fix: string): Finding => ({
    rule,
    severity: "note",
    repo_name: tree.name,
    message: `${tree.name}: ${message}`,
    fix,
  });
  const skips = [...groupBy(skipped, ({ reason }) => reason)].map(([reason, own]) => {
    const more = own.length > NAMED_SKIPS ? ` and ${own.length - NAMED_SKIPS} more` : "";
    const names = own
      .slice(0, NAMED_SKIPS)
      .map(({ path }) => path)
      .join(", ");
    return note(
      "skipped",
      `skipped ${names}${more}: it ${reason}.`,
      'Mend or remove it, or add it to "exclude" in the config.',
    );
  });
  const empty = note(
    "no-decisions",
    "it has no feature, ADR, CLAUDE.md or AGENTS.md.",
    'Check its doc-path, or record a first decision with "lore-mcp draft".',
  );
  const hidden = note(
    "withheld",
    `${withheld} cards are withheld, as their privacy_level is above ${tree.reader.trustLevel} or unreadable.`,
    'To show more, raise "trust-level" on this entry in the config.',
  );
  return [
    {
      rule: "repo",
      severity: "info",
      repo_name: tree.name,
      message: `${tree.name}: reachable; ${summaryOf(catalog)}.`,
    },
    ...(hasLore(catalog) ? [] : [empty]),
    ...skips,
    ...(withheld > 0 ? [hidden] : []),
  ];
}
