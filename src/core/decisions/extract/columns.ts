import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import type { Passage } from "../../formats/outline";
import { inAnyLanguage } from "../languages";
import { isReviewTable } from "../options/non-options";

/** What a table's header says of its columns. */

type ColumnRole = "choice" | "reason" | "options" | "aside" | "other";

const DECISION = pattern`(?:^|\s)${anyOf`
  decisions?, choice, chosen, selected, answer, resolution, ${inAnyLanguage("decisionHeading")}`}(?:$|\s)`;

/** The first match wins. */
const ROLES: readonly (readonly [ColumnRole, RegExp])[] = [
  [
    "reason",
    pattern`^${anyOf`rationale, reasons?, why, justification, notes?, ${inAnyLanguage("reasonLabel")}`}(?![a-z])`,
  ],
  ["options", pattern`^${anyOf`options, alternatives?, rejected`}\b`],
  [
    "aside",
    pattern`^${anyOf`
      source, status, date, wave, adrs?, refs?, see, impact, evidence, licen[cs]e, version, pin, owner, by, where,
      trade-?offs?, consequences?, constraints?, traces?, pointer, slices?, stor(?:y|ies), drives`}\b`,
  ],
  ["choice", DECISION],
  ["choice", pattern`^${anyOf`verdict, outcome, recommend\w*, technology, tool, library`}\b`],
];

/** One thing's properties, or what a feature reuses. */
const NO_DECISIONS = pattern`^${anyOf`attribute, property, field, existing \w+`}$`;

export const columnsOf = memo((header: Passage) => {
  const names = header.cells.map(({ text }) => text);
  return {
    roles: names.map((name) => ROLES.find(([, words]) => words.test(name))?.[0] ?? "other"),
    hasDecisions: names.slice(1).some((name) => DECISION.test(name)),
    isOfOtherThings: isReviewTable(names) || NO_DECISIONS.test(names[0] ?? ""),
  };
});
