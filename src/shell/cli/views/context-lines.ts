import { counted } from "../../../core/base/strings";
import type { PlaceView, StandingView } from "../../../core/present/citation";
import type { Fate } from "../../../core/present/history/results";
import type { OpenItem } from "../../../core/present/overview/open-items";
import type { Overview } from "../../../core/present/overview/overview";
import type { Context } from "../../../core/tools/context-answers";
import type { Line } from "../../terminal/terminal";
import type { Locator } from "../read-repos";
import { caveatsOf, checkoutOf, laterLines, snippetLines, statusOf, urlLines } from "./cited-lines";

const titled = (title: string, lines: Line[]): Line[] => (lines.length > 0 ? [[["bold", title]], ...lines, ""] : []);

function fateLines({ superseded_at, amended_at = [], note }: Fate, locate: Locator): Line[] {
  const at = ({ id, repo_name, source_file, line }: PlaceView): string =>
    `${id ? `${id}, ` : ""}${locate(repo_name, source_file, line)}`;
  const places = { superseded_by: superseded_at && at(superseded_at), amended_by: amended_at.map(at), note };
  return caveatsOf(places, (place) => place, "     ");
}

function overviewLines(overview: Overview, repoName: string, locate: Locator): Line[] {
  const { title, outcome, goal, source_file, line, last_wave, delivery_evidence, tasks, open_items, decisions } =
    overview;
  const progress = [
    last_wave && `last wave: ${last_wave}`,
    delivery_evidence && `delivery: ${delivery_evidence}`,
    tasks && `${tasks.done} of ${counted(tasks.total, "task")} done`,
  ].filter(Boolean);
  const account: Line[] = source_file
    ? [`  ${outcome ?? goal ?? ""}`, ["  ", ["cyan", locate(repoName, source_file, line)]]]
    : [];
  const itemLine = (item: OpenItem, status?: StandingView): Line => [
    `- ${item.id ? `${item.id} ` : ""}${item.title}`,
    status && statusOf(status),
    ["dim", ` ${item.phase} `],
    ["cyan", locate(repoName, item.source_file, item.line)],
  ];
  return [
    ...(title ? [title, ""] : []),
    ...titled(outcome ? "Outcome" : "Goal", account),
    ...titled("Progress", progress.length > 0 ? [`  ${progress.join(", ")}`] : []),
    ...titled(
      "Open items",
      open_items.map((item) => itemLine(item)),
    ),
    ...titled(
      "Decisions",
      decisions.flatMap((each) => [itemLine(each, each), ...fateLines(each, locate)]),
    ),
  ];
}

export function contextLines(
  { repo_name, overview, results, related_decisions = [], omitted = [], nearest_features }: Context,
  locate: Locator,
): Line[] {
  return [
    ...(overview ? overviewLines(overview, repo_name, locate) : []),
    ...results.flatMap((result): Line[] => [
      [
        ["bold", `${result.phase}: ${result.decision_id ? `${result.decision_id} ` : ""}${result.title}`],
        statusOf(result),
      ],
      [
        "   ",
        ["cyan", locate(result.repo_name ?? repo_name, result.source_file, result.start_line)],
        checkoutOf(result),
      ],
      ...urlLines(result),
      ...caveatsOf(result, (file) => locate(repo_name, file)),
      ...laterLines(result.later, (file, line) => locate(repo_name, file, line)),
      ...(result.changed_decisions ?? []).flatMap((changed): Line[] => [
        [`   ${changed.id ?? "The decision"} at line ${changed.line}`, statusOf(changed)],
        ...fateLines(changed, locate),
      ]),
      ...snippetLines(result.snippet),
      "",
    ]),
    ...titled(
      "Related decisions",
      related_decisions.map((adr): Line => [
        `- ${adr.title} (${adr.relation})`,
        statusOf(adr),
        " ",
        ["cyan", locate(repo_name, adr.source_file, 1)],
      ]),
    ),
    ...titled(
      "Left out",
      omitted.map(({ source_file, phase, start_line }): Line => [
        `- ${phase} `,
        ["cyan", locate(repo_name, source_file, start_line)],
      ]),
    ),
    ...titled("Nearest features", nearest_features?.map((id) => `- ${id}`) ?? []),
  ];
}
