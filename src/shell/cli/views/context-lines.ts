import type { Context } from "../../../core/tools/query-context";
import type { Line } from "../../terminal/terminal";
import type { Locator } from "../repos";
import { caveatsOf, quoted, statusOf } from "./cited-lines";

export function contextLines(
  { repo_name, results, related_decisions = [], omitted = [], nearest_features }: Context,
  locate: Locator,
): Line[] {
  const titled = (title: string, lines: Line[]): Line[] => (lines.length > 0 ? [[["bold", title]], ...lines, ""] : []);
  return [
    ...results.flatMap((result): Line[] => [
      [["bold", `${result.phase}: ${result.title}`], statusOf(result)],
      ["   ", ["cyan", locate(repo_name, result.source_file, result.start_line)]],
      ...caveatsOf(result, (file) => locate(repo_name, file)),
      ...quoted(result.snippet),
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
