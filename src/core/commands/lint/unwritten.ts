import type { Feature } from "../../decisions/catalog/catalog";
import { bearsDecisions, type Document } from "../../decisions/catalog/document";
import { ownAdrs, wavesInSections } from "../../decisions/catalog/features";
import { decisionPassagesOf } from "../../decisions/decision-section";
import { roleOf } from "../../decisions/headings";
import { withoutAdrNumber } from "../../decisions/records/facts";
import { isSingleDecision } from "../../decisions/single-decisions";
import { plainLabel } from "../../formats/markdown/plain-text";
import { textOf } from "../../text/content";
import type { Breach, LintRule } from "./rule";

/** What templates leave where the decision goes. */
const PLACEHOLDERS = [
  /^Chosen option: "?[[{]/, // MADR, log4brains
  /^(?:The change that we're proposing|What is the change that we)/, // adr-tools, Nygard
  /^(?:\[D\d\] )?\{[^{}]*\}[.:]?(?: \{|$)/, // nWave, and our own drafts
  /^(?:\[[^[\]]*\]|<[^<>=]* [^<>=]*>|TODO|TBD|…|\.\.\.)\.?$/,
];

const isPlaceholder = (text: string): boolean => PLACEHOLDERS.some((placeholder) => placeholder.test(text));

function untouchedIn(document: Document): Breach[] {
  const { outline, title } = document;
  const statement = decisionPassagesOf(outline).find(({ kind }) => kind !== "heading");
  const stated = statement && plainLabel(textOf(outline, statement).replace(/^[-*] /, ""));
  if (stated && !isPlaceholder(stated) && !isPlaceholder(withoutAdrNumber(title))) return [];
  const message = "It is still an untouched template: no decision has been written in it.";
  return [{ document, line: statement?.start ?? 1, message }];
}

export const untouchedTemplate: LintRule = {
  name: "untouched-template",
  severity: "note",
  check: ({ documents }) =>
    documents.filter(({ kind }) => kind === "adr" || kind === "decision-log").flatMap(untouchedIn),
};

/** A delta may hold only test plans and reports, so there its sections must show it. */
const recordsDecision = (document: Document): boolean =>
  (bearsDecisions(document) && document.kind !== "delta") ||
  document.outline.passages.some(
    (passage) => roleOf(passage.section) === "decision" || isSingleDecision(document.outline, passage),
  );

/** The waves before DISTILL settle scope and design, often in prose under headings of the team's own. */
const wentThroughDesign = (feature: Feature): boolean =>
  wavesInSections(feature).some((wave) => wave !== "distill" && wave !== "deliver");

export const undecidedFeature: LintRule = {
  name: "feature-without-decision",
  severity: "note",
  check: ({ features, adrs }) =>
    features.flatMap((feature) => {
      const { id, documents } = feature;
      const document = documents.find(({ kind }) => kind === "delta") ?? documents[0];
      const isDecided = documents.some(recordsDecision) || wentThroughDesign(feature) || ownAdrs(id, adrs).length > 0;
      if (!document || isDecided) return [];
      const message = `The feature ${id} has no recorded decision: no decision log, decision section, evolution document or ADR.`;
      return { document, line: 1, message };
    }),
};
