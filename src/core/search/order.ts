import { isRecordFile } from "../document/layout/placement";
import type { Passage } from "../document/outline";
import { bearsDecisions } from "../extract/document";
import { isInForce } from "../language/statuses";
import type { Place } from "../register/links";
import type { Register } from "../register/register";
import { authorityOf, isRetelling } from "../register/sameness";
import { type Unit, unitAt, unitOf } from "../register/unit";
import type { Candidate } from "./retrieve";
import { headingHitsOf, type Signals } from "./signals";
import fitted from "./weights.json";

/** Turns scored candidates into matches: one for each decision, those in force before those that are not. */

export interface Match extends Unit {
  /** Undefined where words did not find it: a successor of what they found, or a decision that governs a path. */
  readonly candidate: Candidate | undefined;
  /** The logarithm of its odds against the others, so that only a difference means anything. */
  readonly score: number;
  readonly restatements: readonly Unit[];
  /** Where it names the file that was asked about. */
  readonly namedIn?: Passage | undefined;
}

export interface ScoredCandidate {
  readonly candidate: Candidate;
  readonly score: number;
}

/** Taken from a decision that no longer holds, and for each better match from the same repo. */
const [DEAD, SAME_REPO] = [0.7, 0.12];
/** The one that is shown must itself answer nearly as well as the best of its restatements. */
const AUTHORITY_REACH = 1.5;
/** Only the leaders are read closely enough to be compared and to have their standing looked up. */
const LEADERS = 16;

export const bestFirst = (a: { score: number }, b: { score: number }): number => b.score - a.score;

export const weigh = (signals: Signals, weights: Signals = fitted.order): number =>
  Object.entries(weights).reduce((score, [name, weight]) => score + weight * (signals[name] ?? 0), 0);

export const matchOf = ({ candidate, score }: ScoredCandidate, restatements: readonly Unit[] = []): Match => ({
  document: candidate.document,
  decision: candidate.decision,
  passages: candidate.passages,
  candidate,
  score,
  restatements,
});

/** One status stands for all of a match. A plain passage has none of its own, so it takes the decision's. */
export function standAlike({ decision: a }: Unit, { decision: b }: Unit, register: Register): boolean {
  if (!a || !b) return true;
  const [own, other] = [register.standingOf(a).status, register.standingOf(b).status];
  return own === other || (isInForce(own) && isInForce(other));
}

function folded(leaders: readonly ScoredCandidate[], register: Register): Match[] {
  const groups: ScoredCandidate[][] = [];
  for (const scored of leaders) {
    const group = groups.find(
      ([first]) =>
        first &&
        isRetelling(first.candidate, scored.candidate) &&
        standAlike(first.candidate, scored.candidate, register),
    );
    if (group) group.push(scored);
    else groups.push([scored]);
  }
  return groups.map((group) => {
    const { score } = group[0] as ScoredCandidate;
    const near = group.filter((each) => each.score >= score - AUTHORITY_REACH);
    const { candidate } = near.sort(
      (a, b) => authorityOf(b.candidate) - authorityOf(a.candidate),
    )[0] as ScoredCandidate;
    const others = group.map((each) => each.candidate).filter(({ document }) => document !== candidate.document);
    return matchOf({ candidate, score }, others);
  });
}

function demoted(matches: readonly Match[], register: Register): Match[] {
  const better = new Map<string, number>();
  return matches.map((match) => {
    const { decision, document } = match;
    const crowd = better.get(document.repoName) ?? 0;
    better.set(document.repoName, crowd + 1);
    return { ...match, score: match.score - SAME_REPO * crowd - (register.isOver(decision) ? DEAD : 0) };
  });
}

function unitIn({ document, line, decision }: Place): Unit | undefined {
  return decision ? unitOf(decision) : unitAt(document, Math.max(0, document.outline.blocks.indexAt(line)));
}

