import { withoutAdrNumber } from "../decisions/adr";
import { decisionPassagesOf } from "../decisions/decision-section";
import type { Option } from "../decisions/rejected/option";
import { type Extraction, rejectedIn } from "../decisions/rejected/rejected";
import { outlineOf, type Passage } from "../markdown/outline";
import { clip } from "../markdown/plain-text";
import type { Document } from "./document";

/** A record that was itself turned down is one rejected option. */
export function selfRejection({ status, content, entries, title }: Document): Option[] {
  if (status !== "rejected") return [];
  const { start, end } = entries?.[0] ?? {
    start: outlineOf(content).passages[0]?.start ?? 1,
    end: decisionPassagesOf(content).at(-1)?.end ?? 1,
  };
  return [{ name: clip(withoutAdrNumber(title)), verdict: "rejected", start, end }];
}

/** What a record turned down. A rejected one turned down nothing: its alternatives may be what the team kept. */
export const alternativesIn = ({ status, content }: Document, passages?: readonly Passage[]): Extraction =>
  rejectedIn(content, status === "rejected" ? [] : passages);
