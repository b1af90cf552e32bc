import { blocksOf, type Collection, type LinkedDecision } from "../model/decisions";
import { hashOf, type State } from "../model/search";
import { card, cards } from "./card";
import { ownText } from "./own-text";
import { amount, type Child, element } from "./pieces";

interface Detail {
  readonly view: HTMLDialogElement;
  readonly show: (state: State) => void;
}

function copyButton({ key }: LinkedDecision): HTMLElement {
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

const found = (decision: LinkedDecision, state: State): Child[] => [
  card(decision, { ...state, line: "" }),
  ownText(blocksOf(decision), state),
  decision.parts.length > 0 && element("h2", "", amount(decision.parts.length, "part")),
  cards(decision.parts, { ...state, line: "" }),
];

/** A link from an earlier export may name a line that has moved. */
function missing(decisions: readonly LinkedDecision[], state: State): Child[] {
  const neighbours = decisions.filter(({ file }) => state.decision.startsWith(`${file.repo}/${file.path}`));
  return [
    element("p", "empty", "This register has no decision at ", element("code", "", state.decision), "."),
    neighbours.length > 0 && element("h2", "", "In the same file"),
    cards(neighbours, state),
  ];
}

/** One decision, over the list, which keeps its place meanwhile. */
export function detail({ decisions }: Collection, onClose: () => void): Detail {
  const title = document.title;
  const view = element("dialog", { ariaLabel: "Decision" });
  view.addEventListener("close", () => {
    if (!view.open) onClose();
  });
  // Only its backdrop is not covered by the sheet.
  view.addEventListener("click", (event) => {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    if (target === view) view.close();
    const link = (target as Element).closest<HTMLAnchorElement>("a[href^='#']");
    if (!link || ctrlKey || metaKey || shiftKey) return;
    // All that is opened over the list is one step of the history, so that Back leads to the list.
    event.preventDefault();
    location.replace(link.href);
  });
  return {
    view,
    show(state) {
      const decision = decisions.find(({ key }) => key === state.decision);
      document.title = decision ? `${decision.title} · ${title}` : title;
      if (!state.decision) return view.close();
      const close = element("button", { onclick: () => view.close() }, "Close");
      const content = decision ? found(decision, state) : missing(decisions, state);
      const actions = element("p", "actions", decision && copyButton(decision), close);
      view.replaceChildren(element("div", "sheet", actions, ...content));
      if (!view.open) view.showModal();
      close.focus();
      view.scrollTo(0, 0);
      view.querySelector(".sought")?.scrollIntoView({ block: "center" });
    },
  };
}
