import { groupBy } from "../../../core/base/collections";
import type { LinkedDecision } from "../model/decisions";
import { type Period, periodOf, periodsFor } from "../model/periods";
import { hashOf, type State } from "../model/search";
import { amount, element } from "./pieces";

const periodName = ({ part, year }: Period): string => `${part} ${year}`.trim();

function columnHead(period: Period, hasYear: boolean, state: State): HTMLElement {
  const { from, to, part, year } = period;
  const link = element("a", { href: hashOf({ ...state, from, to }), ariaLabel: periodName(period) }, part || year);
  return element("th", { scope: "col" }, part && hasYear && element("b", "", year), link);
}

/** A dot's size shows the count, and it leads to the decisions that it counts. */
function dot(repo: string, period: Period, count: number, most: number, state: State): HTMLElement {
  const href = hashOf({ ...state, repo, from: period.from, to: period.to, view: "" });
  const label = `${repo}, ${periodName(period)}: ${amount(count, "decision")}`;
  const link = element("a", { className: "dot", href, title: label, ariaLabel: label }, String(count));
  link.style.setProperty("--share", String(Math.sqrt(count / most)));
  return link;
}

/** When each repo decided things: a row for each, and a column for each month, quarter or year. */
export function timeline(decisions: readonly LinkedDecision[], state: State): HTMLElement {
  const periods = periodsFor(decisions.flatMap(({ date }) => date ?? []));
  const rows = [...groupBy(decisions, ({ file }) => file.repo)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([repo, own]) => ({ repo, dated: groupBy(own, ({ date }) => periodOf(date, periods)) }));
  const most = rows
    .flatMap(({ dated }) => periods.map((period) => dated.get(period)?.length ?? 0))
    .reduce((a, b) => Math.max(a, b), 4);
  const hasUndated = rows.some(({ dated }) => dated.has(undefined));
  const body = rows.map(({ repo, dated }) =>
    element(
      "tr",
      "",
      element("th", { scope: "row" }, element("a", { href: hashOf({ ...state, repo }) }, repo)),
      ...periods.map((period) => {
        const count = dated.get(period)?.length;
        return element("td", "lane", count !== undefined && dot(repo, period, count, most, state));
      }),
      hasUndated &&
        element(
          "td",
          "undated",
          dated.has(undefined) &&
            element(
              "a",
              { href: hashOf({ ...state, repo, undated: "1", view: "" }) },
              dated.get(undefined)?.length.toLocaleString("en"),
            ),
        ),
    ),
  );
  const head = element(
    "tr",
    "",
    element("th", { scope: "col" }, "Repo"),
    ...periods.map((period, index) =>
      columnHead(period, period.year !== periods[index - 1]?.year || period === periods.at(-1), state),
    ),
    hasUndated &&
      element("th", { className: "undated", scope: "col", title: "With no date, or with only a year" }, "Undated"),
  );
  const table = element("table", "", element("thead", "", head), element("tbody", "", ...body));
  const hint = element("p", "hint quiet", "Choose a heading to zoom in, or a dot to list its decisions.");
  return element("div", "", hint, element("div", "timeline", table));
}
