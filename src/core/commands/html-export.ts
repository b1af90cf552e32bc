import { groupBy } from "../base/collections";
import { memo } from "../base/memo";
import { clip } from "../base/strings";
import type { Inline } from "../document/formats/format";
import { headerOf, markerOf } from "../document/navigation";
import type { Passage } from "../document/outline";
import type { Workspace } from "../document/tree";
import { type Decision, decisionsIn } from "../extract/decisions/decisions";
import { categoryOf, type Document } from "../extract/document";
import { type LostOption, optionsIn } from "../extract/lost-options";
import { isDead, isInForce } from "../language/statuses";
import { unlessEmpty } from "../present/budget";
import { permalinkTo } from "../present/permalink";
import { standingChoicesOf } from "../present/topics/topics";
import { type Catalog, catalogOf } from "../register/catalog/catalog";
import { recordsCitedIn } from "../register/directory";
import type { Place } from "../register/links";
import { registerOf } from "../register/register";
import { unitOf } from "../register/unit";
import { exportedIn } from "./export";
import type { PageBlock, PageData, PageDecision, PageFile, PageOption, PagePlace, PageText } from "./page-data";

const optionsOf = memo((document: Document) => groupBy(optionsIn(document).options, ({ owner }) => owner));

const shown = (options: readonly LostOption[] = []): readonly PageOption[] | undefined =>
  unlessEmpty(
    options.map((option) => {
      const { name, verdict, reason, start, document } = option;
      return { name, verdict, reason, line: start, url: permalinkTo(document, option) };
    }),
  );

/** A line break is kept only where a nested item or a field begins. */
function textOf({ text, marks }: Inline, isCode: boolean): PageText {
  const opensLine = (at: number): boolean =>
    isCode || /^\n?- /.test(text.slice(at, at + 3)) || marks.some((mark) => mark.kind === "strong" && mark.at === at);
  return [
    text.replace(/\n/g, (_, at: number) => (opensLine(at + 1) ? "\n" : " ")),
    ...marks.flatMap(({ kind, at, end }) => (kind === "link" || kind === "image" ? [] : [[kind, at, end] as const])),
  ];
}

function blockOf(passage: Passage): PageBlock[] {
  const { kind, start: line, cells, isTooLong, text, marks } = passage;
  if (kind === "html") return [];
  const texts = cells.length > 0 ? cells : [{ text: isTooLong ? `${text} …` : text, marks, lead: undefined }];
  const isNumbered = kind === "item" && /\d/.test(markerOf(passage));
  return [{ kind: isNumbered ? "step" : kind, line, cells: texts.map((each) => textOf(each, kind === "code")) }];
}

function fileOf(document: Document): PageFile {
  const { repoName: repo, path, title, date } = document;
  const options = shown(optionsOf(document).get(undefined));
  // A row is read under its table's header.
  const own = decisionsIn(document).flatMap(({ passages }) => [
    ...passages.slice(0, 1).flatMap((first) => headerOf(first) ?? []),
    ...passages,
  ]);
  const blocks = [...new Set(own)].sort((a, b) => a.start - b.start).flatMap(blockOf);
  return { repo, path, title: clip(title), kind: categoryOf(document), date, options, blocks };
}

/** Each record, once for every other document that cites it. */
const citationsIn = (catalog: Catalog): Decision[] =>
  catalog.documents.flatMap((document) =>
    [...new Set(recordsCitedIn(document, catalog))].filter((cited) => cited.document !== document),
  );

/** An id outlives the edits that move a line, so a link uses it wherever the file has it once. */
function anchorsOf(decisions: readonly Decision[]): string[] {
  const byId = groupBy(decisions, ({ id, form }) => form !== "record" && id);
  return decisions.map(({ form, id, start }) => {
    if (form === "record") return "";
    return id && byId.get(id)?.length === 1 ? `@${id}` : `:${start}`;
  });
}

/** Numbers each item when it is first met. */
function numbering<Item>(first: readonly Item[]): { numbers: Map<Item, number>; numberOf: (item: Item) => number } {
  const numbers = new Map(first.map((item, index) => [item, index]));
  return { numbers, numberOf: (item) => numbers.get(item) ?? numbers.set(item, numbers.size).size - 1 };
}

/** Every decision in view, for the page. */
export function registerData(workspace: Workspace, warningCount: number): PageData {
  const register = registerOf(workspace);
  const documents = exportedIn(workspace);
  // A change may be told in a file that bears no decision itself.
  const files = numbering(documents);
  const indexes = new Map(documents.flatMap((each) => decisionsIn(each)).map((decision, index) => [decision, index]));
  const catalogs = workspace.repos.map(catalogOf);
  const citations = groupBy(catalogs.flatMap(citationsIn), (cited) => cited);
  const choices = new Set(catalogs.flatMap((catalog) => standingChoicesOf(catalog, register)));
  const placeOf = ({ document, line, decision }: Place): PagePlace => ({
    file: files.numberOf(document),
    line,
    decision: decision && indexes.get(decision),
  });

  function decisionOf(decision: Decision, anchor: string): PageDecision {
    const { date } = register.datingOf(unitOf(decision));
    const { document, id, title, statement, parent, written } = decision;
    const { status = "unknown", supersededBy, amendedBy, note } = register.standingOf(decision);
    // A rejected decision is its own only option, which its status says already.
    const options = written.status === "rejected" ? [] : optionsOf(document).get(decision);
    return {
      file: files.numberOf(document),
      line: decision.start,
      endLine: decision.end,
      url: permalinkTo(document, decision),
      anchor,
      id,
      title,
      statement,
      status,
      holds: isInForce(status) ? "yes" : isDead(status) ? "no" : "not yet",
      date,
      feature: decision.featureId,
      note,
      parent: parent && indexes.get(parent),
      supersededBy: supersededBy && placeOf(supersededBy),
      amendedBy: unlessEmpty(amendedBy.map(placeOf)),
      later: unlessEmpty(parent ? [] : register.laterOf(decision).flatMap(({ record }) => indexes.get(record) ?? [])),
      cited: citations.get(decision)?.length,
      isStandingChoice: choices.has(decision) || undefined,
      options: shown(options),
    };
  }

  const decisions = documents.flatMap((document) => {
    const own = decisionsIn(document);
    const anchors = anchorsOf(own);
    return own.map((decision, index) => decisionOf(decision, anchors[index] ?? ""));
  });
  return { day: workspace.now.slice(0, 10), files: [...files.numbers.keys()].map(fileOf), decisions, warningCount };
}

/** A script or a style sheet, with its SHA-256 in base64. */
export interface Asset {
  readonly text: string;
  readonly hash: string;
}

/** The whole page. The browser runs only these two assets, and may fetch nothing. */
export function registerHtml(data: PageData, script: Asset, style: Asset): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${script.hash}'`,
    `style-src 'sha256-${style.hash}'`,
    // The empty icon, without which a browser asks the host for one.
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  // Without "<", no text can end the element or open a comment in it.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Decision register</title>
<link rel="icon" href="data:,">
<style>${style.text}</style>
</head>
<body>
<noscript>This page needs JavaScript. <code>lore-mcp export --json</code> gives the same decisions as data.</noscript>
<script type="application/json" id="data">${json}</script>
<script>${script.text}</script>
</body>
</html>`;
}
