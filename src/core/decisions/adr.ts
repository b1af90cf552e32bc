import { type Content, textOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";
import { head, plainText } from "../markdown/plain-text";
import { memo } from "../memo";
import { type HeaderField, headerFields } from "./adr-header";
import { type Claim, claimsIn } from "./claims";
import { dateIn } from "./dates";
import { type Status, statusIn } from "./status";

/** What an ADR's own text says. Whether it still holds also depends on the other ADRs. */
export interface AdrFacts {
  readonly status: Status | undefined;
  readonly statusLine: number;
  readonly date: string | undefined;
  /** The words of its Feature field that could be feature ids. */
  readonly features: readonly string[];
  readonly claims: readonly Claim[];
}

const SPEAKS_OF_SUPERSESSION =
  /\bthis (?:ADR|decision|record)(?: \w+){0,4} (?:super[sc]ede[sd]|replace[sd]|amend(?:s|ed))\b.{0,300}/is;

/** Sentences further down, such as "This ADR supersedes …", count as much as the header. */
function bodyStatements(content: Content): HeaderField[] {
  return outlineOf(content).passages.flatMap((passage) => {
    if (passage.kind === "code" || passage.kind === "html") return [];
    const sentence = SPEAKS_OF_SUPERSESSION.exec(textOf(content, passage))?.[0];
    return sentence ? { label: "", value: sentence.replace(/\s+/g, " "), line: passage.start } : [];
  });
}

function featuresIn(field: HeaderField | undefined): string[] {
  const named =
    plainText(field?.value ?? "")
      .replace(/\([^()]*\)/g, "")
      .split(/ [—–] |\. /)[0] ?? "";
  return named.split(/[;,+&]| and | \/ /).flatMap(
    (part) =>
      /[\p{L}\p{N}][\p{L}\p{N}._-]*/u
        .exec(part.replace(/\S*features?\//, ""))?.[0]
        .replace(/\.$/, "")
        .toLowerCase() ?? [],
  );
}

export const adrFactsOf = memo((content: Content): AdrFacts => {
  const fields = headerFields(content);
  const labelled = (label: RegExp): HeaderField[] => fields.filter((field) => label.test(field.label));
  const statusField = labelled(/^(?:status|state)$/).find(({ value }) => statusIn(value));
  const dates = [...labelled(/^(?:date|decided|created)/), ...labelled(/^status$/)];
  return {
    status: statusField && statusIn(statusField.value),
    statusLine: statusField?.line ?? 1,
    date: dates.map(({ value }) => dateIn(head(value, 200))).find(Boolean),
    features: featuresIn(labelled(/^features?(?: id)?$/)[0]),
    claims: [...fields, ...bodyStatements(content)].flatMap(claimsIn),
  };
});

/** "ADR-007: Use X", "7. Use X" and "ADR: Use X" are all "Use X". */
export const withoutAdrNumber = (title: string): string =>
  title.replace(
    /^\[?(?:(?:ADR|Decision Record)(?:[-_ ]?#?\d+[a-z]?\]? ?[.:—–-]?|\]? ?[:—–]| -)|\d{1,4}(?:[.:)]| [—–-])|0\d{2,3}) +/i,
    "",
  ) || title;
