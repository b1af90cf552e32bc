import { memo } from "../../../core/base/memo";
import type { PageFile, PageOption } from "../../../core/commands/page-data";
import { type LinkedDecision, type Spot, spotOf } from "./decisions";
import { folded, names, passes, type State } from "./search";

/** Where an option was chosen, or lost. */
export interface Stance extends Spot {
  readonly option?: PageOption;
}

export interface Sides {
  readonly chose: readonly Stance[];
  readonly rejected: readonly Stance[];
}

/** Only what is "standing" is the team's position today. */
export type Weight = "standing" | "put off" | "proposed" | "past";

export function weightOf({ decision, option }: Stance): Weight {
  // A proposal that was turned down stays turned down.
  if (decision?.holds === "no") return decision.status === "rejected" && !option ? "standing" : "past";
  if (decision?.holds === "not yet") return "proposed";
  return option && option.verdict !== "rejected" ? "put off" : "standing";
}

const nameOfOption = memo(({ name }: PageOption) => folded(name));
const affirmedBy = memo(({ title, statement, affirmed = `${title}\n${statement}` }: LinkedDecision) =>
  folded(affirmed),
);

const lostAt = (spot: Omit<Spot, "line">, options: readonly PageOption[] = [], terms: readonly string[]): Stance[] =>
  options
    .filter((option) => names(nameOfOption(option), terms))
    .map((option) => ({ ...spot, line: option.line, option }));

function isChosenIn(decision: LinkedDecision, terms: readonly string[]): boolean {
  const { title, parent, parts } = decision;
  if (!names(affirmedBy(decision), terms)) return false;
  // "Redis streams" may win against "Redis lists". Short of the title, though, a loser is only being mentioned.
  const lost = [decision, ...parts, ...(parent ? [parent] : [])].flatMap((each) => lostAt(each, each.options, terms));
  const isOnlyTheName = ({ option }: Stance): boolean => names(terms.join(" "), folded(option?.name ?? "").split(" "));
  return lost.length === 0 || (names(folded(title), terms) && !lost.some(isOnlyTheName));
}

/** Who chose what the terms name and who rejected it, among the decisions found; undefined if it lost nowhere. */
export function sidesOf(
  found: readonly LinkedDecision[],
  files: readonly PageFile[],
  state: State,
  terms: readonly string[],
): Sides | undefined {
  // A first letter names nothing yet.
  if (/^[a-z]?$/.test(terms.join(""))) return undefined;
  const naming = new Set(found.filter((decision) => isChosenIn(decision, terms)));
  // A record speaks for its parts.
  const proposing = [...naming].filter(({ parent, holds }) => !(parent?.holds === holds && naming.has(parent)));
  const rejected = [
    ...found.flatMap((decision) => lostAt(spotOf(decision), decision.options, terms)),
    ...proposing.filter(({ status }) => status === "rejected").map(spotOf),
    ...files
      .filter((file) => file.options && passes({ file, date: file.date, status: "unknown", holds: "yes" }, state))
      .flatMap((file) => lostAt({ file }, file.options, terms)),
  ];
  if (rejected.length === 0) return undefined;
  return { chose: proposing.filter(({ status }) => status !== "rejected").map(spotOf), rejected };
}
