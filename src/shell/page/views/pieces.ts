import type { PageOption } from "../../../core/commands/page-data";
import type { LinkedDecision, Spot } from "../model/decisions";
import { hashOf, type State } from "../model/search";

/** The small parts that several views share. */

export type Child = Node | string | false | undefined;

/** Makes an element. A string is always text: nothing on this page is parsed as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (properties) Object.assign(made, typeof properties === "string" ? { className: properties } : properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

/** Moves the focus to a part of the page: to its first link, or else to itself. */
export function focusOn(part: HTMLElement | undefined): void {
  (part?.querySelector("a") ?? (part && Object.assign(part, { tabIndex: -1 })))?.focus();
}

/** A list that draws a few items at first, and more on request. */
export function growingList<Item>(
  items: readonly Item[],
  { first, step, className }: { first: number; step: number; className: string },
  draw: (item: Item) => HTMLLIElement,
): HTMLElement {
  const list = element("ul", className);
  const more = element("button", { className: "more", onclick: () => focusOn(grow(step)[0]) });
  function grow(count: number): HTMLLIElement[] {
    const added = items.slice(list.childElementCount, list.childElementCount + count).map(draw);
    list.append(...added);
    const left = items.length - list.childElementCount;
    more.textContent = left > step ? `Show ${step} more of ${left.toLocaleString("en")}` : `Show ${left} more`;
    if (left === 0) more.remove();
    return added;
  }
  const whole = element("div", "", list, more);
  grow(first);
  return whole;
}

const LONGEST_HEADING = 160;

export const STATUS_NAMES: Record<LinkedDecision["status"], string> = {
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

export const badge = ({ status }: LinkedDecision): HTMLElement =>
  element("span", `badge ${status}`, STATUS_NAMES[status]);

export function citation({ file, line, url }: Spot): HTMLElement {
  const place = element("code", "", `${file.path}:${line}`);
  return url
    ? element("a", { className: "citation", href: url, rel: "noreferrer" }, place)
    : element("span", "citation", place);
}

/** The text, with the words of the search marked. */
export function marked(text: string, { q }: State): Child[] {
  const words = q.match(/[\p{L}\p{N}]{2,}/gu);
  if (!words) return [text];
  const pieces = text.split(new RegExp(`(?<![\\p{sc=Latin}\\p{N}])(${words.join("|")})`, "iu"));
  return pieces.map((piece, index) => (index % 2 === 1 ? element("mark", "", piece) : piece));
}

/** Opens a decision over the view that the reader has. */
export const linkTo = ({ key }: LinkedDecision, state: State, ...children: Child[]): HTMLAnchorElement =>
  element("a", { href: hashOf({ ...state, decision: key }) }, ...children);

/** A bare number means something only beside the id of its record. */
export const shownIdOf = ({ id, parent }: LinkedDecision): string | undefined =>
  parent && /^[\d.]+$/.test(id ?? "") ? `${parent.id ?? ""} §${id}`.trim() : id;

export const nameOf = (decision: LinkedDecision): string =>
  [shownIdOf(decision), decision.title].filter(Boolean).join(" · ");

/** A link to the decision that stands there; where none does, the place itself. */
export function reference(spot: Spot, state: State, from: LinkedDecision): HTMLElement {
  const { file, decision } = spot;
  const repo = file.repo !== from.file.repo && element("span", "repo", file.repo, " ");
  return element(
    "span",
    "",
    repo,
    ...(decision ? [linkTo(decision, state, nameOf(decision))] : [file.title, " ", citation(spot)]),
  );
}

/** A short decision's title is often its statement, or the start of it. */
export function wordingOf({ title, statement }: LinkedDecision): { heading: string; body?: string } {
  const isRepeat =
    statement.startsWith(title.replace(/…$/, "")) && (title.endsWith("…") || statement.length <= LONGEST_HEADING);
  return isRepeat ? { heading: statement } : { heading: title, body: statement };
}
