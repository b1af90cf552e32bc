import { memo } from "../base/memo";
import { passageAt, subtreeOf } from "../document/navigation";
import type { Passage } from "../document/outline";
import { sizeOf } from "../document/text/content";
import { type Decision, decisionAt, decisionsIn, recordOf } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";

/** What a match is: one decision, or one plain passage where no decision fits. */
export interface Unit {
  readonly document: Document;
  readonly decision: Decision | undefined;
  /** Neighbours, in order. Never empty. */
  readonly passages: readonly Passage[];
}

const SHORT_SECTION = 700;
const MOST_FOLLOWING = 12;

export const unitOf = memo((decision: Decision): Unit => ({
  document: decision.document,
  decision,
  passages: decision.passages,
}));

/** The passages that say what it is, as opposed to those that are only its own. */
export const choicePassagesOf = ({ decision, passages }: Unit): readonly Passage[] =>
  decision?.choicePassages ?? passages;

/** A passage with those that it cannot be understood without: the body of a heading, the list after a colon. */
function withSequel(document: Document, passage: Passage): readonly Passage[] {
  const { section, kind, index } = passage;
  const isPlain = (each: Passage): boolean => decisionAt(document, each) === undefined;
  const isShort = section.index > 0 && kind !== "row" && sizeOf(document.outline, section) <= SHORT_SECTION;
  if (isShort && section.treeEnd === section.end && section.passages.every(isPlain)) return section.passages;
  const leadsOn = kind === "heading" || kind === "table-header" || (kind === "paragraph" && passage.text.endsWith(":"));
  if (!leadsOn) return [passage];
  const end =
    kind === "heading" && section.passages.length === 1 ? subtreeOf(section).slice(0, 2).at(-1)?.end : section.end;
  const following = document.outline.passages.slice(index + 1, index + 1 + MOST_FOLLOWING);
  const stop = following.findIndex((each) => each.start > (end ?? 0) || !isPlain(each));
  return [passage, ...following.slice(0, stop < 0 ? undefined : stop)];
}

/** The unit that a passage is part of. What a memory store keeps round its entries is part of none. */
export function unitAt(document: Document, index: number): Unit | undefined {
  const passage = passageAt(document.outline, index);
  const decision = decisionAt(document, passage);
  if (decision) return unitOf(decision);
  if (document.memories) return undefined;
  const passages = withSequel(document, passage);
  // A heading alone says nothing, so it stands for the first decision under it.
  const next = passages.length === 1 && passage.kind === "heading" ? firstDecisionUnder(document, passage) : undefined;
  return next ? unitOf(next) : { document, decision, passages };
}

function firstDecisionUnder(document: Document, { index }: Passage): Decision | undefined {
  const next = document.outline.passages[index + 1];
  return next && decisionAt(document, next);
}

/** For a document that has the words only in its title or its feature's name. */
export function leadingUnitOf(document: Document): Unit | undefined {
  const { memories: entries, outline } = document;
  // A card's title and tags are its own, but a file's name says little about each of its many entries.
  if (entries) return entries.length === 1 ? unitOf(decisionsIn(document)[0] as Decision) : undefined;
  const [first] = recordOf(document) ? [] : decisionsIn(document);
  return first ? unitOf(first) : outline.bytes.length > 0 ? unitAt(document, 0) : undefined;
}
