import { memo } from "../../base/memo";
import { anyOf, pattern, upTo } from "../../base/pattern";
import { plainText } from "../../formats/markdown/plain-text";
import type { Outline } from "../../formats/outline";
import { head } from "../../text/clipping";
import { textOf, wholeText } from "../../text/content";
import { dateIn } from "../dates";
import { advances, type Status, statusIn } from "../status";
import { type Claim, claimsIn } from "./claims";
import { type HeaderField, headerFields } from "./header";

/** What an ADR's own text says. Whether it still holds also depends on the other ADRs. */
export interface AdrFacts {
  readonly status: Status | undefined;
  readonly statusLine: number;
  readonly date: string | undefined;
  /** The words of its Feature field that could be feature ids. */
  readonly features: readonly string[];
  readonly claims: readonly Claim[];
}

const DATE_CHARS = 200;
const MOST_BODY_STATEMENTS = 20;

const REPLACES = anyOf`super[sc]ede[sd], replace[sd], amends, amended`;
const SPEAKS_OF_SUPERSESSION = pattern`\bthis (?:ADR|decision|record)(?:\s\w+){0,4}\s${REPLACES}\b[^]{0,300}`;

/** Sentences further down, such as "This ADR supersedes …", count as much as the header. */
function bodyStatements(outline: Outline): HeaderField[] {
  if (!SPEAKS_OF_SUPERSESSION.test(wholeText(outline))) return [];
  const statements = outline.passages.flatMap((passage) => {
    if (passage.kind === "code" || passage.kind === "html") return [];
    const sentence = SPEAKS_OF_SUPERSESSION.exec(textOf(outline, passage))?.[0];
    return sentence ? { label: "", value: sentence.replace(/\s+/g, " "), line: passage.start } : [];
  });
  return statements.slice(0, MOST_BODY_STATEMENTS);
}

const REMARK = /\([^()]*\)/g;
const REMARK_BEGINS = / [—–] |\. /;
const BETWEEN_FEATURES = /[;,+&]| and | \/ /;
const FEATURE_ID = /[\p{L}\p{N}][\p{L}\p{N}._-]*/u;

/** "checkout (slice 2), docs/feature/refunds/ — a remark" names two. */
function featuresIn(written: string): string[] {
  const named = upTo(plainText(written).replace(REMARK, ""), REMARK_BEGINS).toLowerCase();
  const ids = named
    .split(BETWEEN_FEATURES)
    .map((part) => FEATURE_ID.exec(part.split(/\bfeatures?\//).at(-1) ?? "")?.[0]);
  return ids.flatMap((id) => id?.replace(/\.$/, "") ?? []);
}

/** The first field that states a status, unless later ones are a history that moves it on. */
function currentStatus(fields: readonly HeaderField[]): Pick<AdrFacts, "status" | "statusLine"> {
  let current: Pick<AdrFacts, "status" | "statusLine"> = { status: undefined, statusLine: 1 };
  for (const { value, line } of fields) {
    const status = statusIn(value);
    if (status && (!current.status || advances(current.status, value))) current = { status, statusLine: line };
  }
  return current;
}

export const adrFactsOf = memo((outline: Outline): AdrFacts => {
  const fields = headerFields(outline);
  const labelled = (label: RegExp): HeaderField[] => fields.filter((field) => label.test(field.label));
  const statuses = labelled(/^(?:status|state)$/);
  const dates = [...labelled(/^(?:date|decided|created)/), ...statuses];
  return {
    ...currentStatus(statuses),
    date: dates.map(({ value }) => dateIn(head(value, DATE_CHARS))).find(Boolean),
    features: featuresIn(labelled(/^features?(?: id)?$/)[0]?.value ?? ""),
    claims: [...fields, ...bodyStatements(outline)].flatMap(claimsIn),
  };
});

const NAMED_NUMBER = String.raw`(?:ADR|Decision Record)(?:[-_ ]?#?\d+[a-z]?\]? ?[.:—–-]?|\]? ?[:—–]| -)`;
// Without punctuation only a padded number is one: "2 replicas" is a title.
const BARE_NUMBER = String.raw`\d{1,4}(?:[.:)]| [—–-])|0\d{2,3}`;
const NUMBER_IN_TITLE = pattern`^\[?(?:${NAMED_NUMBER}|${BARE_NUMBER}) +(?=\S)`;

/** "ADR-007: Use X", "7. Use X" and "ADR: Use X" are all "Use X". */
export const withoutAdrNumber = (title: string): string => title.replace(NUMBER_IN_TITLE, "");
