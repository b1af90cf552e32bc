import { compareText, groupBy, interleave, uniqueBy } from "../base/collections";
import { memo } from "../base/memo";
import type { Catalog } from "../decisions/catalog/catalog";
import { bearsDecisions, type Document } from "../decisions/catalog/document";
import { dateOf } from "../decisions/catalog/features";
import { bareHeading } from "../decisions/headings";
import { adrFactsOf, withoutAdrNumber } from "../decisions/records/facts";
import { decisionTitlesOf } from "../decisions/single-decisions";
import { isDead } from "../decisions/status";
import { isPlaceholder, isTemplateHeading } from "../decisions/template-headings";
import { clip } from "../text/clipping";

/** What a repo has decided, as a table of contents. */

/** A title that this many features or documents share comes from a template, whatever its words. */
const RECURS_IN = 3;
const [FEWEST_WORDS, MOST_CHARS] = [3, 100];
const IS_A_FIX = /(?:^|-)(?:fix|bug|hotfix|flaky|chore)(?:-|$)/i;

export const topicKey = (topic: string): string =>
  topic
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+#]+/gu, " ")
    .trim();

export const newestFirst = (a: Document, b: Document): number =>
  compareText(b.date ?? "", a.date ?? "") || compareText(b.path, a.path);

function recurringTitles(documents: readonly Document[]): Set<string> {
  const uses = documents.flatMap(({ outline, featureId, path }) => {
    const titles = [
      ...outline.sections.map(({ title }) => bareHeading(title)),
      ...decisionTitlesOf(outline).map(({ title }) => title),
    ];
    return titles.map((title) => ({ key: topicKey(title), owner: featureId ?? path }));
  });
  const recurring = [...groupBy(uses, ({ key }) => key)].filter(
    ([, own]) => new Set(own.map(({ owner }) => owner)).size >= RECURS_IN,
  );
  return new Set(recurring.map(([key]) => key));
}

/** A few from each feature before all of any one, so that a page shows the breadth of a repo. */
function acrossFeatures<Item>(
  documents: readonly Document[],
  itemsOf: (document: Document) => readonly Item[],
): Item[] {
  const featureOf = ({ featureId, kind, outline, path }: Document): string =>
    featureId ?? (kind === "adr" ? adrFactsOf(outline).features[0] : undefined) ?? path;
  return interleave([...groupBy(documents, featureOf).values()].map((own) => own.flatMap(itemsOf)));
}

/** "Tier full", or "glance delivery = server-render (zero", means little away from its document. */
const standsAlone = (title: string): boolean =>
  title.split(" ").length >= FEWEST_WORDS && !/^\p{Ll}+ /u.test(title) && !/[=→]/.test(title);

function singleDecisions(documents: readonly Document[]): string[] {
  const recurring = recurringTitles(documents);
  const isTopic = (title: string): boolean =>
    title.length <= MOST_CHARS &&
    title.split("(").length === title.split(")").length &&
    !recurring.has(topicKey(title));
  const titles = acrossFeatures(documents, ({ outline }) =>
    decisionTitlesOf(outline)
      .map(({ title }) => title)
      .filter(isTopic),
  );
  return [...titles.filter(standsAlone), ...titles];
}

/** Most useful first: live ADRs and features, newest first; then single decisions; last, fixes and dead ADRs. */
export const topicsOf = memo((catalog: Catalog): string[] => {
  const dated = catalog.features.map((feature) => ({ id: feature.id, date: dateOf(feature, catalog) }));
  const features = dated.sort((a, b) => compareText(b.date, a.date)).map(({ id }) => id);
  const records = catalog.documents.filter(({ kind }) => kind === "adr" || kind === "memory").sort(newestFirst);
  const titlesOf = ({ title, entries }: Document): string[] =>
    (entries?.map((entry) => entry.title).reverse() ?? [withoutAdrNumber(title)]).map((each) => clip(each));
  const titles = (dead: boolean): string[] =>
    acrossFeatures(
      records.filter(({ status }) => isDead(status) === dead),
      titlesOf,
    );
  const logs = catalog.documents.filter(
    (document) => bearsDecisions(document) && document.kind !== "adr" && document.kind !== "memory",
  );
  const isWritten = (title: string): boolean => /\p{L}/u.test(title) && !isPlaceholder(title);
  const topics = [
    ...interleave([titles(false).filter(isWritten), features.filter((id) => !IS_A_FIX.test(id))]),
    ...singleDecisions(logs).filter((title) => isWritten(title) && !isTemplateHeading(title)),
    ...features.filter((id) => IS_A_FIX.test(id)),
    ...titles(true).filter(isWritten),
  ];
  return uniqueBy(topics, topicKey);
});
