import { memo } from "../../../core/base/memo";
import type { PageFile, PageOption } from "../../../core/commands/page-data";
import type { LinkedDecision, Spot } from "./decisions";
import { folded, names, passes, searchTermsOf, type State } from "./search";

/** An option, where it lost. */
export interface Loser extends Spot {
  readonly option: PageOption;
}

const ONLY_LEADS_IN = /^(?:(?:use|using|adopt|keep|a|an|the|(?:option )?\w[:.)]) )+/;

const bareNameOf = memo(({ name }: PageOption) => folded(name).replace(/ \(.*/, "").replace(ONLY_LEADS_IN, ""));

/** "Qdrant + Postgres" is no loss for Postgres. */
const isCalled = (option: PageOption, terms: readonly string[]): boolean =>
  names(bareNameOf(option), terms) && names(terms.join(" "), searchTermsOf(bareNameOf(option)));

/** The options that lost under the very name that was searched for. Those of decisions that hold come first. */
export function losersCalled(
  terms: readonly string[],
  found: readonly LinkedDecision[],
  files: readonly PageFile[],
  state: State,
): Loser[] {
  const lostIn = (file: PageFile, options: readonly PageOption[] = [], decision?: LinkedDecision): Loser[] =>
    options
      .filter((option) => isCalled(option, terms))
      .map((option) => ({ file, decision, option, line: option.line, url: option.url }));
  const isPast = ({ decision }: Loser): number => Number(decision !== undefined && decision.holds !== "yes");
  const loose = files.filter((file) => passes({ file, date: file.date, status: "unknown", holds: "yes" }, state));
  const losers =
    terms.length === 0
      ? []
      : [
          ...found.flatMap((decision) => lostIn(decision.file, decision.options, decision)),
          ...loose.flatMap((file) => lostIn(file, file.options)),
        ];
  return losers.sort((a, b) => isPast(a) - isPast(b));
}
