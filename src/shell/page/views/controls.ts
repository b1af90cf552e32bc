import type { PageFile } from "../../../core/commands/page-data";
import type { Collection } from "../model/decisions";
import { monthName, monthsOf } from "../model/periods";
import { IN_FORCE, type State } from "../model/search";
import { element, STATUS_NAMES } from "./pieces";

const KIND_NAMES: Record<PageFile["kind"], string> = {
  adr: "ADRs",
  feature: "Features",
  conventions: "Conventions",
  memory: "Memory stores",
  other: "Other documents",
};

type Choices = readonly (readonly [value: string, name: string])[];

interface Controls {
  readonly view: HTMLElement;
  readonly search: HTMLInputElement;
  readonly show: (state: State) => void;
}

function filtersOf({ decisions, repos }: Collection): [keyof State, string, Choices][] {
  const present = (all: Record<string, string>, used: readonly string[]): Choices =>
    Object.entries(all).filter(([value]) => used.includes(value));
  const [statuses, kinds] = [decisions.map(({ status }) => status), decisions.map(({ file }) => file.kind)];
  const months = [...new Set(decisions.flatMap(({ date }) => (date ? monthsOf(date) : [])))].sort().reverse();
  const monthChoices = months.map((month) => [month, monthName(month)] as const);
  return [
    ["repo", "Repo", repos.map((repo) => [repo, repo])],
    ["status", "Status", [[IN_FORCE, "In force"], ...present(STATUS_NAMES, statuses)]],
    ["kind", "Source", present(KIND_NAMES, kinds)],
    ["from", "From", monthChoices],
    ["to", "To", monthChoices],
  ];
}

/** A link may ask for a value that no decision has, and the filter must still show it. */
function showValue(select: HTMLSelectElement, value: string): void {
  select.value = value;
  if (select.value !== value) {
    select.add(new Option(/^\d{4}-\d\d$/.test(value) ? monthName(value) : value, value, false, true));
  }
  select.classList.toggle("set", value !== "");
}

/** The search box and the filters. */
export function controls(collection: Collection, onChange: (change: Partial<State>) => void): Controls {
  const search = element("input", {
    type: "search",
    ariaLabel: "Search",
    placeholder: "Search decisions, or name an option",
    autocomplete: "off",
    spellcheck: false,
    oninput: () => onChange({ q: search.value }),
  });
  const filters = filtersOf(collection).map(([field, name, choices]) => {
    const options = [["", "Any"], ...choices].map(([value, text]) => new Option(text, value));
    const select = element(
      "select",
      {
        ariaLabel: name,
        onchange: () =>
          onChange({ [field]: select.value, ...((field === "from" || field === "to") && { undated: "" }) }),
      },
      ...options,
    );
    return { field, select, label: element("label", field, name, select) };
  });
  return {
    view: element(
      "div",
      { role: "search" },
      element("div", "search", search, element("kbd", { ariaHidden: "true" }, "/")),
      element("div", "filters", ...filters.map(({ label }) => label)),
    ),
    search,
    show(state) {
      if (search.value !== state.q) search.value = state.q;
      for (const { field, select } of filters) showValue(select, state[field]);
    },
  };
}
