import { LIMITS } from "../../base/limits";
import { head } from "../../base/strings";
import { type Decision, decisionsIn } from "../../extract/decisions/decisions";
import { bearsDecisions, type Document } from "../../extract/document";
import { choicePassagesOf, type Unit, unitOf } from "../../register/unit";
import { assuranceOf, MATCHES_CHECKED } from "../confidence";
import { bestFirst, type ScoredCandidate } from "../order";
import { type Candidate, candidateOf, type ScoredPassage } from "../retrieve";
import { type Inquiry, type Ranking, type Rescore, scoreAll, type SearchRequest } from "../search";
import fitted from "./meaning-weights.json";
import type { Compare } from "./vectors";

/** Adds meaning to the scores that words gave. */

const SMALL_VIEW = 200;
const MOST_NEAREST = 5;
/** What words did not find must stand this far above the rest to be listed at all. */
const STANDS_OUT = 0.75;

/** Every decision in view, where they are so few that all can be candidates. Otherwise none. */
function decisionsIfFew(documents: readonly Document[]): Decision[] {
  const decisions: Decision[] = [];
  for (const document of documents.filter(bearsDecisions)) {
    if (decisions.length + decisionsIn(document).length > SMALL_VIEW) return [];
    decisions.push(...decisionsIn(document));
  }
  return decisions;
}

const nearestOf = (units: readonly Unit[], standings: readonly number[]): (readonly [Unit, number])[] =>
  units
    .map((unit, place) => [unit, standings[place] as number] as const)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_NEAREST);

const LEADERS = 30;
const OPENING_PASSAGES = 4;

/** It depends on the unit alone, so that one vector serves every concern. */
function gistOf(unit: Unit): string {
  const { document, decision, passages } = unit;
  // An empty text is never sent.
  if (document.git?.isIgnored) return "";
  const opening = choicePassagesOf(unit)
    .filter(({ kind }) => kind !== "heading")
    .slice(0, OPENING_PASSAGES)
    .map(({ text }) => head(text, LIMITS.embeddedChars))
    .join(" ");
  const title = decision?.title ?? passages[0]?.section.title ?? document.title;
  return opening.includes(title.replace(/…$/, "")) ? opening : `${title}. ${opening}`;
}

/** A decision that meaning brought forward may have been among the further matches. */
export function withoutRepeatedMatches(ranking: Ranking): Ranking {
  const brought = ranking.matches.filter(({ decision }) => decision);
  const isBrought = (scored: ScoredPassage): boolean =>
    brought.some(
      ({ document, decision }) => document === scored.found.document && decision === candidateOf(scored)?.decision,
    );
  return { ...ranking, further: ranking.further.filter((scored) => !isBrought(scored)) };
}

export interface Meaning {
  readonly rescore: Rescore;
  /** For a concern whose words no document has. */
  readonly nearest: () => Unit[];
}

export function meaningOf(
  inquiry: Inquiry,
  { concern, otherWords = [], isWanted }: SearchRequest,
  compare: Compare,
): Meaning {
  const asked = [concern, ...otherWords].join(", ");
  const few = decisionsIfFew(inquiry.documents).map(unitOf);
  const wanted = isWanted ? few.filter(isWanted) : few;
  const hitsOf = new Map(inquiry.scoredPassages.map(({ found }) => [found.document, found]));
  const candidateFor = (unit: Unit): Candidate => ({
    ...unit,
    found: hitsOf.get(unit.document) ?? { document: unit.document, inText: [], inLabel: [], inRepoName: [] },
    focus: unit.passages[0]?.index ?? 0,
  });
  // Whoever asks for an exact phrase wants no match without it.
  const joining = inquiry.query.terms.some(({ kind }) => kind === "phrase") ? [] : wanted;

  function rescore(scored: readonly ScoredCandidate[], repoName?: string): readonly ScoredCandidate[] {
    // Measured, a model adds nothing to what the caller's other words find among many, so it is not waited for.
    if (otherWords.length > 0 && few.length === 0 && repoName === undefined) return scored;
    const found = scored.toSorted(bestFirst);
    const met = new Set(found.map(({ candidate }) => candidate.decision));
    const isSure = found.slice(0, MATCHES_CHECKED).some(({ candidate }) => assuranceOf(inquiry, candidate) > 0);
    const compared = found.slice(0, few.length > 0 ? found.length : LEADERS).map(({ candidate }) => candidate);
    const unfound = joining.filter(
      ({ decision, document }) => !met.has(decision) && (repoName ?? document.repoName) === document.repoName,
    );
    const standings = compare(asked, [...compared, ...unfound].map(gistOf));
    if (!standings) return found;
    const moved = ({ candidate, score }: ScoredCandidate, standing: number): ScoredCandidate => ({
      candidate,
      score: score + (isSure ? fitted.sure : fitted.unsure) * standing,
    });
    const ofCompared = standings.slice(0, compared.length);
    const admitted = nearestOf(unfound, standings.slice(compared.length))
      .filter(([, standing]) => standing > STANDS_OUT)
      .flatMap(([unit, standing]) => scoreAll(inquiry, [candidateFor(unit)]).map((each) => moved(each, standing)));
    const lowest = Math.min(0, ...ofCompared);
    return [...found.map((each, place) => moved(each, ofCompared[place] ?? lowest)), ...admitted].sort(bestFirst);
  }

  function nearest(): Unit[] {
    const standings = compare(asked, wanted.map(gistOf));
    return standings ? nearestOf(wanted, standings).map(([unit]) => unit) : [];
  }
  return { rescore, nearest };
}
