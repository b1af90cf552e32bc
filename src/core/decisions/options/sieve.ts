import { passageTester } from "../../formats/navigation";
import type { Passage } from "../../formats/outline";
import { REJECTION_PHRASES } from "./cues";

/** First looks at a passage. They go by its tokens, so that most passages are never decoded. */

const hasRejectionWord = passageTester(
  `${REJECTION_PHRASES} was-dropped were-dropped and-dropped and-against neglected
  decided-against opted-against decided-not opted-not chose-not`,
);
const hasChoice = passageTester("chose choose chosen preferred selected picked");
const hasOver = passageTester("over");
const hasWordForOptions = passageTester("option approaches strategies candidates solutions why-not cut-and-why");

export const mayReject = (passage: Passage): boolean =>
  hasRejectionWord(passage) || (hasChoice(passage) && hasOver(passage));

export const mayLeadIn = (passage: Passage): boolean => hasRejectionWord(passage) || hasWordForOptions(passage);

export const mayContrast = passageTester("not rather-than instead-of");
