import { memo } from "../../base/memo";
import type { Catalog } from "../../decisions/catalog/catalog";
import { bearsDecisions, type Document } from "../../decisions/catalog/document";
import { recordOf } from "../../decisions/decisions";
import type { Register } from "../../decisions/links/register";
import { decodeLink } from "../../decisions/records/references";
import { isDead } from "../../decisions/status";
import { DOCUMENT_EXTENSION, folderOf, foldersAbove, MARKDOWN_EXTENSION, resolvePath } from "../../layout/paths";
import { clip, newlinesIn } from "../../text/clipping";
import type { LintRule } from "./rule";

/** A fragment, a query, or a line number as editors write it. */
const AFTER_THE_PATH = /(?:[#?]|:\d).*/s;
/** With a colon, it is a URL or a page of another Antora module; with an @, a mail address. */
const URL_OR_PLACEHOLDER = /[:{}<>$*]|@[^/]*$/;
/** A link with no extension, or to a page, may be to something that a site generator makes. */
const SOURCE_EXTENSION = /\.(?!html?$)[a-z]\w*$/i;
const LINK_CHARS = 200;

interface FileLink {
  readonly document: Document;
  readonly line: number;
  readonly written: string;
  readonly path: string;
  /** Where else it may lead. */
  readonly others: readonly string[];
}

function linksIn(document: Document): FileLink[] {
  const isMarkdown = MARKDOWN_EXTENSION.test(document.path);
  // Antora follows a link from some folder above, and an agent from the repo's root.
  const bases = document.path.endsWith(".adoc") ? foldersAbove(document.path) : [""];
  return document.outline.passages.flatMap((passage) =>
    (passage.isProse ? passage.marks : []).flatMap(({ kind, at, target = "" }) => {
      const written = decodeLink(target.replace(AFTER_THE_PATH, ""));
      // Other formats keep their images in a folder that the site's config names.
      if (!SOURCE_EXTENSION.test(written) || URL_OR_PLACEHOLDER.test(written) || (kind === "image" && !isMarkdown))
        return [];
      const path = resolvePath(folderOf(document.path), written);
      if (path === undefined) return [];
      const others = [`${path}.md`, ...bases.flatMap((base) => resolvePath(base, written) ?? [])];
      return { document, line: passage.start + newlinesIn(passage.text.slice(0, at)), written, path, others };
    }),
  );
}

// A memory's links are relative to wherever the agent was, not to its file.
const linksOf = memo(({ documents }: Catalog): FileLink[] =>
  documents.filter((document) => bearsDecisions(document) && document.kind !== "memory").flatMap(linksIn),
);

/** Nobody goes back to mend what only tells how things were. */
function isHistory(document: Document, { standingOf }: Register): boolean {
  const record = recordOf(document);
  return record ? isDead(standingOf(record).status) : document.featureId !== undefined;
}

export const deadLink: LintRule = {
  name: "dead-link",
  severity: "error",
  paths: (catalog) => linksOf(catalog).flatMap(({ path, others }) => [path, folderOf(path), ...others]),
  check: ({ catalog, register, present }) =>
    linksOf(catalog).flatMap(({ document, line, written, path, others }) => {
      if ([path, ...others].some((each) => present.has(each))) return [];
      const breach = { document, line, message: `It links to ${clip(written, LINK_CHARS)}, which does not exist.` };
      if (DOCUMENT_EXTENSION.test(path))
        return isHistory(document, register) ? { ...breach, severity: "note" } : breach;
      // Code and pictures may be generated, or left out of a checkout of the docs alone.
      return present.has(folderOf(path)) ? { ...breach, severity: "note" } : [];
    }),
};
