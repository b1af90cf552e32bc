import { memo } from "../../base/memo";
import { passageFinder } from "../../formats/navigation";
import type { Outline, Passage } from "../../formats/outline";
import { REJECTION_PHRASES } from "./cues";

/** First looks at a passage. They go by its tokens, so that most passages are never decoded. */

function sieveOf(words: string): (passage: Passage) => boolean {
  const find = passageFinder(words);
  const foundIn = memo((outline: Outline) => new Set(find(outline)));
  return (passage) => foundIn(passage.section.outline).has(passage);
}

const hasRejectionWord = sieveOf(
  `${REJECTION_PHRASES} was-dropped were-dropped and-dropped and-against neglected
  decided-against opted-against decided-not opted-not chose-not`,
);
const hasChoice = sieveOf("chose choose chosen preferred selected picked");
const hasOver = sieveOf("over");
const hasWordForOptions = sieveOf("option approaches strategies candidates solutions why-not cut-and-why");

export const mayReject = (passage: Passage): boolean =>
  hasRejectionWord(passage) || (hasChoice(passage) && hasOver(passage));

export const mayLeadIn = (passage: Passage): boolean => hasRejectionWord(passage) || hasWordForOptions(passage);

export const mayContrast = sieveOf("not rather-than instead-of");
