import { dateIn } from "../decisions/dates";
import type { Status } from "../decisions/status";
import { type Content } from "../markdown/content";
import { frontMatterRange, frontMatterText } from "../markdown/front-matter";
import { head, plainText } from "../markdown/plain-text";
import { maskSecrets } from "../markdown/secrets";
import { memo } from "../memo";
import { parseYaml, textField } from "../structured";
import { soleEntry, type StoreReader } from "./reading";

const cardOf = memo((content: Content) => parseYaml(frontMatterText(content)));

function standingOf(card: unknown, isStaged: boolean, today: string): { status: Status; note: string | undefined } {
  const written = textField(card, "status").toLowerCase();
  const validUntil = dateIn(textField(card, "valid_until"));
  const verification = textField(card, "verification_status").toLowerCase();
  const endings = [
    written === "archived" && "archived",
    validUntil !== undefined && validUntil < today
      ? `expired on ${validUntil}`
      : verification === "expired" && "expired",
  ].filter(Boolean);
  const doubt = ["contested", "disputed", "stale"].includes(verification) && verification;
  const note = [...endings, doubt].filter(Boolean).join(", ") || undefined;
  if (written === "rejected") return { status: "rejected", note: rejectionReason(card) ?? note };
  if (endings.length > 0) return { status: "deprecated", note };
  return { status: isStaged || written === "candidate" ? "proposed" : "accepted", note };
}

function rejectionReason(card: unknown): string | undefined {
  const reason = /Rejection reason:.{1,400}/s.exec(textField(card, "context"))?.[0];
  return reason && maskSecrets(plainText(reason));
}

/** The front matter is the record; the body repeats it for people, and is what gets quoted. */
export const readMindvault: StoreReader = ({ path, content }, { trustLevel, today }) => {
  const card = cardOf(content);
  // A card that cannot be read may be a private one, and file names can carry titles.
  if (typeof card !== "object" || card === null) {
    return { withheld: true, skip: { path: "a card", reason: "has no readable front matter" } };
  }
  const level = textField(card, "privacy_level");
  if (!/^\d+$/.test(level) || Number(level) > trustLevel) return { withheld: true };

  const label = (...keys: string[]): string =>
    plainText(head(maskSecrets(keys.map((key) => textField(card, key)).join(" ")), 1000));
  const title = label("title");
  const date = dateIn(textField(card, "updated_at")) ?? dateIn(textField(card, "created_at"));
  if (title === "") return { skip: { path, reason: "is a card with no title" } };
  const body = soleEntry(content, (frontMatterRange(content)?.end ?? 0) + 1, title, date);
  const entries = body.length > 0 ? body : soleEntry(content, 1, title, date);
  const keywords = label("tags", "domain", "library", ...(body.length > 0 ? [] : ["problem", "solution"]));
  return { description: { title, keywords, date, entries, ...standingOf(card, /^staging\//i.test(path), today) } };
};
