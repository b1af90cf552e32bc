import { uniqueBy } from "../../base/collections";
import { LIMITS } from "../../base/limits";
import { head } from "../../base/strings";
import { passageAtLine } from "../../document/navigation";
import { overlaps } from "../../document/text/content";
import { Decision, isTurnedDown } from "../../extract/decisions/decisions";
import type { Document } from "../../extract/document";
import { type LostOption, optionsIn } from "../../extract/lost-options";
import type { Register } from "../../register/register";
import { isSameDecision } from "../../register/sameness";
import { coverageOf } from "../bm25";
import { assuranceOf, namesAllThatIsKnown } from "../confidence";
import { hitsInText } from "../hits";
import { meaningOf } from "../meaning/meaning";
import type { Compare } from "../meaning/vectors";
import { bestFirst, order } from "../order";
import { isRetoldOption } from "../rejected-paths";
import { retrieve } from "../retrieve";
import { inquire, type Inquiry, scoreAll } from "../search";
import type { Conflict } from "./conflicts";
import type { Grounds } from "./grounds";
import type { Point } from "./points";

/** Chooses the few places that a caller must read to judge a point, by the same search as a concern's. */

/** An option, else a decision, else the line that tells of a successor. */
export interface Evidence {
  readonly document: Document;
  readonly decision?: Decision | undefined;
  readonly option?: LostOption | undefined;
  /** The index of the passage that has most of the point. */
  readonly focus?: number | undefined;
}

const MOST_EVIDENCE = 3;
const [CANDIDATES_READ, PASSAGES_READ] = [20, 60];
/** Below a concern's bar of 0, since a point has many words that no decision needs. */
const LEAST_ASSURANCE = -1.5;
/** An option's score is the sum of three shares, each from 0 to 1. With this much, it goes before the decision. */
const STRONG_OPTION = 1.5;
/** A second option must have this share of the first one's score. */
const CLOSE_SHARE = 0.7;

/** What holds in its place: the decision that turned an option down, or a dead decision's successor. */
function rivalOf({ document, decision, option }: Evidence, register: Register): Evidence[] {
  if (option) return decision && !isTurnedDown(decision) ? [{ document, decision }] : [];
  const next = decision && register.currentSuccessorOf(decision);
  return next
    ? [{ ...next, focus: next.decision ? undefined : passageAtLine(next.document.outline, next.line).index }]
    : [];
}

function repeats(a: Evidence, b: Evidence): boolean {
  if (a.option && b.option) return a.option === b.option || isRetoldOption(a.option, b.option);
  return (
    !a.option &&
    !b.option &&
    a.decision !== undefined &&
    b.decision !== undefined &&
    isSameDecision(a.decision, b.decision)
  );
}

interface ScoredOption extends Evidence {
  readonly score: number;
}

/** By how much of the point their lines have, how much their names have, and how near their documents are to the plan. */
function optionsFor({ scoredPassages, query, importance }: Inquiry, { nearnessOf, register }: Grounds): ScoredOption[] {
  const best = scoredPassages[0]?.promise ?? 0;
  const options = scoredPassages.slice(0, PASSAGES_READ).flatMap(({ found: { document }, passage, promise }) =>
    optionsIn(document)
      .options.filter((option) => passage >= 0 && overlaps(option, document.outline.blocks.at(passage)))
      .map((option) => {
        const inName = coverageOf(importance.shares, hitsInText(query, option.name));
        // The rest of a paragraph is seldom about an option that one sentence turns down.
        const inLines = promise / best / (option.inProse && inName === 0 ? 2 : 1);
        return { document, decision: option.owner, option, score: inLines + inName + nearnessOf(document) };
      }),
  );
  // One that lost in a decision which no longer holds has nothing against it now.
  const isLifted = ({ decision }: Evidence): boolean => !isTurnedDown(decision) && register.isOver(decision);
  return uniqueBy(options.sort(bestFirst), ({ option }) => option).filter((each) => !isLifted(each));
}

export function evidenceFor(
  point: Point,
  conflict: Conflict | undefined,
  grounds: Grounds,
  compare?: Compare,
): Evidence[] {
  // In a plan, quotes ask for no exact phrase.
  const concern = head(point.text, LIMITS.concernChars).replace(/["“”]|\[redacted\]/g, " ");
  const { workspace, documents, register } = grounds;
  const inquiry = inquire(workspace, { concern }, documents);
  const { candidates } = retrieve(inquiry.scoredPassages, CANDIDATES_READ);
  const isRelated = candidates.some(
    (each) => each.decision && (assuranceOf(inquiry, each) > LEAST_ASSURANCE || namesAllThatIsKnown(inquiry, each)),
  );
  if (!conflict && !isRelated) return [];

  const scored = scoreAll(
    inquiry,
    candidates.filter(({ decision }) => decision && !isTurnedDown(decision)),
  );
  const [best, next] = order(compare ? meaningOf(inquiry, { concern }, compare).rescore(scored) : scored, register)
    .filter(({ document }) => documents.includes(document))
    .map(({ document, decision, candidate, passages }) => ({
      document,
      decision,
      focus: candidate?.focus ?? passages[0]?.index,
    }));
  const [first, second] = optionsFor(inquiry, grounds);
  const strong = first && first.score > STRONG_OPTION ? first : undefined;
  const close = first && second && second.score > CLOSE_SHARE * first.score ? second : undefined;
  const elsewhere = [best, next].find((each) => each?.document.repoName !== conflict?.document.repoName);
  // A successor ranks above what it replaced, which may be the very thing that the point follows.
  const dead = register.isOver(next?.decision) ? next : undefined;
  const wanted = conflict
    ? [conflict, ...rivalOf(conflict, register), elsewhere, strong]
    : [strong, best, dead, first ?? next, close];
  const kept: Evidence[] = [];
  for (const each of wanted)
    if (each && kept.length < MOST_EVIDENCE && !kept.some((one) => repeats(one, each))) kept.push(each);
  return kept;
}
