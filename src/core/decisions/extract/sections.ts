import { memo } from "../../base/memo";
import type { Section } from "../../formats/outline";
import type { Document } from "../catalog/document";
import { isReview, listsDecisions, roleOf } from "../headings";
import type { Found, Shape } from "./found";
import { numberedHeading, numberedPart, unnumberedHeading } from "./headed";
import { listedDecisions } from "./listed";
import { rulesIn } from "./rules";
import { rowDecision } from "./tabled";

/** The decisions that open in one section: the section itself, or else its items and rows. */

function headedIn(isInLog: boolean): (section: Section) => Shape | undefined {
  const isInsideOne = ({ parent }: Section): boolean =>
    parent !== undefined && (headed(parent) !== undefined || isInsideOne(parent));
  const headed = memo((section: Section): Shape | undefined => {
    if (section.level === 0) return undefined;
    return (
      numberedHeading(section, isInLog) ?? (isInsideOne(section) ? undefined : unnumberedHeading(section, isInLog))
    );
  });
  return headed;
}

const HEADED = { log: headedIn(true), other: headedIn(false) };

function inBody(section: Section, isListed: boolean): Shape[] {
  const rows = section.passages.flatMap((row) => (row.kind === "row" && rowDecision(row, isListed)) || []);
  const shapes = [...listedDecisions(section.passages, isListed), ...rows];
  return shapes.sort((a, b) => (a.passages[0]?.start ?? 0) - (b.passages[0]?.start ?? 0));
}

/** Only what a record numbers under its Decision is a decision of its own. */
function partsIn(section: Section): Shape[] {
  if (roleOf(section) !== "decision") return [];
  const headed = numberedHeading(section, false) ?? numberedPart(section);
  return headed ? [headed] : inBody(section, false).filter(({ id }) => id !== undefined);
}

function singlesIn(section: Section, { kind }: Document): Shape[] {
  const headed = kind === "decision-log" ? HEADED.log : HEADED.other;
  const own = headed(section);
  if (own) return [own];
  // Inside a decision, an id only refers to another.
  for (let above = section.parent; above; above = above.parent) if (headed(above)) return [];
  if (roleOf(section) === "alternatives") return [];
  const isListed =
    listsDecisions(section) ||
    (section.parent !== undefined &&
      listsDecisions(section.parent) &&
      roleOf(section) === "decision" &&
      section.passages.some((each) => each.kind === "row"));
  const shapes = inBody(section, isListed);
  return shapes.length === 0 && kind === "conventions" ? rulesIn(section) : shapes;
}

export function foundInSection(section: Section, document: Document, isInRecord: boolean): Found[] {
  if (isReview(section)) return [];
  const form = isInRecord ? "part" : document.kind === "conventions" ? "rule" : "single";
  return (isInRecord ? partsIn(section) : singlesIn(section, document)).map(({ id, passages, word }) => ({
    form,
    id,
    start: passages[0]?.start ?? section.start,
    end: passages.at(-1)?.end ?? section.end,
    passages,
    word,
  }));
}
