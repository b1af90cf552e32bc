import { groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { ANY_EXTENSION } from "../../document/layout/paths";
import { type Wave, WAVES } from "../../document/layout/placement";
import type { Outline } from "../../document/outline";
import { recordOf } from "../../extract/decisions/decisions";
import { type Document, hasWaveSections, sectionWavesOf } from "../../extract/document";
import { adrFactsOf } from "../../extract/written";
import { passageFinder } from "../../language/cues";
import { referencesIn } from "../../language/references";
import { citedIn } from "../directory";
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

const mayCite = passageFinder(`ADRs?|RFC|${ANY_EXTENSION}`);

const referencesOf = memo((outline: Outline) =>
  mayCite(outline).flatMap(({ text, marks }) => referencesIn(text, marks)),
);

/** The ADRs that its documents mention, the most mentioned first. */
export function citedAdrs({ documents }: Feature, catalog: Catalog): Document[] {
  const mentions = new Map<Document, number>();
  for (const document of documents) {
    for (const reference of referencesOf(document.outline)) {
      const cited = citedIn(catalog, reference, document);
      if (cited?.form === "record") mentions.set(cited.document, (mentions.get(cited.document) ?? 0) + 1);
    }
  }
  return [...mentions].sort((a, b) => b[1] - a[1]).map(([adr]) => adr);
}

/** Words that say what kind of document this is, or which ticket it is for, and nothing of the feature. */
const FILING_WORDS = new Set([
  ...WAVES,
  ..."feature delta context evolution document record archive summary wave decisions complete finalize".split(" "),
  ..."epic story bug issue ticket slice slices".split(" "),
]);
/** The same in a spec tool's titles. Elsewhere a feature may well be about "plans" or "research". */
const SPEC_WORDS = new Set([
  ..."implementation plan specification spec change proposal requirements technical research tasks".split(" "),
  ..."data model quickstart guide gap analysis readme and 要件定義 要件定義書 設計書 技術設計書 実装計画".split(" "),
]);
/** A dash or colon, outside brackets. */
const SEPARATOR = /(?: [—–-] |: )(?![^(]*\))/;
const KIND_OF_BRIEF = /^(?:\w+ )?brief$/i;
const OF_A_PART = /^wave\b|\bslice \d/i;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const tellingWordsOf = (text: string): string[] =>
  wordsOf(text).filter((word) => !FILING_WORDS.has(word) && !/^\d/.test(word));

export const saysMoreThanItsKind = (title: string): boolean =>
  tellingWordsOf(title).some((word) => !SPEC_WORDS.has(word));

/** "Evolution: gift-cards (Prepaid balances)" is "Prepaid balances". */
function withoutFiling({ title, placement }: Document, id: string): string {
  const remarkAfterId = (part: string): string =>
    part.startsWith(`${id} (`) ? part.slice(id.length + 2).replace(/\)$/, "") : part;
  const parts = title.split(SEPARATOR).map(remarkAfterId);
  const isTelling = (part: string): boolean =>
    placement.isSpec ? saysMoreThanItsKind(part) : tellingWordsOf(part).length > 0 && !KIND_OF_BRIEF.test(part);
  return parts.filter((part) => part !== id && isTelling(part)).join(" — ");
}

/** The title of its delta, else of its evolution document, where that says more than the id does. */
export function featureTitleOf({ id, documents }: { id: string; documents: readonly Document[] }): string | undefined {
  const idWords = new Set(wordsOf(id));
  return ["delta", "evolution"]
    .flatMap((wanted) => documents.filter(({ kind }) => kind === wanted))
    .filter(({ title }) => !OF_A_PART.test(title))
    .map((document) => withoutFiling(document, id))
    .find((title) => tellingWordsOf(title).some((word) => !idWords.has(word)));
}
