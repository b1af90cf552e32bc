import { groupBy, interleave, uniqueBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import { fold } from "../../document/text/stem";
import type { Workspace } from "../../document/tree";
import { type Decision, decisionsIn } from "../../extract/decisions/decisions";
import { isPlaceholder } from "../../extract/openers";
import { bearsDecisions } from "../../extract/document";
import { isTemplateHeading } from "../../extract/headings";
import { isDead } from "../../language/statuses";
import { type Catalog, catalogOf } from "../../register/catalog/catalog";
import { featuresOfAdr } from "../../register/catalog/features";
import { isRepoDecision, newestFeatures, repoDecisionsOf } from "../../register/recency";
import type { Register } from "../../register/register";
import { keyOfTitle } from "../../register/sameness";
import { assuranceOf, MATCHES_CHECKED } from "../../search/confidence";
import { hitsInText } from "../../search/hits";
import type { Match } from "../../search/order";
import { search } from "../../search/search";
import { choicesAmong, leadingChoices } from "./standing-choices";

/** Which titles make sense away from their document. */

const FEWEST_WORDS = 3;
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]{4}/u;
const LEANS_BACK = pattern`^${anyOf`
  it, its, this, that, these, those, they, both, same, also, and, but, or, so, then, because, which, see, yes, as, per,
  unchanged, confirmed, done, n/a, answered, resolved, closed, withdrawn`}\b(?!-)|^no[,.:]`;
const BREAKS_OFF = pattern`(?:[…?,;:=→]|\s${anyOf`a, an, the, and, or, but, of, to, with, is, are, that, as, must, should`})$`;
/** "D7 stands" and "AC-3 is dropped" speak of something else, by a name that only its feature knows. */
const LOCAL_NAME = /\b(?:D{1,3}|[A-Z]{0,2}Q|[A-Z]?WD|AC|US|KPI)-?\d|\b[Ss]lice[ -]\d|\bOption [A-Z\d]\b|§/;

const isBalanced = (title: string): boolean =>
  title.split("(").length === title.split(")").length && title.split('"').length % 2 === 1;

/** A record's title is its author's, so it need only have been filled in. */
const isWritten = (title: string): boolean => /\p{L}/u.test(title) && !isPlaceholder(title);

/** A single decision's title is cut from its text, and may be a scrap of it. */
const standsAlone = (title: string): boolean =>
  isWritten(title) &&
  (title.split(" ").length >= FEWEST_WORDS || UNSPACED_SCRIPT.test(title)) &&
  !/^\p{Ll}+ |^[^\p{L}\p{N}"./@]|[=→|]/u.test(title) &&
  ![LEANS_BACK, BREAKS_OFF, LOCAL_NAME].some((sign) => sign.test(title)) &&
  !isTemplateHeading(title) &&
  isBalanced(title);

/** An entry of a repo's log has a heading that its author wrote, as a record has. */
const isAuthored = (decision: Decision): boolean =>
  isRepoDecision(decision) && (decision.form !== "single" || decision.passages[0]?.kind === "heading");

export const canBeListed = (decision: Decision): boolean =>
  (isAuthored(decision) ? isWritten : standsAlone)(decision.title);

// What a repo has decided, as a table of contents.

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

const topicOf = memo((decision: Decision): Topic => ({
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

/** The decisions in force that any new work in a repo meets. */
export const standingChoicesOf = (catalog: Catalog, register: Register): Decision[] =>
  leadingChoices(contentsOf(catalog).choices, register.surelyHolds);

/** Most useful first: standing choices; records and features, newest first; single decisions; fixes; dead records. */
export function topicsOf(catalog: Catalog, register: Register): Topic[] {
  const { records, singles, features } = contentsOf(catalog);
  // A single decision's standing is slow to find, so only a page that shows one asks for it.
  const titles = groupBy(records, register.isOver);
  const fixes = groupBy(features, ({ text }) => IS_A_FIX.test(text));
  const topics = [
    ...standingChoicesOf(catalog, register).map((decision): Topic => ({ ...topicOf(decision), sort: "choice" })),
    ...inTurn([...(titles.get(false) ?? []), ...singles].map(topicOf), fixes.get(false) ?? []),
    ...(fixes.get(true) ?? []),
    ...(titles.get(true) ?? []).map(topicOf),
  ];
  return uniqueBy(topics, ({ key }) => key);
}

/** The topics that `resolve_concern` would find for a filter, best first, then those that hold its words, then its text. */
export function filteredTopics(workspace: Workspace, topics: readonly Topic[], filter: string): Topic[] {
  const ranking = search(workspace, { concern: filter });
  const { query, matches } = ranking;
  const features = new Map(
    workspace.repos
      .flatMap((tree) => contentsOf(catalogOf(tree)).features)
      .map((topic) => [`${topic.repoName}/${topic.text}`, topic]),
  );
  // A match with no title of its own is listed as the record or the feature that holds it.
  const topicFor = ({ decision, document: { repoName, featureId } }: Match): Topic | undefined => {
    const titled = [decision, decision?.parent].find((each) => each && canBeListed(each));
    return titled ? topicOf(titled) : features.get(`${repoName}/${featureId}`);
  };
  const found = matches
    .filter(({ candidate }, index) => index < MATCHES_CHECKED || assuranceOf(ranking, candidate) > 0)
    .flatMap((match) => topicFor(match) ?? []);
  const text = fold(filter.trim());
  const hasEveryTerm = (topic: string): boolean =>
    query.terms.length > 0 &&
    new Set(hitsInText(query, topic).flatMap(({ form }) => form.terms)).size === query.terms.length;
  return [
    ...found,
    ...topics.filter((topic) => hasEveryTerm(topic.text)),
    ...topics.filter((topic) => fold(topic.text).includes(text)),
  ];
}
