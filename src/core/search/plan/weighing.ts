import type { Workspace } from "../../document/tree";
import type { Document } from "../../extract/document";
import { isDead, type Status } from "../../language/statuses";
import { catalogOf } from "../../register/catalog/catalog";
import type { Place } from "../../register/links";
import { registerOf } from "../../register/register";
import { bestFirst, weigh } from "../order";
import type { Query } from "../query";
import { synonymsIn } from "../search";
import { type Agreement, agreementOf } from "./agreement";
import fitted from "./plan-weights.json";
import type { Plan, Point } from "./points";
import { descriptionOf, type Precedent, precedentIndexOf, rarityAmong } from "./precedents";
import { Probe } from "./probe";
import { type Listed, shortlist } from "./shortlist";

/** The one place where a point's candidates, options and decisions alike, are scored and ordered. */

export interface Weighed extends Precedent {
  /** What it is, in a few words that stand by themselves. */
  readonly description: string;
  /** That of its decision, given all that is in view. */
  readonly status: Status | undefined;
  readonly successor: Place | undefined;
  /** How it agrees with the point. The verdict rests on these alone. */
  readonly signals: Agreement;
  /** Its claim to be shown, as the logarithm of its odds against the others. */
  readonly score: number;
}

export interface Weighing {
  readonly point: Point;
  readonly query: Query;
  /** Best first. */
  readonly candidates: readonly Weighed[];
  /** Weighs a precedent that words did not list. */
  readonly weighUnlisted: (precedent: Precedent) => Weighed[];
}

/** The plan's own file, or a copy of it, is no evidence about it. */
function isThePlan({ outline }: Document, plan: Plan): boolean {
  const [own, planned] = [outline.index.tokens, plan.outline.index.tokens];
  return own.length === planned.length && own.every((token, at) => token === planned[at]);
}

export function weighPoints(workspace: Workspace, plan: Plan): Weighing[] {
  const catalogs = workspace.repos.map(catalogOf);
  const indexes = catalogs.map(precedentIndexOf);
  const itself = new Set(catalogs.flatMap(({ documents }) => documents.filter((each) => isThePlan(each, plan))));
  const isOther = ({ document }: { document: Document }): boolean => !itself.has(document);
  const [rarity, register, synonyms] = [rarityAmong(indexes), registerOf(workspace), synonymsIn(workspace)];

  const purpose = new Probe(plan.purpose, synonyms, rarity);
  return plan.points.map((point) => {
    const probe = new Probe(point.text, synonyms, rarity);
    const weighed = (listed: Listed): Weighed[] => {
      const { precedent } = listed;
      const { decision, option } = precedent;
      const status = decision && register.standingOf(decision).status;
      const successor = decision && isDead(status) ? register.currentSuccessorOf(decision) : undefined;
      // A plan that replaces a decision speaks of it, and does not follow it.
      if (successor && !isOther(successor)) return [];
      const rival = option && status !== "rejected" ? decision : successor?.decision;
      const signals = agreementOf(listed, rival, { point: probe, plan: purpose, rarity });
      const score = weigh(signals, fitted.order);
      return [{ ...precedent, description: descriptionOf(precedent), status, successor, signals, score }];
    };
    const weighUnlisted = (precedent: Precedent): Weighed[] =>
      isOther(precedent) ? weighed({ precedent, words: 0, standing: 0 }) : [];
    const candidates = shortlist(indexes, probe, isOther).flatMap(weighed).sort(bestFirst);
    return { point, query: probe.query, candidates, weighUnlisted };
  });
}
