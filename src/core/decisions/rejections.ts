import { clip } from "../text/clipping";
import type { Found, Wording } from "./extract/found";
import type { Option } from "./options/option";
import { rejectedIn } from "./options/options";
import type { Status } from "./status";

/** A decision that was turned down turned down nothing: its alternatives may be what the team kept. */
export function optionsOf(
  { start, end, passages }: Found,
  status: Status | undefined,
  wording: Wording,
): readonly Option[] {
  const outline = passages[0]?.section.outline;
  if (status !== "rejected") return outline ? rejectedIn(outline, passages).options : [];
  const { title, stating } = wording;
  const lines = { start: passages[0]?.start ?? start, end: stating.at(-1)?.end ?? end };
  return [{ name: clip(title), verdict: "rejected", reason: "", ...lines }];
}
