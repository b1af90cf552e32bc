import { anyOf, globalPattern, pattern } from "../../base/pattern";
import { LOST, OUT_OF_SCOPE, PUT_OFF } from "../../extract/options/cues";
import { inAnyLanguage } from "../../language/languages";

/** "Postgres, not Redis" names Redis and does not choose it. */

const CLAUSE_END = /[.;:!](?:\s|$)|(?<=\?)\s|[()—–\n]|\s-\s|,? but\s|, (?=(?:and )?(?:we|use|so|it)\b)/i;
/** What follows one of these in its clause is not the choice: it is turned away from, or is only a ground. */
const AWAY = anyOf`
  not, no, never, neither, nor, without, cannot, \w{2,6}n['’]t, instead of, rather than, in place of, over, avoids?,
  drops?, removes?, retires?, rejects?, defers?, replaces, replacing, away from, unlike, because,
  ${inAnyLanguage("not")}, ${inAnyLanguage("insteadOf")}, ${inAnyLanguage("because")}`;
const GONE = anyOf`${LOST}, ${PUT_OFF}, ${OUT_OF_SCOPE}, dropped, removed, retired, not (?:used|needed|required)`;

const TURNS_AWAY = pattern`(?:^|\s)${AWAY}\s`;
const IS_GONE = pattern`\b${GONE}\b|\?$`;
/** "Replace Redis with Postgres", "Move from Redis to Postgres", "Redis is replaced by Postgres". */
const LEFT_BEHIND = globalPattern`\breplace .{1,80}? with\b|\bfrom .{1,80}? to\b|^.{1,80}? replaced (?:by|with)\b`;

function affirmedPart(clause: string): string {
  if (IS_GONE.test(clause)) return "";
  const kept = clause.replace(LEFT_BEHIND, "");
  return kept.slice(0, TURNS_AWAY.exec(kept)?.index);
}

/** What is left of a text without what it turns away from or only asks about; undefined when that is all of it. */
export function affirmedIn(text: string): string | undefined {
  const clauses = text.split(CLAUSE_END);
  const affirmed = clauses.map(affirmedPart);
  return affirmed.some((part, index) => part !== clauses[index]) ? affirmed.join(" ") : undefined;
}
