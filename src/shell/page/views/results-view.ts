import type { Collection } from "../model/decisions";
import { hashOf, searchTermsOf, selected, type State } from "../model/search";
import { sidesOf } from "../model/sides";
import { cards } from "./card";
import { amount, element } from "./pieces";
import { sidesView } from "./sides-view";
import { timeline } from "./timeline";

const NO_MATCH =
  "No decision matches. This page has titles, statements and options; lore-mcp resolve searches the whole documents.";

interface Results {
  readonly view: HTMLElement;
  readonly show: (state: State) => void;
}

/** What the search and the filters leave, as a list or a timeline. */
export function results({ decisions, files }: Collection): Results {
  const count = element("h2", { ariaLive: "polite" });
  const clear = element("a", "", "Clear");
  const tabs = [
    { view: "", link: element("a", "", "List") },
    { view: "timeline", link: element("a", "", "Timeline") },
  ];
  const body = element("div", "");
  const bar = element(
    "div",
    "bar",
    count,
    clear,
    element("nav", { ariaLabel: "View" }, ...tabs.map(({ link }) => link)),
  );

  function contentOf(state: State): HTMLElement[] {
    const terms = searchTermsOf(state.q);
    const found = selected(decisions, state, terms);
    count.textContent = `${clear.hidden ? "" : `${found.length.toLocaleString("en")} of `}${amount(decisions.length, "decision")}`;
    const nothing = element("p", "empty", clear.hidden ? "No decisions were found in these repos." : NO_MATCH);
    if (state.view === "timeline") return [found.length > 0 ? timeline(found, state) : nothing];
    const sides = sidesOf(found, files, state, terms);
    return [...(sides ? [sidesView(sides, state)] : []), found.length > 0 ? cards(found, state) : nothing];
  }

  return {
    view: element("main", "", bar, body),
    show(state) {
      clear.href = hashOf({ view: state.view });
      clear.hidden = hashOf(state) === hashOf({ view: state.view });
      for (const { view, link } of tabs) {
        Object.assign(link, { href: hashOf({ ...state, view }), ariaCurrent: view === state.view ? "page" : null });
      }
      body.replaceChildren(...contentOf(state));
      // Where the timeline is wider than the screen, it opens on the present.
      body.querySelector(".timeline")?.scrollTo({ left: Number.MAX_SAFE_INTEGER });
    },
  };
}
