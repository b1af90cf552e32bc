import { catalogOf } from "../../decisions/catalog/catalog";
import type { Document } from "../../decisions/catalog/document";
import { type Place, registerOf } from "../../decisions/links/register";
import { isDead, type Status } from "../../decisions/status";
import { head } from "../../text/clipping";
import { tokensIn } from "../../text/tokens";
import type { Workspace } from "../../tree";
import { bestFirst, weigh } from "../order";
import { type Query, queryOf } from "../query";
import { synonymsIn } from "../search";
import type { Signals } from "../signals";
import { affirmedIn } from "./affirmed";
import { agreementOf, type Probe } from "./agreement";
import fitted from "./plan-weights.json";
import type { Plan, Point } from "./points";
import { descriptionOf, type Precedent, precedentIndexOf } from "./precedents";
import { type Listed, rarityAmong, shortlist, worthsOf } from "./shortlist";

/** The one place where a point's candidates, options and decisions alike, are scored and ordered. */

export interface Weighed extends Precedent {
  /** What it is, in a few words that stand by themselves. */
  readonly description: string;
  /** That of its decision, given all that is in view. */
  readonly status: Status | undefined;
  readonly successor: Place | undefined;
  /** How it agrees with the point. The verdict rests on these alone. */
  readonly signals: Signals;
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

const POINT_CHARS = 500;

/** The plan's own file, or a copy of it, is no evidence about it. */
function isThePlan({ outline: { bytes, index } }: Document, { outline }: Plan): boolean {
  const { tokens } = outline.index;
  return (
    bytes.length > 0 && index.tokens.length === tokens.length && index.tokens.every((token, at) => token === tokens[at])
  );
}

export function weighPoints(workspace: Workspace, plan: Plan): Weighing[] {
  const catalogs = workspace.repos.map(catalogOf);
  const indexes = catalogs.map(precedentIndexOf);
  const itself = new Set(catalogs.flatMap(({ documents }) => documents.filter((each) => isThePlan(each, plan))));
  const [rarity, register, synonyms] = [rarityAmong(indexes), registerOf(workspace), synonymsIn(workspace)];

  function probeOf(written: string): Probe {
    // In a plan, quotes ask for no exact phrase.
    const text = head(written, POINT_CHARS).replace(/["“”]|\[redacted\]/g, " ");
    const query = queryOf(text, synonyms);
    const affirmed = new Set(tokensIn(affirmedIn(text)));
    const isAffirmed = query.terms.map(({ words }) => words.every(({ token }) => affirmed.has(token)));
    return { query, worths: worthsOf(query, rarity), isAffirmed };
  }

  const purpose = probeOf(plan.purpose);
  return plan.points.map((point) => {
    const probe = probeOf(point.text);
    const weighed = (listed: Listed): Weighed[] => {
      const { precedent } = listed;
      const { document, decision, option } = precedent;
      if (itself.has(document)) return [];
      const status = decision && register.standingOf(decision).status;
      const successor = decision && isDead(status) ? register.currentSuccessorOf(decision) : undefined;
      const rival = option && status !== "rejected" ? decision : successor?.decision;
      const signals = agreementOf(listed, rival, [probe, purpose], rarity);
      const score = weigh(signals, fitted.order);
      return [{ ...precedent, description: descriptionOf(precedent), status, successor, signals, score }];
    };
    const candidates = shortlist(indexes, probe.query, probe.worths).flatMap(weighed).sort(bestFirst);
    return { point, query: probe.query, candidates, weighUnlisted: (precedent) => weighed({ precedent, words: 0 }) };
  });
}