const isSame = (a: Unit, b: Unit): boolean =>
  a.document === b.document && a.decision === b.decision && a.passages[0] === b.passages[0];

/** It takes the best score too, so that a later sort keeps it there. */
export const putFirst = (match: Match, best: Match, matches: readonly Match[]): Match[] => [
  { ...match, score: best.score },
  ...matches.filter((each) => each !== match),
];

/** A newer record that answers nearly as well goes first: easily so where it moves away from the older one. */
const NEWER_REACH = { movingAway: 6, rival: 1, alike: 0.5 };

function withNewerFirst(matches: readonly Match[], register: Register): readonly Match[] {
  const [best] = matches;
  if (!best?.decision) return matches;
  const { document, decision, score } = best;
  const rivals = matches.filter(
    (each) => each.document !== document && each.document.repoName === document.repoName && isRecordFile(each.document),
  );
  const later = rivals.length > 0 ? register.laterOf(decision) : [];
  const newer = rivals.find((match) =>
    later.some(
      ({ record, relation }) =>
        record.document === match.document &&
        match.score >= score - NEWER_REACH[relation] &&
        register.holds(record) &&
        !register.isDraft(record.document),
    ),
  );
  if (!newer) return matches;
  const [leader, ...rest] = withNewerFirst(
    [{ ...newer, score }, ...matches.filter((each) => each !== newer && each !== best)],
    register,
  );
  const passed = rest.findIndex((each) => each.score < score);
  return [leader as Match, ...rest.toSpliced(passed < 0 ? rest.length : passed, 0, best)];
}

/** A guide or a note that only just beats a decision retells it, or tells of its use. */
const DECISION_REACH = 1.5;

function withDecisionFirst(matches: readonly Match[]): readonly Match[] {
  const [best] = matches;
  if (!best || (best.decision ?? bearsDecisions(best.document))) return matches;
  const decided = matches.find(
    ({ decision, score, candidate }) =>
      decision && score >= best.score - DECISION_REACH && headingHitsOf(candidate).length > 0,
  );
  return decided ? putFirst(decided, best, matches) : matches;
}

/** Puts the current end of a superseded decision's chain just above it, whether or not it mentions the concern. */
function withSuccessors(matches: readonly Match[], register: Register, isWanted?: (unit: Unit) => boolean): Match[] {
  const ordered: Match[] = [];
  const has = (match: Match, unit: Unit): boolean => [match, ...match.restatements].some((each) => isSame(each, unit));
  for (const match of matches) {
    const place = match.decision && register.currentSuccessorOf(match.decision);
    const unit = place && unitIn(place);
    if (
      unit &&
      unit.decision !== match.decision &&
      isWanted?.(unit) !== false &&
      !ordered.some((each) => has(each, unit))
    ) {
      const found = matches.find((each) => has(each, unit)) ?? { ...unit, candidate: undefined, restatements: [] };
      ordered.push({ ...found, score: match.score });
    }
    if (!ordered.some((each) => isSame(each, match))) ordered.push(match);
  }
  return ordered;
}

/**
 * Scores alone do not settle rank 1. In turn: retellings are folded, the dead and the crowding sink, a decision passes
 * a guide, a newer record passes an older, and a successor goes above what it replaced. `own-repo.ts` may follow.
 */
export function order(
  scored: readonly ScoredCandidate[],
  register: Register,
  isWanted?: (unit: Unit) => boolean,
): Match[] {
  const all = scored.toSorted(bestFirst);
  const leaders = demoted(folded(all.slice(0, LEADERS), register), register).sort(bestFirst);
  const ordered = withSuccessors(withNewerFirst(withDecisionFirst(leaders), register), register, isWanted);
  const others = all.slice(LEADERS).filter(({ candidate }) => !ordered.some((match) => isSame(match, candidate)));
  const floor = ordered.at(-1)?.score ?? 0;
  return [...ordered, ...others.map(({ candidate, score }) => matchOf({ candidate, score: Math.min(floor, score) }))];
}
