import type { PageOption } from "../../../core/commands/page-data";
import type { Entry, Spot } from "../model/entries";
import { hashOf, type State } from "../model/state";
import { type Child, element } from "./dom";

/** The small parts that several views share. */

const LONGEST_HEADING = 160;

export const STATUS_NAMES: Record<Entry["status"], string> = {
  accepted: "Accepted",
  unknown: "No status",
  proposed: "Proposed",
  superseded: "Superseded",
  deprecated: "Deprecated",
  rejected: "Rejected",
};

export const VERDICT_NAMES: Record<PageOption["verdict"], string> = {
  rejected: "Rejected",
  deferred: "Deferred",
  out_of_scope: "Out of scope",
};

export const amount = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const badge = ({ status }: Entry): HTMLElement => element("span", `badge ${status}`, STATUS_NAMES[status]);

export const citation = ({ file, line }: Spot): HTMLElement => element("code", "citation", `${file.path}:${line}`);

/** The text, with the words of the search marked. */
export function marked(text: string, { q }: State): Child[] {
  const words = q.match(/[\p{L}\p{N}]{2,}/gu);
  if (!words) return [text];
  const pieces = text.split(new RegExp(`(?<![\\p{sc=Latin}\\p{N}])(${words.join("|")})`, "iu"));
  return pieces.map((piece, index) => (index % 2 === 1 ? element("mark", "", piece) : piece));
}

/** Opens a decision over the view that the reader has. */
export const linkTo = ({ key }: Entry, state: State, ...children: Child[]): HTMLAnchorElement =>
  element("a", { href: hashOf({ ...state, decision: key }) }, ...children);

/** A bare number means something only beside the id of its record. */
export const idOf = ({ id, parent }: Entry): string | undefined =>
  parent && /^[\d.]+$/.test(id ?? "") ? `${parent.id ?? ""} §${id}`.trim() : id;

export const nameOf = (entry: Entry): string => [idOf(entry), entry.title].filter(Boolean).join(" · ");

/** A link to the decision that stands there; where none does, the place itself. */
export function reference(spot: Spot, state: State, from: Entry): HTMLElement {
  const { file, entry } = spot;
  const repo = file.repo !== from.file.repo && element("span", "repo", file.repo, " ");
  return element(
    "span",
    "",
    repo,
    ...(entry ? [linkTo(entry, state, nameOf(entry))] : [file.title, " ", citation(spot)]),
  );
}

/** A short decision's title is often its statement, or the start of it. */
export function wordingOf({ title, statement }: Entry): { heading: string; body?: string } {
  const isRepeat =
    statement.startsWith(title.replace(/…$/, "")) && (title.endsWith("…") || statement.length <= LONGEST_HEADING);
  return isRepeat ? { heading: statement } : { heading: title, body: statement };
}
