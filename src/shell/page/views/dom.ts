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

/** A list that draws a few items at first, and more on request. */
export function growingList<Item>(
  items: readonly Item[],
  { first, step, className }: { first: number; step: number; className: string },
  draw: (item: Item) => HTMLLIElement,
): HTMLElement {
  const list = element("ul", className);
  const more = element("button", { className: "more", onclick: () => grow(step)[0]?.querySelector("a")?.focus() });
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
