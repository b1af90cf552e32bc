import { uniqueBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { tokensOf } from "../../document/navigation";
import { Decision, decisionsIn, recordOf } from "../../extract/decisions/decisions";
import type { Document } from "../../extract/document";
import { type Profile, profileOf } from "../../register/likeness";
import { authorityOf, isSameDecision } from "../../register/sameness";
import { unitOf } from "../../register/unit";
import { bestFirst, standAlike } from "../order";
import type { Grounds } from "./grounds";
import type { Plan } from "./points";

/** The decisions that a plan as a whole is nearest to. */

const MOST_TOUCHES = 10;
/** Some of the nearest documents decide nothing, or retell another. */
const DOCUMENTS_READ = 60;
/** A document that is further off shares only chance words, each of which counts for more in a short plan. */
const leastNearnessTo = ({ outline }: Plan): number => Math.min(0.45, 4.5 / Math.sqrt(outline.index.tokens.length));

const profileOfDecision = memo(({ title, document, passages }: Decision): Profile =>
  profileOf(title, tokensOf(document.outline, passages[0]?.index ?? 0, passages.at(-1)?.index)),
);

export function touchesOf({ plan, documents, register, likenessTo, nearnessOf, citedIn }: Grounds): Decision[] {
  const scores = new Map(documents.map((document) => [document, nearnessOf(document)]));
  const scoreOf = (document: Document): number => scores.get(document) ?? 0;
  const nearerFirst = (a: Decision, b: Decision): number => scoreOf(b.document) - scoreOf(a.document);
  const nearestIn = (document: Document): Decision | undefined =>
    decisionsIn(document)
      .map((decision) => ({ decision, score: likenessTo(profileOfDecision(decision)) }))
      .filter(({ score }) => score > 0)
      .sort(bestFirst)[0]?.decision;

  // Of the repos that have a record with a bare id, the one that is nearest the plan is meant.
  const cited = plan.outline.passages
    .flatMap(citedIn)
    .flatMap(({ records }) => records.toSorted(nearerFirst).slice(0, 1));
  const touches = uniqueBy(cited.sort(nearerFirst), ({ document }) => document).slice(0, MOST_TOUCHES);
  const nearest = documents.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, DOCUMENTS_READ);
  for (const document of nearest) {
    if (touches.length === MOST_TOUCHES || scoreOf(document) <= leastNearnessTo(plan)) break;
    const decision = recordOf(document) ?? nearestIn(document);
    if (!decision) continue;
    const retold = touches.findIndex(
      (each) =>
        each.document === document ||
        (isSameDecision(each, decision) && standAlike(unitOf(each), unitOf(decision), register)),
    );
    const other = touches[retold];
    if (!other) touches.push(decision);
    else if (!cited.includes(other) && authorityOf(unitOf(decision)) > authorityOf(unitOf(other))) {
      touches[retold] = decision;
      scores.set(document, scoreOf(other.document));
    }
  }
  return touches.sort(nearerFirst);
}
