import { groupBy } from "../base/collections";
import { memo } from "../base/memo";
import { clip } from "../base/strings";
import { tokensIn } from "../document/text/tokens";
import type { Workspace } from "../document/tree";
import { type Decision, decisionsIn } from "../extract/decisions/decisions";
import { categoryOf, type Document } from "../extract/document";
import { optionsIn } from "../extract/lost-options";
import type { Option } from "../extract/options/option";
import { affirmedIn } from "../language/denial";
import { isDead, isInForce } from "../language/statuses";
import { unlessEmpty } from "../present/budget";
import type { Place } from "../register/links";
import { registerOf } from "../register/register";
import { unitOf } from "../register/unit";
import { exportedIn } from "./export";
import type { PageData, PageDecision, PageFile, PageOption, PagePlace } from "./page-data";

const optionsOf = memo((document: Document) => groupBy(optionsIn(document).options, ({ owner }) => owner));

const shown = (options: readonly Option[] = []): readonly PageOption[] | undefined =>
  unlessEmpty(options.map(({ name, verdict, reason, start }) => ({ name, verdict, reason, line: start })));

function fileOf(document: Document): PageFile {
  const { repoName: repo, path, title, date } = document;
  const options = shown(optionsOf(document).get(undefined));
  return { repo, path, title: clip(title), kind: categoryOf(document), date, options };
}

function affirmedPartOf(text: string): string | undefined {
  const affirmed = affirmedIn(text);
  return tokensIn(affirmed).length < tokensIn(text).length ? affirmed : undefined;
}

/** An id outlives the edits that move a line, so a link uses it wherever the file has it once. */
function anchorsOf(decisions: readonly Decision[]): string[] {
  const namesakes = groupBy(decisions, ({ id, form }) => form !== "record" && id);
  return decisions.map(({ form, id, start }) => {
    if (form === "record") return "";
    return id && namesakes.get(id)?.length === 1 ? `@${id}` : `:${start}`;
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
      anchor,
      id,
      title,
      statement,
      affirmed: affirmedPartOf(`${title}. ${statement}`),
      status,
      holds: isInForce(status) ? "yes" : isDead(status) ? "no" : "not yet",
      date,
      feature: decision.featureId,
      note,
      parent: parent && indexes.get(parent),
      supersededBy: supersededBy && placeOf(supersededBy),
      amendedBy: unlessEmpty(amendedBy.map(placeOf)),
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
