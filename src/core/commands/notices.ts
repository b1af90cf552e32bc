import { DOCUMENT_EXTENSION, stemOf } from "../document/layout/paths";
import type { Layout } from "../document/layout/placement";
import { classify, sampleFolderOf } from "../document/layout/rules";
import { isTemplate } from "../document/layout/record-paths";
import { isInForce } from "../language/statuses";
import { largestPassing } from "../present/budget";
import { type PointerView } from "../present/matches";
import { type PointView, type TouchView } from "../present/plan-page";
import { isConflict } from "../search/plan/check";
import type { PlanAnswer } from "../tools/resolve-plan";
import { checkoutRemark, quotedLine } from "./brief";
import { STATEMENT_CHARS, type GoverningView } from "./governors";

/** What is said unasked of an edit or a plan. It states facts and quotes the documents; it gives no orders. */

const CHARS = { ofAnEdit: 800, ofAPlan: 3000, statement: STATEMENT_CHARS, path: 120, point: 120 };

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
  const heading = `lore-mcp: decisions that cover or name ${edited}, in force by this repo's documents, and quoted from them:`;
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
    ? `; a later record is ${quotedLine(newer.title, CHARS.point)}${citing({ ...newer, repo_name: touch.repo_name, start_line: newer.line }, hearer)}`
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
