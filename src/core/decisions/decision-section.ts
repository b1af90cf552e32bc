import { memo } from "../base/memo";
import { subtreeOf } from "../formats/navigation";
import type { Outline, Passage, Section } from "../formats/outline";
import { bareHeading, roleOf } from "./headings";

const isPlainlyTheDecision = ({ title }: Section): boolean =>
  /^(?:the )?decisions?(?: outcome)?(?:$| ?[:(—–])/i.test(bareHeading(title));

/** The passages that state an ADR's decision. Where no heading says which they are, its body from the top. */
export const decisionPassagesOf = memo((outline: Outline): readonly Passage[] => {
  const { sections } = outline;
  const section = sections.find(isPlainlyTheDecision) ?? sections.find((each) => roleOf(each) === "decision");
  const stating = section ? subtreeOf(section) : sections.filter((each) => roleOf(each) === "plain");
  const passages = stating.flatMap((each) => each.passages).filter(({ kind }) => kind !== "html");
  return passages.length > 1 ? passages : outline.passages;
});
