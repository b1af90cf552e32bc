import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import { upTo } from "../../base/pattern";
import { field, parseJson, parseYaml, textField } from "../../base/structured";
import { type Content, wholeText } from "../../document/text/content";

interface LogStep {
  readonly phase: string;
  readonly status: string;
  readonly outcome: string;
}

/** The shape is told entry by entry, since one log may mix them. */
function stepOf(entry: unknown): LogStep {
  if (typeof entry === "string") {
    const [, phase = "", status = "", outcome = ""] = entry.split("|").map((part) => part.trim());
    return { phase, status, outcome };
  }
  const either = (short: string, long: string): string => textField(entry, short) || textField(entry, long);
  return { phase: either("p", "phase"), status: either("s", "status"), outcome: either("d", "outcome") };
}

// The outcome is free text, so anything that does not begin with FAIL counts.
const isCompletedCommit = ({ phase, status, outcome }: LogStep): boolean =>
  /^commit$/i.test(phase) && /^(?:executed|completed?|pass(?:ed)?|done)$/i.test(status) && !/^fail/i.test(outcome);

const EVENTS = /^(?:events|entries):[^\n]{0,200}\n(?:[ \t]{0,20}(?:#.{0,200})?\n){0,20}( {0,8})- /m;

/** The YAML parser is too slow for a long log, so it gets only the entries that speak of a commit, one at a time. */
function longLogShowsDelivery(text: string): boolean | undefined {
  const list = EVENTS.exec(text);
  if (!list) return undefined;
  const [, ...entries] = text.slice(list.index).split(`\n${list[1]}- `);
  const commits = entries.filter((entry) => /\bcommit\b/i.test(entry));
  // What follows the list is no part of its last entry.
  const parsed = (entry: string): unknown => parseYaml(`${list[1]}- ${upTo(entry, /\n[^\s#]/)}`);
  return commits.some((entry) => [parsed(entry)].flat().map(stepOf).some(isCompletedCommit));
}

/** Whether an execution log shows a completed COMMIT step; undefined when it cannot be parsed. */
export const logShowsDelivery = memo((content: Content): boolean | undefined => {
  const text = wholeText(content);
  // YAML also reads the JSON that an editor leaves with trailing commas.
  const log = parseJson(text) ?? parseYaml(text.replace(/^[ \t]*\/\/.*/gm, ""));
  if (typeof log !== "object" || log === null)
    return text.length > LIMITS.yamlChars ? longLogShowsDelivery(text) : undefined;
  const entries = [log, field(log, "events"), field(log, "entries")].filter(Array.isArray).flat() as unknown[];
  return entries.map(stepOf).some(isCompletedCommit);
});
