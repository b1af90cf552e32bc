import { isDead } from "../../../core/language/statuses";
import { IN_ANOTHER_REPO, type GitView, type LaterView, type StandingView } from "../../../core/present/citation";
import type { Line, LineSegment } from "../../terminal/terminal";

/** What the views of the tools lay out alike. */

export const snippetLines = (snippet: string): Line[] =>
  snippet.split("\n").map((line) => ["   ", ["dim", "│"], line && ` ${line}`]);

export const checkoutOf = ({ checkout }: GitView): LineSegment => checkout && ["yellow", ` (${checkout})`];

export const urlLines = ({ url }: GitView, indent = "   "): Line[] => (url ? [[indent, ["dim", url]]] : []);

export const laterLines = (
  later: readonly LaterView[] = [],
  locate: (file: string, line: number) => string,
  indent = "   ",
): Line[] =>
  later.map((each) => [
    indent,
    ["yellow", `later: ${each.title}`],
    statusOf(each),
    " ",
    ["cyan", locate(each.source_file, each.line)],
  ]);

export function statusOf({ status }: StandingView): LineSegment {
  return (
    status &&
    status !== "unknown" && [isDead(status) ? "red" : status === "accepted" ? "green" : "yellow", ` [${status}]`]
  );
}

export function caveatsOf(
  { superseded_by, amended_by = [], note }: Pick<StandingView, "superseded_by" | "amended_by" | "note">,
  locate: (file: string) => string,
  indent = "   ",
): Line[] {
  // A file of another repo is not where `locate` looks, and the note says whose it is.
  const shown = (file: string): string => (note?.includes(`${file} ${IN_ANOTHER_REPO}`) ? file : locate(file));
  const caveats = [
    superseded_by && `superseded by ${shown(superseded_by)}`,
    ...amended_by.map((file) => `amended by ${shown(file)}`),
    note,
  ];
  return caveats.flatMap((caveat): Line[] => (caveat ? [[indent, ["yellow", caveat]]] : []));
}
