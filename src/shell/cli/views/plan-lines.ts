import { clip, counted, oneLine } from "../../../core/base/strings";
import { plainText } from "../../../core/document/formats/markdown-inline";
import type { EvidenceView, PointView } from "../../../core/present/plan-page";
import { isConflict, type PlanVerdict } from "../../../core/search/plan/verdict";
import type { PlanAnswer } from "../../../core/tools/resolve-plan";
import type { Annotation } from "../../terminal/github";
import type { Colour, Line } from "../../terminal/terminal";
import type { Locator } from "../read-repos";
import { statusOf } from "./cited-lines";

const QUOTE_CHARS = 240;
const COLOUR_OF: Record<PlanVerdict, Colour> = {
  rejected_before: "red",
  superseded: "red",
  decided: "yellow",
  new: "green",
};

const spoken = (name: string): string => name.replaceAll("_", " ");

const kindOf = ({ kind, verdict }: EvidenceView): string => spoken(verdict ?? kind);

const quoteOf = ({ snippet }: EvidenceView): string =>
  clip(oneLine(plainText(snippet.replace(/^#+ (.*)\n+/, "$1: ").replace(/^\s*[-*+|] | \|$/gm, ""))), QUOTE_CHARS);

const summaryOf = (points: readonly PointView[]): string =>
  `${counted(points.length, "point")}, ${points.filter(({ verdict }) => isConflict(verdict)).length} in conflict.`;

export function planLines({ points }: PlanAnswer, file: string, locate: Locator): Line[] {
  const evidenceLines = (item: EvidenceView): Line[] => [
    [`  ${kindOf(item)} `, ["cyan", locate(item.repo_name, item.source_file, item.start_line)], statusOf(item)],
    `    ${quoteOf(item)}`,
  ];
  const pointLines = ({ line, verdict, text, evidence }: PointView): Line[] => [
    [["cyan", `${file}:${line}: `], [COLOUR_OF[verdict], spoken(verdict)], ": ", ["bold", text]],
    ...evidence.flatMap(evidenceLines),
  ];
  return [...points.flatMap(pointLines), summaryOf(points)];
}

/** GitHub shows few annotations, so only the conflicts get one. `file` is absolute. */
export function planAnnotations({ points, warnings = [] }: PlanAnswer, file: string | undefined): Annotation[] {
  const cited = (item: EvidenceView): string =>
    `${kindOf(item)} ${item.repo_name}/${item.source_file}:${item.start_line} [${item.status}]: ${quoteOf(item)}`;
  const conflicts = points.filter(({ verdict }) => isConflict(verdict));
  return [
    ...conflicts.map(({ line, verdict, text, evidence }): Annotation => ({
      level: "error",
      file,
      line: file === undefined ? undefined : line,
      title: verdict === "superseded" ? "Follows a superseded decision" : "Rejected before",
      message: [text, ...evidence.map(cited)].join("\n"),
    })),
    ...warnings.map((message): Annotation => ({ level: "warning", message })),
    { level: "notice", message: summaryOf(points) },
  ];
}
