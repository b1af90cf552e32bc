import { memo } from "../../base/memo";
import type { Section } from "../../formats/outline";
import type { Document } from "../catalog/document";
import { isPlainlyTheDecision, isReview, isSummary, listsDecisions, roleOf } from "../headings";
import { rulesIn } from "./convention-rules";
import type { Found, Shape } from "./found";
import { numberedHeading, numberedPart, unnumberedHeading } from "./headed-decisions";
import { listedDecisions, type Listing, partsInBold } from "./listed-decisions";
import { proposedChangeIn } from "./proposal";
import { rowDecision } from "./tabled-decisions";

/** The decisions that open in one section: the section itself, or else its items and rows. */

interface Headed {
  readonly headed: (section: Section) => Shape | undefined;
  readonly isInsideOne: (section: Section) => boolean;
}

function headedIn(isInLog: boolean): Headed {
  const isInsideOne = ({ parent }: Section): boolean =>
    parent !== undefined && (headed(parent) !== undefined || isInsideOne(parent));
  const headed = memo((section: Section): Shape | undefined => {
    if (section.level === 0) return undefined;
    return (
      numberedHeading(section, isInLog) ?? (isInsideOne(section) ? undefined : unnumberedHeading(section, isInLog))
    );
  });
  return { headed, isInsideOne };
}

const HEADED = { log: headedIn(true), other: headedIn(false) };

function inBody({ passages }: Section, listing: Listing): Shape[] {
  const rows = passages.flatMap((row) => (row.kind === "row" && rowDecision(row, listing)) || []);
  const shapes = [...listedDecisions(passages, listing), ...rows];
  return shapes.sort((a, b) => (a.passages[0]?.start ?? 0) - (b.passages[0]?.start ?? 0));
}

/** Only what a record numbers under its Decision is a decision of its own. */
function partsIn(section: Section): Shape[] {
  if (section.level < 2 || roleOf(section) !== "decision") return [];
  const headed = numberedHeading(section, false) ?? numberedPart(section);
  if (headed) return [headed];
  const inBold = isPlainlyTheDecision(section) ? partsInBold(section.passages) : [];
  return inBold.length > 1 ? inBold : inBody(section, "none").filter(({ id }) => id !== undefined);
}

function listingOf(section: Section): Listing {
  if (listsDecisions(section)) return isSummary(section) ? "ids" : "all";
  const { parent } = section;
  return parent && listsDecisions(parent) && roleOf(section) === "decision" ? "ids" : "none";
}

function singlesIn(section: Section, document: Document): Shape[] {
  const { headed, isInsideOne } = document.kind === "decision-log" ? HEADED.log : HEADED.other;
  const own = headed(section) ?? proposedChangeIn(section, document);
  if (own) return [own];
  // Inside a decision, an id only refers to another.
  if (isInsideOne(section) || roleOf(section) === "alternatives") return [];
  const shapes = inBody(section, listingOf(section));
  return shapes.length === 0 && document.kind === "conventions" ? rulesIn(section) : shapes;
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
