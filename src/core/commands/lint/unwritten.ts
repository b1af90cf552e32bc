import { decisionsIn, recordOf } from "../../extract/decisions/decisions";
import { firstWordsOf, isLeftBlank, isUnfilled } from "../../extract/openers";
import { bodyOf, markedIn } from "../../extract/decisions/wording";
import { bearsDecisions, type Document } from "../../extract/document";
import { roleOf } from "../../extract/headings";
import { withoutRecordNumber } from "../../language/ids";
import type { Feature } from "../../register/catalog/catalog";
import { ownAdrs, wavesInSections } from "../../register/catalog/features";
import type { Breach, LintRule } from "./rule";

function untouchedIn(document: Document): Breach[] {
  const { outline, title } = document;
  const passages = markedIn(outline.sections) ?? bodyOf(outline.sections);
  const first = firstWordsOf(passages);
  if (first?.text && !isLeftBlank(passages) && !isUnfilled(withoutRecordNumber(title))) return [];
  const message = "It is still an untouched template: no decision has been written in it.";
  return [{ document, line: first?.line ?? 1, message }];
}

export const untouchedTemplate: LintRule = {
  name: "untouched-template",
  severity: "note",
  check: ({ catalog }) =>
    catalog.documents.filter((document) => recordOf(document) ?? document.kind === "decision-log").flatMap(untouchedIn),
};

/** A delta may hold only test plans and reports, so there its sections must show it. */
const recordsDecision = (document: Document): boolean =>
  (bearsDecisions(document) && document.kind !== "delta") ||
  document.outline.sections.some((section) => roleOf(section) === "decision") ||
  decisionsIn(document).length > 0;

/** The waves before DISTILL settle scope and design, often in prose under headings of the team's own. */
const wentThroughDesign = (feature: Feature): boolean =>
  wavesInSections(feature).some((wave) => wave !== "distill" && wave !== "deliver");

export const undecidedFeature: LintRule = {
  name: "feature-without-decision",
  severity: "note",
  check: ({ catalog: { features, adrs } }) =>
    features.flatMap((feature) => {
      const { id, documents } = feature;
      const document = documents.find(({ kind }) => kind === "delta") ?? documents[0];
      const isDecided = documents.some(recordsDecision) || wentThroughDesign(feature) || ownAdrs(id, adrs).length > 0;
      if (!document || isDecided) return [];
      const message = `The feature ${id} has no recorded decision: no decision log, decision section, evolution document or ADR.`;
      return { document, line: 1, message };
    }),
};
