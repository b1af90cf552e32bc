import { groupBy, interleave, uniqueBy } from "../../base/collections";
import { memo } from "../../base/memo";
import type { Catalog } from "../../decisions/catalog/catalog";
import { bearsDecisions } from "../../decisions/catalog/document";
import { featuresOfAdr } from "../../decisions/catalog/features";
import type { Decision } from "../../decisions/decision";
import { decisionsIn } from "../../decisions/decisions";
import type { Register } from "../../decisions/links/register";
import { isDead, isInForce } from "../../decisions/status";
import { newestFeatures, repoDecisionsOf } from "../recency";
import { keyOfTitle } from "../title-key";
import { choicesAmong, leadingChoices } from "./standing-choices";
import { canBeListed } from "./whole-titles";

/** What a repo has decided, as a table of contents. */

export interface Topic {
  readonly text: string;
  /** The same for two topics that say the same. */
  readonly key: string;
  readonly sort: "choice" | "title" | "feature";
  readonly repoName: string;
  /** Absent for a feature. */
  readonly decision?: Decision;
  readonly date: string | undefined;
}

/** A title that this many features or documents share comes from a template, whatever its words. */
const RECURS_IN = 3;
const TITLES_TO_A_FEATURE = 3;
const IS_A_FIX = /(?:^|-)(?:fix|bug|bugfix|hotfix|flaky|chore)(?:-|$)/i;

const ownerOf = ({ featureId, document, form, start }: Decision): string =>
  featureId ?? (form === "record" ? (featuresOfAdr(document)[0] ?? document.path) : `${document.path}:${start}`);

/** A few from each feature before all of any one, so that a page shows the breadth of a repo. */
const acrossFeatures = (decisions: readonly Decision[]): Decision[] =>
  interleave([...groupBy(decisions, ownerOf).values()]);

export const topicOf = memo((decision: Decision): Topic => ({
  text: decision.title,
  key: keyOfTitle(decision.title),
  sort: "title",
  repoName: decision.document.repoName,
  decision,
  get date() {
    return decision.date;
  },
}));

/** A dead decision says so, lest it be taken for one that holds. */
export function entryFor({ text, decision }: Topic, { standingOf }: Register): string {
  const status = decision && standingOf(decision).status;
  return isDead(status) ? `${text} (${status})` : text;
}

function withoutRecurring(decisions: readonly Decision[]): Decision[] {
  const namesakes = groupBy(decisions, (decision) => topicOf(decision).key);
  const recurs = memo((own: Decision[]) => new Set(own.map(ownerOf)).size >= RECURS_IN);
  return decisions.filter((decision) => !recurs(namesakes.get(topicOf(decision).key) as Decision[]));
}

/** All that does not depend on other repos. */
export const contentsOf = memo((catalog: Catalog) => {
  const dated = newestFeatures(catalog);
  const records = repoDecisionsOf(catalog).filter(canBeListed);
  const documents = [
    ...dated.flatMap(({ feature }) => feature.documents.filter(bearsDecisions)),
    ...catalog.documents.filter(
      ({ kind, featureId }) =>
        featureId === undefined && (kind === "architecture" || kind === "delta" || kind === "evolution"),
    ),
  ];
  const singles = documents.flatMap(decisionsIn).filter(canBeListed);
  const rules = catalog.documents
    .filter(({ kind }) => kind === "conventions")
    .flatMap(decisionsIn)
    .filter(canBeListed);
  return {
    choices: choicesAmong(uniqueBy([...records, ...rules, ...singles], (decision) => topicOf(decision).key)),
    records: acrossFeatures(records),
    singles: acrossFeatures(withoutRecurring(singles)),
    features: dated.map(({ feature: { id }, date }): Topic => ({
      text: id,
      key: keyOfTitle(id),
      sort: "feature",
      repoName: catalog.tree.name,
      date,
    })),
  };
});

function inTurn(titles: readonly Topic[], features: readonly Topic[]): Topic[] {
  const turns = [
    ...titles.map((topic, index) => ({ topic, turn: index / TITLES_TO_A_FEATURE })),
    ...features.map((topic, index) => ({ topic, turn: index + 0.5 })),
  ];
  return turns.sort((a, b) => a.turn - b.turn).map(({ topic }) => topic);
}

/** Most useful first: standing choices; records and features, newest first; single decisions; fixes; dead records. */
export function topicsOf(catalog: Catalog, register: Register): Topic[] {
  const { choices, records, singles, features } = contentsOf(catalog);
  const holds = (decision: Decision): boolean =>
    isInForce(register.standingOf(decision).status) && decision.written.note === undefined;
  // A single decision's standing is slow to find, so only a page that shows one asks for it.
  const titles = groupBy(records, (decision) => isDead(register.standingOf(decision).status));
  const fixes = groupBy(features, ({ text }) => IS_A_FIX.test(text));
  const topics = [
    ...leadingChoices(choices, holds).map((decision): Topic => ({ ...topicOf(decision), sort: "choice" })),
    ...inTurn([...(titles.get(false) ?? []), ...singles].map(topicOf), fixes.get(false) ?? []),
    ...(fixes.get(true) ?? []),
    ...(titles.get(true) ?? []).map(topicOf),
  ];
  return uniqueBy(topics, ({ key }) => key);
}
