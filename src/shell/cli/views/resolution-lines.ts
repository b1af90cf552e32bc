import type { Problem } from "../../../core/base/problem";
import { clip } from "../../../core/base/strings";
import { flatText } from "../../../core/document/formats/markdown-inline";
import { withoutRecordNumber } from "../../../core/language/ids";
import { isDead } from "../../../core/language/statuses";
import type { MatchView, PointerView, RejectedView } from "../../../core/present/matches";
import type { ConcernAnswer } from "../../../core/tools/concern-answer";
import type { Line } from "../../terminal/terminal";
import type { Locator } from "../read-repos";
import { caveatsOf, checkoutOf, laterLines, snippetLines, statusOf, urlLines } from "./cited-lines";

const REASON_CHARS = 240;

function matchLines(match: MatchView, locate: Locator): Line[] {
  const { rank, repo_name, source_file, title, heading, date, start_line, also_in = [], missing_terms } = match;
  return [
    [
      ["bold", `${rank}. ${withoutRecordNumber(title)}${heading ? ` › ${heading}` : ""}`],
      statusOf(match),
      ["dim", ` ${[repo_name, match.dated_by ? `added ${date}` : date].filter(Boolean).join(", ")}`],
    ],
    ["   ", ["cyan", locate(repo_name, source_file, start_line)], checkoutOf(match)],
    ...urlLines(match),
    ...caveatsOf(match, (file) => locate(repo_name, file)),
    ...laterLines(match.later, (file, line) => locate(repo_name, file, line)),
    ...(match.rejected ? [`   rejected: ${match.rejected.join("; ")}`] : []),
    ...(missing_terms ? [`   does not mention: ${missing_terms.join(", ")}`] : []),
    ...also_in.map((copy) => `   also in ${locate(copy.repo_name, copy.source_file, copy.start_line)}`),
    ...snippetLines(match.snippet),
    "",
  ];
}

function reasonIn(snippet: string, name: string): string {
  const text = flatText(snippet.replace(/^[#=]+ .*\n+|^.+\n[^\w\s]{3,}\n+/, ""));
  return clip(text.startsWith(name) ? text.slice(name.length).replace(/^[\s.:|—–-]+| \|$/g, "") : text, REASON_CHARS);
}

const optionLines = (
  { name, verdict, status, repo_name, source_file, start_line, snippet, checkout }: RejectedView,
  locate: Locator,
): Line[] => [
  [
    "- ",
    ["bold", name],
    verdict !== "rejected" && ` (${verdict.replaceAll("_", " ")})`,
    status !== "rejected" && isDead(status) && ` (by a decision since ${status})`,
  ],
  ["  ", ["cyan", locate(repo_name, source_file, start_line)], checkoutOf({ checkout })],
  `  ${reasonIn(snippet, name)}`,
];

const pointerLine = (pointer: PointerView, locate: Locator): Line => [
  `- ${withoutRecordNumber(pointer.title)}`,
  statusOf(pointer),
  " ",
  ["cyan", locate(pointer.repo_name, pointer.source_file, pointer.start_line)],
  checkoutOf(pointer),
];

/** What a concern that was not found has in place of matches. */
export const nearestLines = ({ nearest }: Problem, locate: Locator): Line[] =>
  Array.isArray(nearest)
    ? [[["bold", "Nearest in meaning"]], ...nearest.map((each: PointerView) => pointerLine(each, locate))]
    : [];

export function resolutionLines(
  {
    matches,
    rejected_paths,
    more = [],
    mentioned_in = [],
    silent_repos = [],
    confidence,
    unmatched_terms,
    suggestions,
  }: ConcernAnswer,
  locate: Locator,
): Line[] {
  const doubts = [
    confidence === "low" && "Low confidence: nothing covers this concern well.",
    unmatched_terms && `No document mentions: ${unmatched_terms.join(", ")}.`,
    suggestions && `Did you mean: ${suggestions.join("; ")}?`,
  ].filter(Boolean);
  const rejected: Line[] = rejected_paths.length > 0 ? [[["bold", "Rejected alternatives"]]] : [];
  return [
    ...(doubts.length > 0 ? [[["yellow", doubts.join(" ")]] as const, ""] : []),
    ...matches.toSorted((a, b) => a.rank - b.rank).flatMap((match) => matchLines(match, locate)),
    ...rejected,
    ...rejected_paths.flatMap((option) => optionLines(option, locate)),
    ...(more.length > 0 ? [...(rejected.length > 0 ? [""] : []), [["bold", "More"]] as const] : []),
    ...more.map((each) => pointerLine(each, locate)),
    ...mentioned_in.map(({ repo_name, source_file, line }): Line => [
      `Only mentioned in ${repo_name}: `,
      ["cyan", locate(repo_name, source_file, line)],
    ]),
    ...(silent_repos.length > 0 ? [`Nothing in: ${silent_repos.join(", ")}`] : []),
  ];
}
