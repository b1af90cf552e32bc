import { memo } from "../../base/memo";
import { asWords, pattern } from "../../base/pattern";
import { clip, newlinesIn } from "../../base/strings";
import { filledIn, withoutStruck } from "../../document/formats/format";
import { DOCUMENT_EXTENSION, folderOf, foldersAbove, formatNameOf, resolvePath } from "../../document/layout/paths";
import type { Passage } from "../../document/outline";
import { lineOf } from "../../document/text/content";
import { recordOf } from "../../extract/decisions/decisions";
import { bearsDecisions, type Document } from "../../extract/document";
import { anyWord } from "../../language/lexicon";
import { mentionsIn } from "../../language/mentions";
import { decodeLink } from "../../language/references";
import type { Catalog } from "../../register/catalog/catalog";
import { citedIn } from "../../register/directory";
import type { Register } from "../../register/register";
import { type Breach, labelFor, type Linted, type LintRule } from "./rule";

/** "Replace a cache entry" and "never use deprecated APIs" do not say so. */
const SAYS_IT_IS_PAST = pattern`no longer|formerly|super[sc]ed|replac(?:ed|ing|ement)|${asWords(anyWord("supersedes", "supersededBy", "amends", "amendedBy", "overturned", "withdrawn", "amended"))}|deprecated(?! (?!by|in|since|and)[a-z]+s\b)`;

function staleCitationsIn(passage: Passage, document: Document, { catalog, register }: Linted): Breach[] {
  const { text: written, marks } = withoutStruck(passage);
  const blocks = marks.filter(({ kind, at, end }) => kind === "code" && written.slice(at, end).includes("\n"));
  const text = filledIn(written, blocks, " ");
  const lines = new Map(
    mentionsIn(text, marks)
      .flatMap(({ record, at, owner, ownerAfter }) => {
        const cited = record && !owner?.isSure && !ownerAfter?.isSure ? citedIn(catalog, record, document) : undefined;
        return cited ? [[cited, passage.start + newlinesIn(text.slice(0, at))] as const] : [];
      })
      .reverse(),
  );
  if (lines.size === 0 || SAYS_IT_IS_PAST.test(text)) return [];
  return [...lines].flatMap(([cited, line]) => {
    const successor = register.currentSuccessorOf(cited)?.decision;
    if (register.standingOf(cited).status !== "superseded" || (successor && lines.has(successor))) return [];
    const by = successor ? ` by ${labelFor(successor)}` : "";
    return { document, line, message: `It cites ${labelFor(cited)}, which is superseded${by}.` };
  });
}

/** Agents obey CLAUDE.md and AGENTS.md, so a dead decision there lives on. */
export const supersededCitation: LintRule = {
  name: "cites-superseded",
  severity: "error",
  check: (linted) =>
    linted.catalog.documents
      .filter(({ kind }) => kind === "conventions")
      .flatMap((document) =>
        document.outline.passages.flatMap((each) => (each.isProse ? staleCitationsIn(each, document, linted) : [])),
      ),
};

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
  const isMarkdown = formatNameOf(document.path) === "markdown";
  // Antora follows a link from some folder above, and an agent from the repo's root.
  const bases = formatNameOf(document.path) === "asciidoc" ? foldersAbove(document.path) : [""];
  return document.outline.passages.flatMap((passage) =>
    (passage.isProse ? withoutStruck(passage).marks : []).flatMap(({ kind, at, target = "" }) => {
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
function isHistory(document: Document, { isOver }: Register): boolean {
  const record = recordOf(document);
  return record ? isOver(record) : document.featureId !== undefined;
}

export const deadLink: LintRule = {
  name: "dead-link",
  severity: "error",
  paths: (catalog) => linksOf(catalog).flatMap(({ path, others }) => [path, folderOf(path), ...others]),
  check: ({ catalog, register, present }) =>
    linksOf(catalog).flatMap(({ document, line, written, path, others }) => {
      if ([path, ...others].some((each) => present.has(each))) return [];
      // Obsidian finds a page by its name, in any folder.
      const isWikiLink = lineOf(document.outline, line).includes(`[[${written}`);
      if (isWikiLink && catalog.documents.some((each) => each.path.endsWith(`/${written}`))) return [];
      const breach = { document, line, message: `It links to ${clip(written, LINK_CHARS)}, which does not exist.` };
      if (DOCUMENT_EXTENSION.test(path))
        return isHistory(document, register) ? { ...breach, severity: "note" } : breach;
      // Code and pictures may be generated, or left out of a checkout of the docs alone.
      return present.has(folderOf(path)) ? { ...breach, severity: "note" } : [];
    }),
};
