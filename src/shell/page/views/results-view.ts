import type { Collection } from "../model/decisions";
import { losersCalled } from "../model/losers";
import { hashOf, searchTermsOf, selected, type State } from "../model/search";
import { cards } from "./card";
import { losersView, reposView } from "./panels";
import { amount, type Child, element } from "./pieces";
import { timeline } from "./timeline";

const NO_MATCH =
  "No decision matches. This page has the decisions' own text; lore-mcp resolve searches the whole documents.";

interface Results {
  readonly view: HTMLElement;
  /** It stays while the results change, and so can hold the focus. */
  readonly heading: HTMLElement;
  readonly show: (state: State) => void;
}

/** What the search and the filters leave, as a list or a timeline. */
export function results({ decisions, files }: Collection): Results {
  const count = element("h2", { ariaLive: "polite", tabIndex: -1 });
  const clear = element("a", "", "Clear");
  const tabs = [
    { view: "", sort: "", link: element("a", "", "List") },
    { view: "", sort: "cited", link: element("a", "", "Most cited") },
    { view: "timeline", sort: "", link: element("a", "", "Timeline") },
  ];
  const body = element("div", "");
  const bar = element(
    "div",
    "bar",
    count,
    clear,
    element("nav", { ariaLabel: "View" }, ...tabs.map(({ link }) => link)),
  );

  /** What a range of months does that its reader may not expect. */
  function hintOnDates(state: State, terms: readonly string[]): Child {
    const { from, to, undated } = state;
    const hint = (...children: Child[]): HTMLElement => element("p", "hint quiet", ...children);
    const link = (text: string, change: Partial<State>): HTMLElement =>
      element("a", { href: hashOf({ ...state, ...change }) }, text);
    if (undated) return hint("These have no month. ", link("Show the dated", { undated: "" }));
    if (from && to && from > to)
      return hint("From is after To, so nothing lies between. ", link("Swap them", { from: to, to: from }));
    const { length } = from || to ? selected(decisions, { ...state, undated: "1" }, terms) : [];
    return (
      length > 0 &&
      hint(
        "A range cannot place what has no month. ",
        link(`Show ${amount(length, "undated decision")}`, { undated: "1", view: "" }),
      )
    );
  }

  function contentOf(state: State): Child[] {
    const terms = searchTermsOf(state.q);
    const found = selected(decisions, state, terms);
    count.textContent = `${clear.hidden ? "" : `${found.length.toLocaleString("en")} of `}${amount(decisions.length, "decision")}`;
    const nothing =
      found.length === 0 && element("p", "empty", clear.hidden ? "No decisions were found in these repos." : NO_MATCH);
    const hint = hintOnDates(state, terms);
    if (state.view === "timeline") return [hint, nothing || timeline(found, state)];
    const losers = losersCalled(terms, found, files, state);
    const isBrowsing = hashOf(state) === hashOf({ repo: state.repo, sort: state.repo && state.sort });
    return [
      hint,
      isBrowsing && reposView(found, state),
      losers.length > 0 && losersView(losers, state),
      nothing || cards(found, state),
    ];
  }

  return {
    view: element("main", "", bar, body),
    heading: count,
    show(state) {
      clear.href = hashOf({ view: state.view, sort: state.sort });
      clear.hidden = hashOf(state) === hashOf({ view: state.view, sort: state.sort });
      for (const { view, sort, link } of tabs) {
        const isShown = view === state.view && (view !== "" || sort === state.sort);
        Object.assign(link, { href: hashOf({ ...state, view, sort }), ariaCurrent: isShown ? "page" : null });
      }
      body.replaceChildren(element("div", "", ...contentOf(state)));
      // Where the timeline is wider than the screen, it opens on the present.
      body.querySelector(".timeline")?.scrollTo({ left: Number.MAX_SAFE_INTEGER });
    },
  };
}
