import { LIMITS } from "../../base/limits";
import { head } from "../../text/clipping";
import { assuranceOf, MATCHES_CHECKED } from "../confidence";
import { bestFirst, type Scored } from "../order";
import { type Candidate, candidateOf, type Lead } from "../retrieve";
import { type Inquiry, type Ranking, type Request, type Rescore, scoreAll } from "../search";
import { statingOf, type Unit, unitOf } from "../unit";
import type { Compare } from "./likeness";
import fitted from "./meaning-weights.json";
import { decisionsIfFew, MOST_NEAREST, nearestFirst, reweighed } from "./reweighing";

/** What meaning adds to the search for a concern. */

const LEADERS = 30;
const OPENING_PASSAGES = 4;

/** It depends on the unit alone, so that one vector serves every concern. */
function gistOf(unit: Unit): string {
  const { document, decision, passages } = unit;
  const opening = statingOf(unit)
    .filter(({ kind }) => kind !== "heading")
    .slice(0, OPENING_PASSAGES)
    .map(({ text }) => head(text, LIMITS.embeddedChars))
    .join(" ");
  const title = decision?.title ?? passages[0]?.section.title ?? document.title;
  return opening.includes(title.replace(/…$/, "")) ? opening : `${title}. ${opening}`;
}

/** A decision that meaning brought forward may have been among the further matches. */
export function withoutRepeats(ranking: Ranking): Ranking {
  const brought = ranking.matches.filter(({ decision }) => decision);
  const isBrought = (lead: Lead): boolean =>
    brought.some(
      ({ document, decision }) => document === lead.mentions.document && decision === candidateOf(lead)?.decision,
    );
  return { ...ranking, further: ranking.further.filter((lead) => !isBrought(lead)) };
}

export interface Meaning {
  readonly rescore: Rescore;
  /** For a concern whose words no document has. */
  readonly nearest: () => Unit[];
}

export function meaningOf(
  inquiry: Inquiry,
  { concern, otherWords = [], isWanted }: Request,
  compare: Compare,
): Meaning {
  const asked = [concern, ...otherWords].join(", ");
  const few = decisionsIfFew(inquiry.documents).map(unitOf);
  const wanted = isWanted ? few.filter(isWanted) : few;
  const mentionsOf = new Map(inquiry.leads.map(({ mentions }) => [mentions.document, mentions]));
  const candidateFor = (unit: Unit): Candidate => ({
    ...unit,
    mentions: mentionsOf.get(unit.document) ?? { document: unit.document, inText: [], inLabel: [], inRepoName: [] },
    focus: unit.passages[0]?.index ?? 0,
  });
  // Whoever asks for an exact phrase wants no match without it.
  const joining = inquiry.query.terms.some(({ kind }) => kind === "phrase") ? [] : wanted;

  function rescore(scored: readonly Scored[], repoName?: string): readonly Scored[] {
    // Measured, a model adds nothing to what the caller's other words find among many, so it is not waited for.
    if (otherWords.length > 0 && few.length === 0 && repoName === undefined) return scored;
    const found = scored.toSorted(bestFirst);
    const met = new Set(found.map(({ candidate }) => candidate.decision));
    const isSure = found.slice(0, MATCHES_CHECKED).some(({ candidate }) => assuranceOf(inquiry, candidate) > 0);
    return reweighed({
      found,
      leaders: few.length > 0 ? found.length : LEADERS,
      unfound: joining.filter(
        ({ decision, document }) => !met.has(decision) && (repoName ?? document.repoName) === document.repoName,
      ),
      admit: (unit) => scoreAll(inquiry, [candidateFor(unit)]),
      standingsOf: (all) =>
        compare(
          asked,
          all.map((each) => gistOf("candidate" in each ? each.candidate : each)),
        ),
      weight: isSure ? fitted.sure : fitted.unsure,
    });
  }

  function nearest(): Unit[] {
    const standings = compare(asked, wanted.map(gistOf));
    return standings
      ? nearestFirst(wanted, standings)
          .slice(0, MOST_NEAREST)
          .map(([unit]) => unit)
      : [];
  }
  return { rescore, nearest };
}
