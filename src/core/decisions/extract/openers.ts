import { anyOf, pattern } from "../../base/pattern";
import { glanceAt } from "../../formats/glance";
import type { Passage } from "../../formats/outline";
import { inAnyLanguage } from "../languages";

/** What a passage's first words say that it is. */

/** Enough for bold that opens with a label to be closed. */
const LABEL_BYTES = 400;

const CHOICE_WORDS = anyOf`
  decision, decided, choice, chosen, chosen \w+, selected, selected \w+, resolution, answer,
  ${inAnyLanguage("decisionHeading")}, ${inAnyLanguage("chosenLabel")}`;
/** Opens the passage that says what was chosen: "Decision: …", or "Decision." as a run-in heading. */
export const CHOICE_LABEL = pattern`^${CHOICE_WORDS}(?: \([^()]{1,40}\))?(?: ?[:：]|\.(?!\S))\s*`;

const REASON_WORDS = anyOf`
  rationale, reasons?, why, because, alternatives?, rejected, trade-?offs?, consequences?, implications?, benefits,
  ${inAnyLanguage("reasonLabel")}`;
const REASON = String.raw`${REASON_WORDS}(?: [^:\n]{1,30})? ?[:：]`;
/** Opens the grounds for a choice, or what follows from it. */
const REASON_LABEL = pattern`^${REASON}`;
/** The same, where it opens a later line. */
export const REASON_BELOW = pattern`\n(?:- )?${REASON}`;

const FIELD_WORDS = anyOf`
  status, date, decided, deciders?, owners?, authors?, stakeholders, tags, feature, source, related, scope, depends on,
  ${inAnyLanguage("statusLabel")}, ${inAnyLanguage("dateLabel")}`;
const FIELD = pattern`^${FIELD_WORDS} ?[:：]`;
const DATE_ONLY = /^\W*\d{4}-\d\d-\d\d\W*$/;

const SINCE = anyOf`super[sc]eded, reversed, withdrawn, retired, removed, replaced, void, amended, revised, clarified`;
/** What was written on a decision later: "SUPERSEDED by D4", "Amended 2026-03-02". */
export const NOTICE = pattern`^\W*${SINCE}(?:$|[.:]| [(\d—–]| (?:by|at)\b)`;

const LABEL_START = pattern`^${CHOICE_WORDS}`;
const ID_START = /^(?:[A-Z]{1,5}[-‑\d]|Q\b|Decision|Question)/;

/** To read every passage of the sections that a search meets would cost several times more. */
export const mayHaveId = (passage: Passage): boolean => ID_START.test(glanceAt(passage));

export const isText = ({ kind }: Passage): boolean => kind === "paragraph" || kind === "item" || kind === "quote";

const labelOf = (passage: Passage): string => passage.opening(LABEL_BYTES).text;

/** "Decided: 2026-03-02" is a field, and says nothing of what was chosen. */
export function announcesChoice(passage: Passage): boolean {
  const text = isText(passage) && LABEL_START.test(glanceAt(passage)) ? labelOf(passage) : "";
  const label = CHOICE_LABEL.exec(text)?.[0];
  return label !== undefined && !DATE_ONLY.test(text.slice(label.length).split("\n", 1).join());
}

export const isField = (passage: Passage): boolean => FIELD.test(labelOf(passage)) && !announcesChoice(passage);

export const givesReason = (passage: Passage): boolean => isText(passage) && REASON_LABEL.test(labelOf(passage));

export const isNotice = (passage: Passage): boolean => isText(passage) && NOTICE.test(labelOf(passage));
