import type { Standing } from "../../core/answers/citation";
import type { MatchView, RejectedView } from "../../core/answers/match-views";
import { withoutAdrNumber } from "../../core/decisions/records/facts";
import { isDead } from "../../core/decisions/status";
import { plainText } from "../../core/formats/markdown/plain-text";
import { clip } from "../../core/text/clipping";
import { counted } from "../../core/text/wording";
import type { ConcernList } from "../../core/tools/list-concerns";
import type { FeatureList } from "../../core/tools/list-features";
import type { Context } from "../../core/tools/query-context";
import type { Resolution } from "../../core/tools/resolve-concern";
import type { Line } from "../terminal/terminal";
import type { Locator } from "./repos";

/** The four tools' responses, laid out for a person. */

const REASON_CHARS = 240;

const quoted = (snippet: string): Line[] =>
  snippet.split("\n").map((line) => ["   ", ["dim", "│"], line && ` ${line}`]);

function statusOf({ status }: Standing): Exclude<Line, string>[number] {
  return (
    status &&
    status !== "unknown" && [isDead(status) ? "red" : status === "accepted" ? "green" : "yellow", ` [${status}]`]
  );
}

function caveatsOf({ superseded_by, amended_by = [], note }: Standing, locate: (file: string) => string): Line[] {
  const caveats = [
    superseded_by && `superseded by ${locate(superseded_by)}`,
    ...amended_by.map((file) => `amended by ${locate(file)}`),
    note,
  ];
  return caveats.flatMap((caveat): Line[] => (caveat ? [["   ", ["yellow", caveat]]] : []));
}

function matchLines(match: MatchView, locate: Locator): Line[] {
  const { rank, repo_name, source_file, title, heading, date, start_line, also_in = [], missing_terms } = match;
  return [
    [
      ["bold", `${rank}. ${withoutAdrNumber(title)}${heading ? ` › ${heading}` : ""}`],
      statusOf(match),
      ["dim", ` ${[repo_name, date].filter(Boolean).join(", ")}`],
    ],
    ["   ", ["cyan", locate(repo_name, source_file, start_line)]],
    ...caveatsOf(match, (file) => locate(repo_name, file)),
    ...(missing_terms ? [`   does not mention: ${missing_terms.join(", ")}`] : []),
    ...also_in.map((copy) => `   also in ${locate(copy.repo_name, copy.source_file)}`),
    ...quoted(match.snippet),
    "",
  ];
}

function reasonIn(snippet: string, name: string): string {
  const text = plainText(snippet.replace(/^#.*\n+|^\s*[-*|] /, ""));
  return clip(text.startsWith(name) ? text.slice(name.length).replace(/^[\s.:|—–-]+| \|$/g, "") : text, REASON_CHARS);
}

const optionLines = (
  { name, verdict, status, repo_name, source_file, start_line, snippet }: RejectedView,
  locate: Locator,
): Line[] => [
  [
    "- ",
    ["bold", name],
    verdict !== "rejected" && ` (${verdict.replaceAll("_", " ")})`,
    status === "superseded" && " (by a decision since superseded)",
  ],
  ["  ", ["cyan", locate(repo_name, source_file, start_line)]],
  `  ${reasonIn(snippet, name)}`,
];

export function resolutionLines(
  { matches, rejected_paths, confidence, unmatched_terms, suggestions }: Resolution,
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
  ];
}

export function concernLines({ concerns, repos }: ConcernList): Line[] {
  const rest = [...concerns];
  const grouped = repos.flatMap(({ repo_name, shown, total }): Line[] =>
    shown === 0
      ? []
      : [
          [
            ["bold", repo_name],
            ["dim", ` ${shown} of ${total}`],
          ],
          ...rest.splice(0, shown).map((concern) => `  ${concern}`),
        ],
  );
  return concerns.length === 0 ? ["No concerns."] : [...grouped, ...rest];
}

export function featureLines({ repo_name, features, has_architecture_adrs, has_claude_md }: FeatureList): Line[] {
  const has = [
    counted(features.length, "feature"),
    has_architecture_adrs && "ADRs",
    has_claude_md && "a conventions file",
  ].filter(Boolean);
  return [
    [
      ["bold", repo_name],
      ["dim", ` ${has.join(", ")}`],
    ],
    ...features.map(({ feature_id, phases, title, delivery_evidence }): Line => [
      `  ${feature_id}`,
      phases.length > 0 && ["cyan", `  ${phases.join(" ")}`],
      delivery_evidence && ["green", `  (delivery: ${delivery_evidence})`],
      title && ["dim", `  ${title}`],
    ]),
  ];
}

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
