import { anyOf, pattern } from "../../base/pattern";
import { subtreeOf } from "../../formats/navigation";
import type { Passage, Section } from "../../formats/outline";
import { bareHeading, isPlainlyTheDecision, roleOf } from "../headings";
import { announcesChoice, isField, isText } from "./openers";

/** Of a decision's sections, the passages that say what was chosen. */

const PASSAGES_SEARCHED = 40;
const SUMS_UP = pattern`^${anyOf`what, summary, abstract, tl;?dr, overview`}\W?$`;

const passagesOf = (sections: readonly Section[]): Passage[] =>
  sections.flatMap(({ passages }) => passages).filter(({ kind }) => kind !== "html");

const hasBody = (passages: readonly Passage[]): boolean => passages.some(({ kind }) => kind !== "heading");

const under = (section: Section | undefined): Passage[] => (section ? passagesOf(subtreeOf(section)) : []);

/** The first section is the title, which names the topic whatever its words. */
function underItsHeading([title, ...others]: readonly Section[]): Passage[] {
  const candidates = title && isPlainlyTheDecision(title) && title.index === 0 ? [title, ...others] : others;
  return under(
    candidates.find(isPlainlyTheDecision) ??
      candidates.find((each) => roleOf(each) === "decision" && (!title || roleOf(title) !== "decision")),
  );
}

function fromItsLabel(sections: readonly Section[]): Passage[] {
  const labelled = passagesOf(sections.filter((each) => roleOf(each) !== "alternatives"))
    .slice(0, PASSAGES_SEARCHED)
    .find(announcesChoice);
  return labelled ? passagesOf([labelled.section]).filter(({ index }) => index >= labelled.index) : [];
}

const underItsSummary = (sections: readonly Section[]): Passage[] =>
  under(sections.slice(1).find(({ title }) => SUMS_UP.test(bareHeading(title))));

/** Undefined where no heading or label says which they are. */
export function markedIn(sections: readonly Section[]): Passage[] | undefined {
  for (const find of [underItsHeading, fromItsLabel, underItsSummary]) {
    const passages = find(sections);
    if (hasBody(passages)) return passages;
  }
  return undefined;
}

/** Its body from the top, past its fields and a table of them. */
export function bodyOf(sections: readonly Section[]): Passage[] {
  const passages = passagesOf(sections.filter((each) => ["plain", "decision"].includes(roleOf(each))));
  const first = passages.findIndex((passage) => isText(passage) && !isField(passage));
  if (first < 0) return passagesOf(sections);
  return passages.slice(passages[first - 1]?.kind === "heading" ? first - 1 : first);
}
