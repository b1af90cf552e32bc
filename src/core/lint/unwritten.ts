import { bearsDecisions, type Document } from "../catalog/document";
import { ownAdrs } from "../catalog/features";
import { withoutAdrNumber } from "../decisions/adr";
import { decisionPassagesOf } from "../decisions/decision-section";
import { roleOf } from "../decisions/headings";
import { isSingleDecision } from "../decisions/single-decisions";
import { textOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";
import { head } from "../markdown/plain-text";
import type { LintRule } from "./rule";

/** What the templates of MADR, log4brains, adr-tools and our own `draft` leave where the decision goes. */
const PLACEHOLDER =
  /^(?:Chosen option: "?[[{]|The change that we're proposing|What is the change that we|(?:\{[^{}]*\}|\[[^[\]]*\]|<[^<>]*>|TODO|TBD|…|\.\.\.)\.?$)/;

export const untouchedTemplate: LintRule = {
  name: "untouched-template",
  severity: "note",
  check: ({ documents }) =>
    documents
      .filter(({ kind }) => kind === "adr" || kind === "decision-log")
      .flatMap((document) => {
        const { content, title } = document;
        const first = decisionPassagesOf(content).find(({ kind }) => kind !== "heading");
        const isUntouched =
          !first ||
          PLACEHOLDER.test(
            head(textOf(content, first), 400)
              .replace(/^[-*] /, "")
              .trim(),
          ) ||
          PLACEHOLDER.test(withoutAdrNumber(title));
        return isUntouched
          ? {
              document,
              line: first?.start ?? 1,
              message: "It is still an untouched template: no decision has been written in it.",
            }
          : [];
      }),
};

const recordsDecision = (document: Document): boolean =>
  document.kind === "decision-log" ||
  (bearsDecisions(document) && document.kind !== "delta") ||
  outlineOf(document.content).passages.some(
    (passage) => roleOf(passage.section) === "decision" || isSingleDecision(document.content, passage),
  );

export const undecidedFeature: LintRule = {
  name: "feature-without-decision",
  severity: "note",
  check: ({ features, adrs }) =>
    features.flatMap(({ id, documents }) => {
      const [document] = documents;
      if (!document || documents.some(recordsDecision) || ownAdrs(id, adrs).length > 0) return [];
      return {
        document,
        line: 1,
        message: `The feature ${id} has no recorded decision: no decision log, decision section, evolution document or ADR.`,
      };
    }),
};
