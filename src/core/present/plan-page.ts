import { clip } from "../base/strings";
import type { Passage } from "../document/outline";
import type { Status } from "../language/statuses";
import type { Register } from "../register/register";
import { hitsInText } from "../search/hits";
import type { Evidence } from "../search/plan/evidence";
import { openingTokensOf } from "../search/plan/precedents";
import type { PlanVerdict } from "../search/plan/verdict";
import type { Weighing } from "../search/plan/weighing";
import type { Query } from "../search/query";
import { type Excerpt, ExcerptBuilder, focusOn } from "./excerpt";
import { optionExcerpt } from "./snippets";

/** A plan's points with their evidence, as a caller sees them. */

export interface EvidenceView {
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
  readonly snippet: string;
}

export interface PointView {
  readonly line: number;
  readonly text: string;
  readonly verdict: PlanVerdict;
  readonly evidence: readonly EvidenceView[];
}

export interface JudgedPoint extends Weighing {
  readonly verdict: PlanVerdict;
  readonly evidence: readonly Evidence[];
}

const TEXT_CHARS = 160;
/** The room of the first snippet, and of each later one. */
const [FIRST_CHARS, LATER_CHARS] = [420, 300];
const MOST_WEIGHED = 40;

/** Of the passages that state a decision, the first; and the one that has most of the point, if that is another. */
function choiceExcerpt(builder: ExcerptBuilder, choicePassages: readonly Passage[], query: Query): Excerpt {
  const prose = choicePassages.filter(({ isProse, kind }) => isProse && kind !== "heading").slice(0, MOST_WEIGHED);
  const termsIn = (passage: Passage): number =>
    new Set(hitsInText(query, "", openingTokensOf([passage], Infinity)).flatMap(({ form }) => form.terms)).size;
  const [first = choicePassages[0]] = prose;
  const [best] = prose.map((passage) => ({ passage, terms: termsIn(passage) })).sort((a, b) => b.terms - a.terms);
  if (first && best && best.passage !== first) {
    builder.addAround(first, builder.remaining / 2);
    builder.addAround(best.passage, Infinity, focusOn(query));
  } else
    builder.addRun(
      choicePassages.slice(
        Math.max(
          0,
          choicePassages.findIndex((each) => each === first),
        ),
      ),
    );
  return builder.build();
}

function excerptOf(
  { document: { outline }, decision, option, line = 1 }: Evidence,
  query: Query,
  room: number,
): Excerpt {
  if (option) return optionExcerpt(outline, option, room);
  const choicePassages = decision?.choicePassages.length ? decision.choicePassages : decision?.passages;
  const told = outline.passages.slice(Math.max(0, outline.blocks.indexAt(line))).slice(0, 2);
  return choiceExcerpt(new ExcerptBuilder(outline, room), choicePassages ?? told, query);
}

/** `share` scales the room of its snippets, for a budget that would not hold even one point. */
export function pointView({ point, query, verdict, evidence }: JudgedPoint, register: Register, share = 1): PointView {
  const views = evidence.map((each, place): EvidenceView => {
    const { document, decision, option } = each;
    const { start_line, end_line, snippet } = excerptOf(each, query, share * (place === 0 ? FIRST_CHARS : LATER_CHARS));
    return {
      kind: option ? "rejected" : "decision",
      name: clip(option?.name ?? decision?.title ?? document.title),
      repo_name: document.repoName,
      source_file: document.path,
      start_line,
      end_line,
      status: (decision && register.standingOf(decision).status) ?? "unknown",
      verdict: option?.verdict === "rejected" ? undefined : option?.verdict,
      snippet,
    };
  });
  return { line: point.line, text: clip(point.text, TEXT_CHARS), verdict, evidence: views };
}
