import { bearsDecisions, type Document } from "../../decisions/catalog/document";
import { decodeLink } from "../../decisions/records/references";
import { folderOf, MARKDOWN_EXTENSION, resolvePath } from "../../layout/paths";
import { clip } from "../../text/clipping";
import { proseOf } from "./prose";
import type { Breach, Exists, LintRule } from "./rule";

const LINK_FORMS = [
  /\]\(([^()<\s]{1,500})(?: "[^"]{0,200}")?\)/g, // [text](target "title")
  /\]\(<([^<>]{1,500})>/g, // [text](<target with spaces>)
  /^\[[^[\]^]+\]: +(\S{1,500})$/g, // [label]: target
];
const CODE_OR_COMMENT = /`[^`]*`|<!--[^<>]*-->/g;
/** A fragment, a query, or a line number as editors write it. */
const AFTER_THE_PATH = /(?:[#?]|:\d).*/;
const URL_OR_PLACEHOLDER = /^[a-z][a-z\d+.-]*:|[{}<>$*]/i;
/** A link with no extension, or to a page, may be to something that a site generator makes. */
const SOURCE_EXTENSION = /\.(?!html?$)[a-z]\w*$/i;
const LINK_CHARS = 200;

function linksIn(text: string): string[] {
  const prose = text.replace(CODE_OR_COMMENT, "");
  const targets = LINK_FORMS.flatMap((form) => [...prose.matchAll(form)]).map(([, target = ""]) => target);
  const paths = targets.map((target) => decodeLink(target.replace(AFTER_THE_PATH, "")));
  return paths.filter((path) => SOURCE_EXTENSION.test(path) && !URL_OR_PLACEHOLDER.test(path));
}

function breachesAt(document: Document, line: number, link: string, exists: Exists): Breach[] {
  const path = resolvePath(folderOf(document.path), link);
  if (path === undefined || exists(path) || exists(`${path}.md`)) return [];
  const breach = { document, line, message: `It links to ${clip(link, LINK_CHARS)}, which does not exist.` };
  if (MARKDOWN_EXTENSION.test(path)) return [breach];
  // Code and pictures may be generated, or left out of a checkout of the docs alone.
  return exists(folderOf(path)) ? [{ ...breach, severity: "note" }] : [];
}

function deadLinksIn(document: Document, exists: Exists): Breach[] {
  return proseOf(document.outline).flatMap(({ line, text }) =>
    linksIn(text).flatMap((link) => breachesAt(document, line, link, exists)),
  );
}

export const deadLink: LintRule = {
  name: "dead-link",
  severity: "error",
  check: ({ documents }, exists) =>
    documents
      // A memory's links are relative to wherever the agent was, not to its file.
      .filter((document) => bearsDecisions(document) && document.kind !== "memory")
      .flatMap((document) => deadLinksIn(document, exists)),
};
