import { memo } from "../../base/memo";
import { clip } from "../../base/strings";
import { isObject, parseYaml, textField } from "../../base/structured";
import { bodyStart, frontMatterText } from "../../document/formats/front-matter";
import type { Outline, Passage } from "../../document/outline";
import { wholeRange } from "../../document/text/content";
import { dateIn } from "../../language/dates";
import type { Memory } from "../document";
import { shown, shownFields, type StoreReader, writtenLinesFrom } from "./store-reader";

const REJECTION_REASON = /Rejection reason:.+/s;
const REASON_CHARS = 400;
const DOUBTS = ["contested", "disputed", "stale", "pending_verification"];
/** A card that was never written up has its solution in its context alone. */
const SOLUTION_IN_CONTEXT = /\bSolution: (.+)/;

const FILLER = /^(?:Problem|Context|Insight|Solution|Not specified\.)$/;

const isBoilerplate = (passage: Passage): boolean => FILLER.test(passage.opening(40).text);

const cardOf = memo((outline: Outline) => parseYaml(frontMatterText(outline)));

function expiryOf(card: unknown, verification: string, today: string): string[] {
  const validUntil = dateIn(textField(card, "valid_until")) ?? today;
  if (validUntil < today) return [`expired on ${validUntil}`];
  return verification === "expired" ? ["expired"] : [];
}

function standingOf(card: unknown, isStaged: boolean, today: string): Pick<Memory, "status" | "note"> {
  const status = textField(card, "status").toLowerCase();
  const verification = textField(card, "verification_status").toLowerCase();
  const endings = [...(status === "archived" ? [status] : []), ...expiryOf(card, verification, today)];
  const doubts = DOUBTS.includes(verification) ? [verification.replace("_", " ")] : [];
  const note = [...endings, ...doubts].join(", ") || undefined;
  if (status === "rejected") {
    const reason = REJECTION_REASON.exec(textField(card, "context"))?.[0];
    return { status, note: reason ? clip(shown(reason), REASON_CHARS) : note };
  }
  if (endings.length > 0) return { status: "deprecated", note };
  return { status: isStaged || status === "candidate" ? "proposed" : "accepted", note };
}

function solutionOf(card: unknown): string {
  const inContext = SOLUTION_IN_CONTEXT.exec(textField(card, "context"))?.[1] ?? "";
  return clip((shownFields(card, "solution") || shown(inContext)).replace(/\.$/, ""));
}

/** A level that cannot be read may be meant as the highest. */
function isVisibleAt(card: unknown, trustLevel: number): boolean {
  const level = textField(card, "privacy_level");
  return /^\d+$/.test(level) && Number(level) <= trustLevel;
}

/** The front matter is the record; the body repeats it for people, and is what gets quoted. */
export const readMindvault: StoreReader = ({ path, outline }, { reader: { trustLevel, today } }) => {
  const card = cardOf(outline);
  // A card that cannot be read may be a private one, and file names can carry titles.
  if (!isObject(card)) return { withheld: true, skip: { path: "a card", reason: "has no readable front matter" } };
  if (!isVisibleAt(card, trustLevel)) return { withheld: true };
  const title = shownFields(card, "title");
  if (title === "") return { skip: { path, reason: "is a card with no title" } };

  const body = writtenLinesFrom(outline, bodyStart(outline));
  // Front matter is not searched as text, so with no body its substance must be among the keywords.
  const keywords = shownFields(card, "tags", "domain", "library", ...(body ? [] : ["problem", "solution"]));
  const date = dateIn(textField(card, "updated_at")) ?? dateIn(textField(card, "created_at"));
  const standing = standingOf(card, /^staging\//i.test(path), today);
  // A card's title is its problem, which is not what was turned down.
  const name = (standing.status === "rejected" && solutionOf(card)) || title;
  const entries = [{ ...(body ?? wholeRange(outline)), title: name, date, ...standing }];
  return { description: { title, keywords, date, memories: entries, isBoilerplate } };
};
