import { unlessEmpty } from "../../answers/budget";
import { groupBy } from "../../base/collections";
import { categoryOf, type Document } from "../../decisions/catalog/document";
import type { Decision } from "../../decisions/decision";
import { decisionAt, decisionsIn } from "../../decisions/decisions";
import { registerOf } from "../../decisions/links/register";
import type { Place } from "../../decisions/links/standing";
import type { Option } from "../../decisions/options/option";
import { isDead, isInForce } from "../../decisions/status";
import { clip } from "../../text/clipping";
import type { Workspace } from "../../tree";
import { exportedIn, lostIn } from "../export";
import type { PageData, PageDecision, PageFile, PageOption, PagePlace } from "./page-data";
import { affirmedIn } from "./spoken-for";

/** An option is shown once, with the innermost decision that holds it. */
function ownerOf({ start }: Option, document: Document): Decision | undefined {
  const { passages, blocks } = document.outline;
  const passage = passages[blocks.indexAt(start)];
  return passage && decisionAt(document, passage);
}

const shown = (options: readonly Option[]): readonly PageOption[] | undefined =>
  unlessEmpty(options.map(({ name, verdict, reason, start }) => ({ name, verdict, reason, line: start })));

function fileOf(document: Document): PageFile {
  const { repoName: repo, path, title, date } = document;
  const options = shown(lostIn(document).options.filter((option) => !ownerOf(option, document)));
  return { repo, path, title: clip(title), kind: categoryOf(document), date, options };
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
    const { document, id, title, statement, date, parent, written } = decision;
    const { status = "unknown", supersededBy, amendedBy, note } = register.standingOf(decision);
    // A rejected decision is its own only option, which its status says already.
    const options = written.status === "rejected" ? [] : decision.options;
    return {
      file: files.numberOf(document),
      line: decision.start,
      anchor,
      id,
      title,
      statement,
      affirmed: affirmedIn(`${title}\n${statement}`),
      status,
      holds: isInForce(status) ? "yes" : isDead(status) ? "no" : "not yet",
      date,
      feature: decision.featureId,
      note,
      parent: parent && indexes.get(parent),
      supersededBy: supersededBy && placeOf(supersededBy),
      amendedBy: unlessEmpty(amendedBy.map(placeOf)),
      options: shown(options.filter((option) => ownerOf(option, document)?.parent !== decision)),
    };
  }

  const decisions = documents.flatMap((document) => {
    const own = decisionsIn(document);
    const anchors = anchorsOf(own);
    return own.map((decision, index) => decisionOf(decision, anchors[index] ?? ""));
  });
  return { day: workspace.now.slice(0, 10), files: [...files.numbers.keys()].map(fileOf), decisions, warningCount };
}
