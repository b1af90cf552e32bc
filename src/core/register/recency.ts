import { compareText, groupBy } from "../base/collections";
import { memo } from "../base/memo";
import { type Decision, decisionsIn, recordOf } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";
import type { Catalog, Feature } from "./catalog/catalog";
import { featureDateOf } from "./catalog/features";
import { sequenceOf, idOf } from "./directory";

const WIDEST_NUMBER = 10;

const sortable = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(WIDEST_NUMBER, "0"));

/** In one folder, ADR-PAY-1 and ADR-AUTH-7 are numbered apart. Decisions that are no records run through their file. */
const seriesOf = memo((decision: Decision): string =>
  decision.form === "record"
    ? `${sequenceOf(decision.document)} ${idOf(decision)?.series ?? ""}`
    : decision.document.path,
);

const positionOf = ({ form, document, id, start }: Decision): string =>
  sortable(
    form === "record" ? (document.placement.recordName ?? document.path) : `${document.path} ${id ?? ""} ${start}`,
  );

/** One with no date is taken to be as new as the nearest dated one that is numbered before it. */
export function newestFirst(decisions: readonly Decision[]): Decision[] {
  const timed = [...groupBy(decisions, seriesOf).values()].flatMap((series) => {
    let date = "";
    return series
      .map((decision) => ({ decision, position: positionOf(decision) }))
      .sort((a, b) => compareText(a.position, b.position))
      .map((each) => ({ ...each, date: (date = each.decision.date ?? date) }));
  });
  return timed
    .sort((a, b) => compareText(b.date, a.date) || compareText(b.position, a.position))
    .map(({ decision }) => decision);
}

const positionOfRecord = memo(positionOf);

/** In one series the numbers tell, since a date is often that of the last edit. Across two, only dates can. */
export function isNewer(record: Decision, than: Decision): boolean {
  const isNumbered = [record, than].every(({ id }) => /\d/.test(id ?? ""));
  if (isNumbered && seriesOf(record) === seriesOf(than)) return positionOfRecord(record) > positionOfRecord(than);
  return record.date !== undefined && than.date !== undefined && record.date > than.date;
}

/** With the same date or none, the later id is taken as newer: spec-kit numbers its features. */
export const newestFeatures = memo((catalog: Catalog): { feature: Feature; date: string | undefined }[] =>
  catalog.features
    .map((feature) => ({ feature, date: featureDateOf(feature, catalog), position: sortable(feature.id) }))
    .sort((a, b) => compareText(b.date ?? "", a.date ?? "") || compareText(b.position, a.position)),
);

const isRepoLog = ({ kind, featureId }: Document): boolean =>
  kind === "memory" || (kind === "decision-log" && featureId === undefined);

export const isRepoDecision = ({ form, document }: Decision): boolean => form === "record" || isRepoLog(document);

/** What a repo has decided apart from any feature's history: its records, its logs' entries and its memories. */
export const repoDecisionsOf = memo(({ documents }: Catalog): Decision[] =>
  newestFirst(
    documents.flatMap((document) => recordOf(document) ?? (isRepoLog(document) ? decisionsIn(document) : [])),
  ),
);
