import { groupBy } from "../../../core/base/collections";
import { clip, counted } from "../../../core/base/strings";
import { flatText } from "../../../core/document/formats/markdown-inline";
import type { PointerView } from "../../../core/present/matches";
import { type EvidenceView, placeKeyOf, type PointView, type TouchView } from "../../../core/present/plan-page";
import { isConflict, type PlanVerdict } from "../../../core/search/plan/check";
import type { PlanAnswer } from "../../../core/tools/resolve-plan";
import { type Annotation, asWarning } from "../../terminal/github";
import type { Colour, Line } from "../../terminal/terminal";
import type { Locator } from "../read-repos";
import { checkoutOf, laterLines, statusOf, urlLines } from "./cited-lines";

const QUOTE_CHARS = 240;
const COLOUR_OF: Record<PlanVerdict, Colour> = {
  rejected_before: "red",
  superseded: "red",
  decided: "yellow",
  new: "dim",
};

const spoken = (name: string): string => name.replaceAll("_", " ");

const kindOf = ({ kind, verdict }: EvidenceView): string => spoken(verdict ?? kind);

const quoteOf = ({ snippet }: EvidenceView): string => clip(flatText(snippet), QUOTE_CHARS);

const summaryOf = ({ touches = [], points }: PlanAnswer): string => {
  const conflicts = points.filter(({ verdict }) => isConflict(verdict)).length;
  const advice =
    touches.length > 0
      ? ` Judge the plan yourself against the ${counted(touches.length, "decision")} that it touches.`
      : "";
  return `${counted(points.length, "point")}, ${conflicts} in plain conflict.${advice}`;
};

const rejectedIn = ({ rejected }: Touched): string[] => (rejected ? [`Rejected: ${rejected.join("; ")}`] : []);

/** A decision in a line, be it one that a plan touches or one that governs a file. */
type Touched = Omit<TouchView, "status"> & Partial<Pick<PointerView, "status">>;

export function touchLines(touches: readonly Touched[], locate: Locator): Line[] {
  return touches.flatMap((touch): Line[] => {
    const { repo_name, source_file, start_line, title, statement, superseded_at: next } = touch;
    return [
      [
        "  ",
        ["bold", title],
        statusOf(touch),
        " ",
        ["cyan", locate(repo_name, source_file, start_line)],
        checkoutOf(touch),
      ],
      ...urlLines(touch, "    "),
      ...[statement, ...rejectedIn(touch)].map((text) => `    ${text}`),
      ...(next
        ? [["    ", ["yellow", `superseded by ${locate(next.repo_name, next.source_file, next.line)}`]] as const]
        : []),
      ...laterLines(touch.later, (file, line) => locate(repo_name, file, line), "    "),
    ];
  });
}

const placeOf = ({
  repo_name,
  source_file,
  start_line,
  status = "unknown",
  checkout,
  url,
}: Touched | EvidenceView): string =>
  [`${repo_name}/${source_file}:${start_line} [${status}]`, checkout && `(${checkout})`, url && `<${url}>`]
    .filter(Boolean)
    .join(" ");

export const noticeLineOf = (touch: Touched): string =>
  [`${placeOf(touch)}: ${touch.statement}`, ...rejectedIn(touch)].join(" ");

export function planLines(answer: PlanAnswer, file: string, locate: Locator): Line[] {
  const { touches = [], points } = answer;
  const evidenceLines = (item: EvidenceView): Line[] => [
    [
      `  ${kindOf(item)} `,
      ["cyan", locate(item.repo_name, item.source_file, item.start_line)],
      statusOf(item),
      checkoutOf(item),
    ],
    ...urlLines(item, "    "),
    ...(item.snippet ? [`    ${quoteOf(item)}`] : []),
  ];
  const pointLines = ({ line, verdict, text, evidence }: PointView): Line[] => [
    [
      ["cyan", `${file}:${line}: `],
      [COLOUR_OF[verdict], verdict === "decided" ? "related" : spoken(verdict)],
      ": ",
      ["bold", text],
    ],
    ...evidence.flatMap(evidenceLines),
  ];
  const opening = touches.length > 0 ? ["The plan touches:", ...touchLines(touches, locate), ""] : [];
  return [...opening, ...points.flatMap(pointLines), summaryOf(answer)];
}

/** GitHub shows few annotations, so only the conflicts get one. `file` is absolute. */
export function planAnnotations(answer: PlanAnswer, file: string | undefined): Annotation[] {
  const { touches = [], points, warnings = [] } = answer;
  // An annotation is read alone, so it repeats a quote.
  const tellings = groupBy(
    points.flatMap(({ evidence }) => evidence),
    placeKeyOf,
  );

  const cited = (item: EvidenceView): string =>
    `${kindOf(item)} ${placeOf(item)}: ${quoteOf(tellings.get(placeKeyOf(item))?.[0] ?? item)}`;
  const conflicts = points.filter(({ verdict }) => isConflict(verdict));
  return [
    ...conflicts.map(({ line, verdict, text, evidence }): Annotation => ({
      level: "error",
      file,
      line: file === undefined ? undefined : line,
      title: verdict === "superseded" ? "Follows a superseded decision" : "Rejected before",
      message: [text, ...evidence.map(cited)].join("\n"),
    })),
    ...warnings.map(asWarning),
    { level: "notice", message: [summaryOf(answer), ...touches.map(noticeLineOf)].join("\n") },
  ];
}
