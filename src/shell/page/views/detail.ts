import type { Collection, Entry } from "../model/entries";
import { hashOf, type State } from "../model/state";
import { card, cards } from "./card";
import { type Child, element } from "./dom";
import { amount } from "./pieces";

export interface Detail {
  readonly view: HTMLDialogElement;
  readonly show: (state: State) => void;
}

function copyButton({ key }: Entry): HTMLElement {
  const address = new URL(hashOf({ decision: key }), location.href).href;
  const button = element("button", { ariaLive: "polite", onclick: () => void copy() }, "Copy link");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      button.textContent = "Copied";
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      const field = element("input", { value: address, readOnly: true, ariaLabel: "Link" });
      button.replaceWith(field);
      field.select();
    }
  }
  return button;
}

const found = (entry: Entry, state: State): Child[] => [
  card(entry, state),
  entry.parts.length > 0 && element("h2", "", amount(entry.parts.length, "part")),
  cards(entry.parts, state),
];

/** A link from an earlier export may name a line that has moved. */
function missing(entries: readonly Entry[], state: State): Child[] {
  const neighbours = entries.filter(({ file }) => state.decision.startsWith(`${file.repo}/${file.path}`));
  return [
    element("p", "empty", "This register has no decision at ", element("code", "", state.decision), "."),
    neighbours.length > 0 && element("h2", "", "In the same file"),
    cards(neighbours, state),
  ];
}

/** One decision, over the list, which keeps its place meanwhile. */
export function detail({ entries }: Collection, onClose: () => void): Detail {
  const title = document.title;
  const view = element("dialog", { ariaLabel: "Decision" });
  view.addEventListener("close", () => {
    if (!view.open) onClose();
  });
  // Only its backdrop is not covered by the sheet.
  view.addEventListener("click", ({ target }) => {
    if (target === view) view.close();
  });
  return {
    view,
    show(state) {
      const entry = entries.find(({ key }) => key === state.decision);
      document.title = entry ? `${entry.title} · ${title}` : title;
      if (!state.decision) return view.close();
      const close = element("button", { onclick: () => view.close() }, "Close");
      const content = entry ? found(entry, state) : missing(entries, state);
      const actions = element("p", "actions", entry && copyButton(entry), close);
      const sheet = element("div", { className: "sheet", tabIndex: -1 }, actions, ...content);
      view.replaceChildren(sheet);
      if (!view.open) view.showModal();
      sheet.focus();
    },
  };
}
