import { interleave, uniqueBy } from "../base/collections";
import { clip } from "../base/strings";
import { DOCUMENT_EXTENSION, stemOf } from "../document/layout/paths";
import type { Layout, Placement } from "../document/layout/placement";
import { classify, sampleFolderOf } from "../document/layout/rules";
import { isTemplate } from "../document/layout/record-paths";
import type { RepoTree, Workspace } from "../document/tree";
import { decisionsIn } from "../extract/decisions/decisions";
import { featuresOfAdr } from "../register/catalog/features";
import { isInForce } from "../language/statuses";
import { largestPassing } from "../present/budget";
import { gitView, linesCited } from "../present/citation";
import { type PointerView, pointerView } from "../present/matches";
import { type PointView, type TouchView } from "../present/plan-page";
import { catalogOf } from "../register/catalog/catalog";
import { idOf } from "../register/directory";
import { type Governor, governorsOf } from "../register/governing";
import { registerOf } from "../register/register";
import { isRetelling } from "../register/sameness";
import { isConflict } from "../search/plan/check";
import type { PlanAnswer } from "../tools/resolve-plan";
import { checkoutRemark, quotedLine } from "./brief";

/** What is said unasked of an edit or a plan. It states facts and quotes the documents; it gives no orders. */

const MOST_DECISIONS = 3;
const CHARS = { ofAnEdit: 800, ofAPlan: 3000, statement: 240, path: 120, point: 120 };

/** Of so many, a few may be dead or retell another. */
const MOST_WEIGHED = 8;

/** The likeliest decisions to tell of for some files, whatever their status. `isLoaded` tells the conventions files that the agent has anyway. */
export function governorsIn(
  tree: RepoTree,
  paths: readonly string[],
  { filesIn }: Workspace,
  isLoaded: (path: string) => boolean,
): Governor[] {
  const ofEach = paths.map((path) => governorsOf(path, catalogOf(tree), () => filesIn?.(tree.name) ?? []));
  const all = interleave(ofEach)
    .filter(
      ({ document: { kind, placement, path } }) => kind !== "conventions" || !isLoaded(placement.importedBy ?? path),
    )
    .sort((a, b) => a.breadth - b.breadth);
  return uniqueBy(all, ({ passages }) => passages).slice(0, MOST_WEIGHED);
}

/** The same decisions, in another reading of their repo. */
export const foundAgainIn = (tree: RepoTree, governors: readonly Governor[]): Governor[] =>
  governors.flatMap((each) => {
    const document = catalogOf(tree).documents.find(({ path }) => path === each.document.path);
    const decision =
      document &&
      decisionsIn(document).find(({ start, form }) => start === each.decision?.start && form === each.decision.form);
    return document && (decision ?? !each.decision) ? { ...each, document, decision } : [];
  });

/**
 * Whether a file may tell of a change to one of these. A whole record is changed only by a record, log or delta that
 * has its number or name. A single decision, or a part of a record, is also changed by whatever speaks of its feature.
 */
export function mayChange(
  governors: readonly Governor[],
): (text: string, path: string, kind: Placement["kind"]) => boolean {
  const testFor = (some: readonly Governor[]): ((text: string) => boolean) => {
    const names = some.flatMap(({ document, decision }) => [
      ...(decision?.form === "record" ? [] : decision?.parent ? featuresOfAdr(document) : [document.featureId]),
      document.placement.recordName,
    ]);
    const numbers = some.flatMap(({ decision }) =>
      decision && !(decision.featureId && decision.form === "single")
        ? (idOf(decision.parent ?? decision)?.number ?? [])
        : [],
    );
    // A number that is part of a date or a version is no id.
    const numbered = new RegExp(String.raw`(?<!\d[-.:]?)0*(?:${numbers.join("|") || "(?!)"})(?!\d|[-:]\d)`);
    return (text) => names.some((name) => name && text.includes(name)) || numbered.test(text);
  };
  const [ofAny, ofSingles] = [
    testFor(governors),
    testFor(governors.filter(({ decision }) => decision?.form !== "record")),
  ];
  return (text, path, kind) => {
    const test = ["adr", "decision-log", "delta"].includes(kind) ? ofAny : ofSingles;
    return test(path) || test(text);
  };
}

export interface GoverningView extends PointerView {
  readonly statement: string;
}

/** The first few of them that are in force. */
export function governingViews(governors: readonly Governor[], workspace: Workspace): GoverningView[] {
  const register = registerOf(workspace);
  const shown: Governor[] = [];
  for (const each of governors) {
    if (shown.length === MOST_DECISIONS) break;
    const isTold = shown.some(
      (other) => isRetelling(other, each) || (each.decision && other.decision?.statement === each.decision.statement),
    );
    if (!isTold && isInForce(each.decision && register.standingOf(each.decision).status)) shown.push(each);
  }
  return shown.map((unit) => {
    const pointer = pointerView(unit, register);
    const statement = unit.decision
      ? unit.decision.statement || unit.decision.title
      : (unit.passages.findLast(({ isProse }) => isProse)?.text ?? "");
    return { ...pointer, ...gitView(unit.document, linesCited(pointer)), statement: clip(statement, CHARS.statement) };
  });
}

