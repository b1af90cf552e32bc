import { LIMITS } from "../base/limits";
import { clip, head } from "../base/strings";
import { Passage } from "../document/outline";
import type { Decision } from "../extract/decisions/decisions";
import type { Status } from "../language/statuses";
import type { Register } from "../register/register";
import { unitOf } from "../register/unit";
import { isConflict, type JudgedPoint, type PlanVerdict } from "../search/plan/check";
import type { Evidence } from "../search/plan/evidence";
import type { Point } from "../search/plan/points";
import { queryOf } from "../search/query";
import { unlessEmpty } from "./budget";
import { type GitView, gitView, type LaterView, laterView, linesCited, type PlaceView, placeView } from "./citation";
import { type Excerpt, ExcerptBuilder, focusOn } from "./excerpt";
import { pointerView, rejectedBy } from "./matches";
import { optionExcerpt } from "./option-excerpt";

/** What a plan touches, and its points with their evidence, as a caller sees them. */

export interface TouchView extends GitView {
  readonly repo_name: string;
  readonly source_file: string;
  readonly start_line: number;
  readonly end_line: number;
  readonly title: string;
  readonly status: Status;
  readonly statement: string;
  readonly rejected?: readonly string[] | undefined;
  readonly superseded_at?: PlaceView | undefined;
  /** Only the newer records whose title moves away from its choice or chooses a rival: those that are merely alike are touches themselves. */
  readonly later?: readonly LaterView[] | undefined;
}

export interface EvidenceView extends GitView {
  readonly kind: "decision" | "rejected";
  /** The option, or the decision's title. */
  readonly name: string;
  readonly repo_name: string;
  readonly source_file: string;
  readonly start_line: number;
  readonly end_line: number;
  readonly status: Status;
  /** Given for an option that was only put off. */
  readonly verdict?: "deferred" | "out_of_scope" | undefined;
  /** Empty where the response has quoted the place already, under the point on the line `quoted_under`. */
  readonly snippet: string;
  readonly quoted_under?: number | undefined;
}

export interface PointView {
  readonly line: number;
  readonly text: string;
  readonly verdict: PlanVerdict;
  readonly evidence: readonly EvidenceView[];
}

const TEXT_CHARS = 120;
/** The room of the first snippet, and of each later one. */
const [FIRST_CHARS, LATER_CHARS] = [220, 160];
const STATEMENT_CHARS = 140;

export function touchView(decision: Decision, register: Register, isNearest: boolean): TouchView {
  const { status = "unknown", supersededBy } = register.standingOf(decision);
  const pointer = pointerView(unitOf(decision), register);
  return {
    ...pointer,
    ...gitView(decision.document, isNearest ? linesCited(pointer) : undefined),
    status,
    statement: clip(decision.statement, STATEMENT_CHARS),
    rejected: unlessEmpty(rejectedBy(decision)),
    superseded_at: supersededBy && placeView(supersededBy),
    later: laterView(decision, register, ({ relation }) => relation !== "alike"),
  };
}

/** Of the passages that state a decision, the first; and the one that has most of the point, if that is another. */
function excerptOf({ document: { outline }, decision, option, focus }: Evidence, point: Point, room: number): Excerpt {
  if (option) return optionExcerpt(outline, option, room);
  const builder = new ExcerptBuilder(outline, room);
  const stating = decision?.choicePassages.length
    ? decision.choicePassages
    : (decision?.passages ?? outline.passages.slice(focus, (focus ?? 0) + 2));
  const from = Math.max(
    0,
    stating.findIndex(({ isProse, kind }) => isProse && kind !== "heading"),
  );
  const best = stating.slice(from + 1).find(({ index, kind }) => index === focus && kind !== "heading");
  if (!best) builder.addRun(stating.slice(from));
  else {
    builder.addAround(stating[from] as Passage, room / 2);
    builder.addAround(best, Infinity, focusOn(queryOf(head(point.text, LIMITS.concernChars))));
  }
  return builder.build();
}

export function pointView({ point, verdict, evidence }: JudgedPoint, register: Register): PointView {
  const views = evidence.map((each, place): EvidenceView => {
    const { document, decision, option } = each;
    const { start_line, end_line, snippet } = excerptOf(each, point, place === 0 ? FIRST_CHARS : LATER_CHARS);
    return {
      kind: option ? "rejected" : "decision",
      name: clip(option?.name ?? decision?.title ?? document.title),
      repo_name: document.repoName,
      source_file: document.path,
      start_line,
      end_line,
      status: (decision && register.standingOf(decision).status) ?? "unknown",
      verdict: option?.verdict === "rejected" ? undefined : option?.verdict,
      ...gitView(document, place === 0 && isConflict(verdict) ? linesCited({ start_line, end_line }) : undefined),
      snippet,
    };
  });
  return { line: point.line, text: clip(point.text, TEXT_CHARS), verdict, evidence: views };
}

export const placeKeyOf = ({ repo_name, source_file, start_line }: EvidenceView): string =>
  `${repo_name}/${source_file}:${start_line}`;

export function quotingOnce(points: readonly PointView[]): PointView[] {
  const quotedUnder = new Map<string, number>();
  return points.map((point) => ({
    ...point,
    evidence: point.evidence.map((each) => {
      const quoted_under = quotedUnder.get(placeKeyOf(each));
      if (quoted_under === undefined) quotedUnder.set(placeKeyOf(each), point.line);
      return quoted_under === undefined ? each : { ...each, snippet: "", quoted_under };
    }),
  }));
}
