import path from "node:path";
import { adr, CONFIG } from "./fixtures";
import { scratch } from "./helpers";
import { connect } from "./mcp-clients";

const OLD = adr("Old ledger", "A ledger.", {
  header: "**Feature**: cart\n**Date**: 2026-01-01\n",
  rest: "\n## Alternatives\n\n- **Tape**: slow.\n",
});
const FEATURES = Array.from({ length: 60 }, (_, n) => [
  `shop/docs/feature/a-feature-with-quite-a-long-name-${n}/design/notes.md`,
  "Notes",
]);

/** Repos and calls that between them bring out every field of every response. */
export const SHOWCASE = {
  [CONFIG]: [{ "doc-path": "*/docs" }],
  ...Object.fromEntries(FEATURES),
  "shop/docs/adr/0001-old.md": OLD,
  "shop/docs/adr/0002-new.md": adr("New", "A zebra.", { header: "**Supersedes**: ADR-1\n" }),
  "shop/docs/adr/0003-amend.md": adr("Amend", "More.", { header: "**Amends**: ADR-2\n" }),
  "shop/docs/adr/0004-next.md": adr("Next", "Maybe.", { status: "Proposed", header: "**Supersedes**: ADR-2\n" }),
  "shop/docs/feature/cart/feature-delta.md": `# Baskets\n\n## Wave: DELIVER / Decisions\n\n- D1 ledger\n- D2 tea\n- D3 ledger\n\n## Wave: DELIVER / Notes\n\n${"Words. ".repeat(2000)}`,
  "shop/docs/adr/0005-store.md": adr("Use Postgres", "A table."),
  "shop/docs/adr/0006-queue.md": adr("Use RabbitMQ as the queue", "One queue.", {
    rest: "\n## Alternatives\n\n- **Cron**: slow.\n",
  }),
  "shop/docs/adr/0007-kafka.md": adr("Move from RabbitMQ to Kafka", "Topics.", {
    status: "Proposed",
    header: "**Date**: 2026-02-01\n",
  }),
  "shop/docs/feature/till/feature-delta.md":
    "## Decisions\n\n- [D7] Keep sessions in signed cookies that last thirty days.\n",
  "shop/docs/evolution/2026-02-02-till.md":
    "# Till\n\n## Decisions\n\n- [D7] Keep sessions in signed cookies that last thirty days.\n",
  "shop/docs/feature/tax/feature-delta.md": `## Wave: DESIGN / Decisions

- [D1] Round each line.
- [D2] Show the rate.
- [D3] Round the total. Reverses D1.
- [D4] Hide a zero rate. Amends D2.

## Wave: DESIGN / Open questions

- OQ-1: Who sets rates?
`,
  "shop/docs/evolution/2026-02-01-tax.md": "# Tax\n\nTax is charged.",
  "shop/docs/specs/001-tips/plan.md": "# Plan\n\n## Summary\n\nAllow tips.",
  "shop/docs/specs/001-tips/tasks.md": "- [ ] Add a field",
  "shop/docs/feature/till/design/wave-decisions.md":
    "## Decisions\n\n| ID | Decision |\n|---|---|\n| D1 | Take coins. |\n| D2 | Print a receipt. |\n",
  "bare/docs/feature/a/notes.md": "A ledger.",
  "plain/docs/notes.md": "A ledger.",
};

const SHOWCASE_CALLS = [
  ["list_concerns", { max_chars: 2000 }],
  ["resolve_concern", { concern: "ledger" }],
  ["resolve_concern", { concern: "ledger zebra baskest", limit: 1 }],
  ["resolve_concern", { concern: "ledger zebra" }],
  ["resolve_concern", { concern: "receipt", per_repo: true }],
  ["resolve_concern", { concern: "ledger", per_repo: true }],
  ["resolve_concern", { concern: "tape" }],
  ["resolve_concern", { concern: "sessions" }],
  ["resolve_concern", { concern: "queue", per_repo: true }],
  ["query_context", { repo_name: "shop", source_file: "docs/adr/0006-queue.md" }],
  ["resolve_concern", { plan: "- Keep the ledger on tape." }],
  ["list_features", { repo_name: "shop" }],
  ["list_features", { repo_name: "shop", max_chars: 2000 }],
  ["query_context", { repo_name: "shop", feature_id: "cart" }],
  ["query_context", { repo_name: "shop", feature_id: "nope" }],
  ["query_context", { repo_name: "shop", feature_id: "tax" }],
  ["query_context", { repo_name: "shop", feature_id: "tax", decision_id: "D1" }],
  ["query_context", { repo_name: "shop", feature_id: "001-tips", view: "overview" }],
  ["list_features", { repo_name: "nope" }],
  ["list_features", { repo_name: "plain" }],
  ["list_features", {}],
  ["query_context", { repo_name: "bare", feature_id: "nope" }],
  ["query_context", { repo_name: "bare", source_file: "nope" }],
  ["resolve_concern", { concern: "" }],
  ["resolve_concern", { concern: "zerba" }],
] as const;

/** Each tool's name with a response. The last is to a caller inside a repo. */
export async function showcaseResponses() {
  const home = scratch(SHOWCASE);
  const [outside, inside] = [await connect(home), await connect(path.join(home, "shop"), { home })];
  const responses = await Promise.all(
    SHOWCASE_CALLS.map(async ([name, args]) => [name, await outside.call(name, args)]),
  );
  return [...responses, ["resolve_concern", await inside.call("resolve_concern", { concern: "ledger" })]];
}

/** The dotted path of each field that holds a plain value or a list of them. */
export function fieldsIn(value, parent = ""): string[] {
  if (typeof value !== "object" || value === null) return [parent];
  const inner = Array.isArray(value)
    ? value.flatMap((item) => fieldsIn(item, parent))
    : Object.entries(value).flatMap(([key, each]) => fieldsIn(each, parent ? `${parent}.${key}` : key));
  return [...new Set(inner)];
}
