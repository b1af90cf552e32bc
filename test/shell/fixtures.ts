// The core's helpers have the same function, but would load the whole core into every test file.
export const adr = (title: string, decision: string, { status = "Accepted", header = "", rest = "" } = {}) =>
  `# ${title}\n\n**Status**: ${status}\n${header}\n## Context\n\nSomething had to be settled.\n\n## Decision\n\n${decision}\n${rest}`;

export const CONFIG = "lore-mcp.config.json";

/** Two sibling repos and a config above them. */
export const TEAM = {
  [CONFIG]: [{ "doc-path": "shop/docs" }, { "doc-path": "vault/docs" }],
  "shop/CLAUDE.md": "# Rules\n\nBe kind to the cart.\n",
  "shop/docs/adr/0001-ledger.md": adr("1. Keep a ledger", "One ledger for each cart.", {
    rest: "\n## Alternatives\n\n- **Tape**: too slow.\n",
  }),
  "shop/docs/feature/cart/design/wave-decisions.md": "# Cart\n\n- [D1] Carts expire after a day\n",
  "vault/docs/adr/0001-zebra.md": adr("1. Stripe the zebra", "The zebra has a ledger too."),
};

/** A call of each tool that succeeds on TEAM. */
export const CALLS = [
  ["list_concerns", {}],
  ["resolve_concern", { concern: "ledger" }],
  ["list_features", { repo_name: "shop" }],
  ["query_context", { repo_name: "shop", feature_id: "cart" }],
] as const;

export const timeless = (response) => ({ ...response, retrieved_at: undefined });

/** Enough text for a search to pause on the way. */
export const BULK = Object.fromEntries(
  Array.from({ length: 200 }, (_, n) => [`shop/docs/bulk/${n}.md`, `Item ${n} is ${"much the same ".repeat(250)}`]),
);

/** Enough text that reading it takes many turns of the event loop. */
export const largeRepo = (count = 400) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `shop/docs/notes/${n}.md`,
      `# Note ${n}\n\n${`Some words about item${n}.\n\n`.repeat(1000)}`,
    ]),
  );
