const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** "/" goes to the search box, and the arrows lead from it through the results. The rest is the browser's own. */
export function listenToKeys(search: HTMLInputElement, results: HTMLElement): void {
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
