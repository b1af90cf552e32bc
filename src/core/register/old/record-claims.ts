import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import { sliceOf, withoutStruck } from "../../document/formats/format";
import type { Outline, Passage } from "../../document/outline";
import { declaredFields, fieldsUnder, isInHeader } from "../../extract/fields";
import { roleOf } from "../../extract/headings";
import { inAnyLanguage } from "../../language/languages";
import { PARTLY, SUPERSEDED } from "../../language/statuses";
import { type Claim, claimsIn } from "./claims";
import { FOREIGN_SELF } from "./extent";
import { ACTIVE_VERB, passagesWithVerb } from "./verbs";

const MOST_PASSAGES = 200;
const STATEMENT_CHARS = 400;

const MAY_NAME_A_RECORD = /(?:ADR|RFC)\W{0,2}\w*-?\d|-\d{3}|\d{3}-|adr-|\.(?:md|rst|adoc)\b|:\/\//i;
const REPLACES = anyOf`super[sc]ede[sd], replace[sd], amends, amended`;
const FOREIGN_VERB = anyOf`
  ${inAnyLanguage("supersedes")}, ${inAnyLanguage("supersededBy")}, ${inAnyLanguage("amends")}, ${inAnyLanguage("amendedBy")}`;
/** Below the header, only a sentence about the record itself counts, or a line that opens with the verb and a record. */
const SPEAKS_OF_ITSELF = pattern`${anyOf`
  \bthis (?:ADR|RFC|decision|record)(?:\s\w+){0,4}\s${REPLACES}\b,
  \bthis (?:super[sc]edes|amends) (?:ADR|RFC),
  (?<=^|[.。] ?)${FOREIGN_SELF}(?:(?:ADR|RFC)\W?\d{1,5} ?)?${FOREIGN_VERB},
  (?<=^|\n)(?:${PARTLY} )?${ACTIVE_VERB}(?: ${PARTLY})?:? (?:\S{1,3} )?(?:ADR|RFC)`}`;
const THIS_WAS = String.raw`(?:this|these)(?: [\w-]+){0,4} (?:is|are|was|were|been|now) `;
const NOTICE = pattern`^\W{0,4}(?:note: |warning: )?(?:${THIS_WAS})?${SUPERSEDED} by\b`;

function claimsInBody(passage: Passage): Claim[] {
  if (!passage.isProse || passage.kind === "heading" || passage.kind === "row") return [];
  const { text, links } = passage;
  // Most replace a library or a table, and name no record.
  if (links.length === 0 && !MAY_NAME_A_RECORD.test(text)) return [];
  const begins = text.search(SPEAKS_OF_ITSELF);
  const isNotice = begins < 0 && NOTICE.test(text);
  const at = isNotice ? 0 : begins;
  if (at < 0 || roleOf(passage.section) === "alternatives") return [];
  const statement = sliceOf(withoutStruck(passage), at, at + STATEMENT_CHARS);
  const claims = claimsIn({ label: "", ...statement, line: passage.start });
  // A bare "Superseded by" under a heading may speak of that section alone.
  return isNotice ? claims.map((claim) => ({ ...claim, whole: false })) : claims;
}

/** Every record in view is asked for these, so only what has a verb of supersession is read. */
export const claimsOfRecord = memo((outline: Outline): readonly Claim[] => {
  const passages = passagesWithVerb(outline).slice(0, MOST_PASSAGES);
  const header = new Set(passages.map(({ section }) => section).filter(isInHeader));
  return [
    ...[...declaredFields(outline), ...fieldsUnder([...header])].flatMap(claimsIn),
    ...passages.filter(({ section }) => !header.has(section)).flatMap(claimsInBody),
  ];
});
