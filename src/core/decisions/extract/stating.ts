import { subtreeOf } from "../../formats/navigation";
import type { Passage, Section } from "../../formats/outline";
import { isPlainlyTheDecision, roleOf } from "../headings";
import { announcesChoice, isField } from "./wording";

const PASSAGES_SEARCHED = 40;

const passagesOf = (sections: readonly Section[]): Passage[] =>
  sections.flatMap(({ passages }) => passages).filter(({ kind }) => kind !== "html");

const hasBody = (passages: readonly Passage[]): boolean => passages.some(({ kind }) => kind !== "heading");

/** The first section is the title, which names the topic whatever its words. */
function underItsHeading([title, ...others]: readonly Section[]): Passage[] {
  const candidates = title && isPlainlyTheDecision(title) && title.index === 0 ? [title, ...others] : others;
  const section =
    candidates.find(isPlainlyTheDecision) ??
    candidates.find((each) => roleOf(each) === "decision" && (!title || roleOf(title) !== "decision"));
  return section ? passagesOf(subtreeOf(section)) : [];
}

function fromItsLabel(sections: readonly Section[]): Passage[] {
  const labelled = passagesOf(sections.filter((each) => roleOf(each) !== "alternatives"))
    .slice(0, PASSAGES_SEARCHED)
    .find(announcesChoice);
  return labelled ? passagesOf([labelled.section]).filter(({ index }) => index >= labelled.index) : [];
}

function fromTheTop(sections: readonly Section[]): Passage[] {
  const passages = passagesOf(sections.filter((each) => ["plain", "decision"].includes(roleOf(each))));
  const first = passages.findIndex((passage) => passage.kind !== "heading" && !isField(passage));
  return first < 0 ? [] : passages.slice(passages[first - 1]?.kind === "heading" ? first - 1 : first);
}

/** Of a decision's sections, the passages that say what was chosen. Where nothing says which, its body from the top. */
export function statingIn(sections: readonly Section[]): Passage[] {
  for (const find of [underItsHeading, fromItsLabel, fromTheTop]) {
    const passages = find(sections);
    if (hasBody(passages)) return passages;
  }
  return passagesOf(sections);
}
