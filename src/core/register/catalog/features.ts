import { groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { type Wave, WAVES } from "../../document/layout/placement";
import { recordOf } from "../../extract/decisions/decisions";
import { adrFactsOf } from "../../extract/decisions/written";
import { type Document, hasWaveSections, sectionWavesOf } from "../../extract/document";
import type { Catalog, Feature } from "./catalog";
import { logShowsDelivery } from "./execution-log";
import { isFinishedTaskList } from "./spec-tools";

export type DeliveryEvidence = "log" | "evolution" | "archive" | "tasks" | "section";

/** The waves that its deltas and decision logs have sections for. */
export const wavesInSections = ({ documents }: Feature): Wave[] =>
  documents.filter(hasWaveSections).flatMap((document) => sectionWavesOf(document).flat());

export function deliveryEvidenceOf(feature: Feature): DeliveryEvidence | undefined {
  if (feature.logs.some(({ outline }) => logShowsDelivery(outline))) return "log";
  if (feature.documents.some(({ kind }) => kind === "evolution")) return "evolution";
  if (feature.documents.some(({ placement }) => placement.isArchived)) return "archive";
  if (feature.documents.some(isFinishedTaskList)) return "tasks";
  return wavesInSections(feature).includes("deliver") ? "section" : undefined;
}

/** In wave order. `deliver` means shipped, which only a log can show. */
export function phasesOf(feature: Feature, adrs: readonly Document[]): Wave[] {
  const inFolder = [
    ...feature.documents,
    ...ownAdrs(feature.id, adrs).filter(({ featureId }) => featureId === feature.id),
  ];
  const present = new Set([...inFolder.map(({ wave }) => wave), ...wavesInSections(feature)]);
  return WAVES.filter((wave) => (wave === "deliver" ? deliveryEvidenceOf(feature) === "log" : present.has(wave)));
}

/** The newest date on its documents or its own ADRs. */
export function featureDateOf({ id, documents }: Feature, { adrs }: Catalog): string | undefined {
  const dated = [...documents, ...ownAdrs(id, adrs).flatMap((adr) => recordOf(adr) ?? [])];
  return dated
    .flatMap(({ date }) => date ?? [])
    .sort()
    .at(-1);
}

/** In lower case: the feature whose folder holds it, and those that it names. */
export const featuresOfAdr = ({ featureId, outline }: Document): string[] => [
  ...new Set([...(featureId ? [featureId.toLowerCase()] : []), ...adrFactsOf(outline).features]),
];

const adrsByFeature = memo((adrs: readonly Document[]) =>
  groupBy(
    adrs.flatMap((adr) => featuresOfAdr(adr).map((id) => ({ id, adr }))),
    ({ id }) => id,
  ),
);

/** Those in its folder, or that name it as their feature. */
export const ownAdrs = (id: string, adrs: readonly Document[]): Document[] =>
  adrsByFeature(adrs)
    .get(id.toLowerCase())
    ?.map(({ adr }) => adr) ?? [];
