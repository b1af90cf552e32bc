import type { Passage } from "../../formats/outline";
import { clip } from "../../text/clipping";
import { decisionPassagesOf } from "../decision-section";
import type { Option } from "../options/option";
import { type Extraction, rejectedIn } from "../options/options";
import { withoutAdrNumber } from "../records/facts";
import type { Document } from "./document";

/** A record that was itself turned down is one rejected option. */
export function selfRejection({ status, outline, entries, title }: Document): Option[] {
  if (status !== "rejected") return [];
  const { start, end } = entries?.[0] ?? {
    start: outline.passages[0]?.start ?? 1,
    end: decisionPassagesOf(outline).at(-1)?.end ?? 1,
  };
  return [{ name: clip(withoutAdrNumber(title)), verdict: "rejected", reason: "", start, end }];
}

/** What a record turned down. A rejected one turned down nothing: its alternatives may be what the team kept. */
export const alternativesIn = ({ status, outline }: Document, passages?: readonly Passage[]): Extraction =>
  rejectedIn(outline, status === "rejected" ? [] : passages);
