import type { PageData } from "../../core/commands/page-data";
import { collectionOf } from "./model/decisions";
import { hashOf, type State, stateOf, textsOf } from "./model/search";
import { controls } from "./views/controls";
import { detail } from "./views/detail";
import { amount, element } from "./views/pieces";
import { results } from "./views/results-view";

/** The register's page. It runs in the reader's browser, and the program only prints it. */

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** "/" goes to the search box, and the arrows lead from it through the results. The rest is the browser's own. */
function listenToKeys(search: HTMLInputElement, results: HTMLElement): void {
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
    if (ctrlKey || metaKey || altKey || isComposing || document.querySelector("dialog[open]")) return;
    if (key === "/" && target !== search) {
      event.preventDefault();
      search.focus();
      search.select();
    }
    const step = STEPS[key];
    if (!step) return;
    const stops = [search, ...results.querySelectorAll<HTMLElement>(".lead a, h3 a, .more, .dot")];
    const at = stops.indexOf(target as HTMLElement);
    if (at < 0) return;
    event.preventDefault();
    stops[at + step]?.focus();
  });
}

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 300;
const PREPARED_AT_ONCE = 100;

const data = JSON.parse(document.getElementById("data")?.textContent ?? "") as PageData;
const collection = collectionOf(data);
const [form, list, sheet] = [controls(collection, change), results(collection), detail(collection, closeDecision)];

let state = stateOf(location.hash);
let listed: string | undefined;
let addressTimer: number | undefined;

function show(next: State): void {
  clearTimeout(addressTimer);
  state = next;
  form.show(state);
  const behind = { ...state, decision: "", line: "" };
  if (listed !== hashOf(behind)) list.show(behind);
  listed = hashOf(behind);
  sheet.show(state);
}

function change(changed: Partial<State>): void {
  show({ ...state, ...changed });
  addressTimer = setTimeout(() => history.replaceState(null, "", hashOf(state)), ADDRESS_DELAY_MS);
}

function closeDecision(): void {
  if (!state.decision) return;
  show({ ...state, decision: "", line: "" });
  history.replaceState(null, "", hashOf(state));
}

const { day, warningCount } = data;
document.body.append(
  element(
    "header",
    "",
    element("h1", "", document.title),
    element(
      "p",
      "quiet",
      `What was decided, and rejected, in ${amount(collection.repos.length, "repo")}, as of ${day}.`,
    ),
    form.view,
  ),
  list.view,
  element(
    "footer",
    "quiet",
    "Read from the repos' own documents by lore-mcp. A decision with no status counts as in force.",
    warningCount > 0 && ` The export gave ${amount(warningCount, "warning")}, so something may be missing.`,
  ),
  sheet.view,
);
listenToKeys(form.search, list.view);
// Unlike "hashchange", this also comes for a link to the address that the page still has while it is being typed in.
addEventListener("popstate", () => {
  const [before, focused] = [listed, document.activeElement];
  show(stateOf(location.hash));
  if (listed === before) return;
  scrollTo(0, 0);
  // The link that led here may be gone. The browser then moves the focus itself, so this must come after.
  const isKept = focused instanceof HTMLElement && focused !== document.body && focused.offsetParent !== null;
  if (!state.decision) setTimeout(() => (isKept ? focused : list.heading).focus({ preventScroll: true }));
});
show(state);
// Gets the texts ready for the first search, a few at a time.
(function prepare(from: number): void {
  collection.decisions.slice(from, from + PREPARED_AT_ONCE).forEach(textsOf);
  if (from < collection.decisions.length) setTimeout(prepare, 0, from + PREPARED_AT_ONCE);
})(0);