const NAMED_A_DESIGN = /(?:^|[-_./ ])(?:designs?|plans?|proposals?|rfcs?)(?:$|[-_./ ])/i;

/** Whether a new file at this path sets out to decide something, so that it is worth checking as a plan. */
export function isRecordOrDesign(layout: Layout, path: string): boolean {
  if (!DOCUMENT_EXTENSION.test(path) || isTemplate(stemOf(path)) || sampleFolderOf(path) !== undefined) return false;
  const placement = classify(layout, path);
  const { kind = "docs", wave } = placement?.asRecord ?? placement ?? {};
  return (
    ["adr", "delta", "architecture"].includes(kind) ||
    wave === "design" ||
    (kind !== "conventions" && NAMED_A_DESIGN.test(path))
  );
}

/** Who is told, and what they have been told before. */
export interface Hearer {
  readonly repoName: string | undefined;
  readonly hasHeard: (text: string) => boolean;
}

type Cited = Pick<PointerView, "repo_name" | "source_file" | "start_line" | "checkout">;

/** It follows a closing quote, by which a transcript shows that it was in a notice. */
const citing = ({ repo_name, source_file, start_line, checkout }: Cited, { repoName }: Hearer): string =>
  ` (${quotedLine(`${repo_name === repoName ? "" : `${repo_name}/`}${source_file}`, Infinity).slice(1, -1)}:${start_line}${checkoutRemark(checkout)})`;

const isNews = (cited: Cited, hearer: Hearer): boolean => !hearer.hasHeard(`"${citing(cited, hearer)}`);

export function editNotice(paths: readonly string[], views: readonly GoverningView[], hearer: Hearer): string {
  const news = views.filter((view) => isNews(view, hearer));
  const edited = paths.length === 1 ? quotedLine(paths[0] ?? "", CHARS.path) : "the edited files";
  const heading = `lore-mcp: decisions in force that cover or name ${edited}, quoted from their documents:`;
  const textWith = (count: number, chars: number): string =>
    [
      heading,
      ...news.slice(0, count).map((view) => `- ${quotedLine(view.statement, chars)}${citing(view, hearer)}`),
    ].join("\n");
  const count = largestPassing(0, news.length, (each) => textWith(each, CHARS.statement / 3).length <= CHARS.ofAnEdit);
  const chars = largestPassing(1, CHARS.statement, (each) => textWith(count, each).length <= CHARS.ofAnEdit);
  return count > 0 ? textWith(count, chars) : "";
}

function conflictLine({ line, text, verdict, evidence: [ground] }: PointView, hearer: Hearer): string[] {
  const fact =
    verdict === "superseded" ? "follows a decision that no longer holds," : "proposes an option that was rejected,";
  const told =
    ground &&
    `${quotedLine(text, CHARS.point)} ${fact} ${quotedLine(ground.name, CHARS.point)}, at${citing(ground, hearer)}`;
  return told && !hearer.hasHeard(told) ? [`- Line ${line}: ${told}`] : [];
}

function touchLine(touch: TouchView, hearer: Hearer): string {
  const { statement, title, status, rejected, later: [newer] = [] } = touch;
  const since = newer
    ? `; a later record is ${quotedLine(newer.title, CHARS.point)}${citing({ ...touch, ...newer, start_line: newer.line }, hearer)}`
    : "";
  const lost = rejected ? `; it rejected ${rejected.map((name) => quotedLine(name, CHARS.point)).join(", ")}` : "";
  return `- ${quotedLine(statement || title, CHARS.statement)}${citing(touch, hearer)}${isInForce(status) ? "" : `, which is ${status}`}${lost}${since}`;
}

export function planNotice({ points, touches = [] }: PlanAnswer, hearer: Hearer): string {
  const conflicts = points.filter(({ verdict }) => isConflict(verdict)).flatMap((point) => conflictLine(point, hearer));
  const nearest = touches.filter((touch) => isNews(touch, hearer)).map((touch) => touchLine(touch, hearer));
  const under = (heading: string, lines: readonly string[]): string[] => (lines.length > 0 ? [heading, ...lines] : []);
  const textWith = (count: number): string =>
    [
      ...under("lore-mcp: points of this plan that conflict with earlier decisions:", conflicts.slice(0, count)),
      ...under(
        "lore-mcp: the decisions nearest to this plan, quoted from their documents:",
        nearest.slice(0, Math.max(0, count - conflicts.length)),
      ),
    ].join("\n");
  return textWith(
    largestPassing(0, conflicts.length + nearest.length, (count) => textWith(count).length <= CHARS.ofAPlan),
  );
}
