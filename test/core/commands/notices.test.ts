import { describe, expect, test } from "vitest";
import {
  adr,
  afterEdit,
  afterPlan,
  afterTwoReadings,
  brief,
  isCheckedAsAPlan,
  readAfterEdit,
  repoOf,
  treeOf,
  workspaceOf,
} from "../helpers";

const A = "docs/adr/0001-a.md";
const LOG = "docs/feature/tax/design/wave-decisions.md";
const FILE = "src/cart/total.ts";
const LONG = `\n\n${"Some other words stand here. ".repeat(120)}`;

const citedIn = (notice: string) => notice.match(/(?<=" \()[^:]+/g) ?? [];
const governs = (text: string, edited = FILE, path = A, allFiles = [edited]) =>
  citedIn(afterEdit(workspaceOf([treeOf({ [path]: text })], { filesIn: () => allFiles }), [edited])).length > 0;
const covering = (glob: string, decision = "No network.") =>
  `---\nfiles: [${JSON.stringify(glob)}]\n---\n${adr("Carts", decision)}`;

describe("a decision governs a file", () => {
  test.each([
    ["src/cart/**", true],
    ["./src/cart/", true],
    ["/src", true],
    ["src/cart/total.ts", true],
    ["total.ts", true],
    ["*.ts", true],
    ["**/*.{ts,js}", true],
    ["src/*.ts", false],
    ["src/car", false],
    [`src/{tax,${"ads,".repeat(60)}pay}/**`, false],
    ["!src/tax/**", false],
    ["src/@(cart)/**", false],
    ["/", false],
    ["*r*/*a*/*o*l*", false],
    ["**/*a*/**/*o*", true],
  ])("by the glob %s: %s", (glob, expected) => expect(governs(covering(glob))).toBe(expected));

  test("also where its name begins with a dot", () => expect(governs(covering("ci/*"), "ci/.env")).toBe(true));

  test.each(["**Applies to**:", "Affected files:", "**Paths:**"])("by a glob after %s", (label) =>
    expect(governs(adr("Carts", "No network.", { header: `${label} \`src/cart/**\`\n` }))).toBe(true),
  );

  test.each([
    ["`src/cart/total.ts`", true],
    ["./src/cart/total.ts.", true],
    ["`src\\cart\\total.ts`", true],
    ["[the module](../../src/cart/total.ts)", true],
    ["`cart/total.ts`", true],
    ["`total.ts`", true],
    ["`src/cart/`", true],
    ["`src/cart/*.ts`", true],
    ["`src/cart/*.css`", false],
    ["`src/`", false],
    ["`src/cart/item.ts`", false],
    ["`src/carton`", false],
    ["`subtotal.ts`", false],
    ["`lib/total.ts`", false],
    ["`src/cart/total.ts:12`", false],
    ["https://example.com/src/cart/total.ts", false],
    ["the cart total", false],
    ["https://example.com/?file=src/cart/total.ts", false],
    ["src/cart/total.ts...", true],
    ["`**/total.ts`", false],
  ])("by the name %s: %s", (name, expected) => expect(governs(adr("Sums", `Round once, in ${name}`))).toBe(expected));

  test("by an end of its path only where that fits no other file, and never by a plain word", () => {
    const others = [FILE, "src/tax/total.ts", "bin/setup"];
    const named = (name: string, edited = FILE) => governs(adr("Sums", `Round in \`${name}\`.`), edited, A, others);
    expect([named("total.ts"), named("cart/total.ts"), named("setup", "bin/setup")]).toEqual([false, true, false]);
  });

  test.each([
    ["src/[id]/page.tsx", "`src/[id]/page.tsx`"],
    ["src/(shop)/page.tsx", "`src/(shop)/page.tsx`"],
    ["src/cart/line_item.rb", "src/cart/line\\_item.rb"],
  ])("whose path has marks of its own: %s", (edited, name) =>
    expect(governs(adr("Pages", `Render in ${name} only.`), edited)).toBe(true),
  );

  test.each([
    ["in its statement", `Round once, in \`${FILE}\`.${LONG}`, "", true],
    [
      "early in its Decision",
      `Round once, and only at the very end of a sum.\n\nThat is \`${FILE}\`.${LONG}`,
      "",
      true,
    ],
    ["late in its Decision", `Round once, and only at the very end.${LONG.repeat(4)}\n\nSee \`${FILE}\`.`, "", false],
    ["among its consequences", `Round once.${LONG}`, `\n## Consequences\n\n\`${FILE}\` grows.`, false],
    ["as a folder in its statement", `All that is in \`src/cart/\` rounds once.${LONG}`, "", true],
    [
      "as a folder further on",
      `Round once, and only at the very end of a sum.\n\nSee \`src/cart/\`.${LONG}`,
      "",
      false,
    ],
    ["as the place of one thing", `Sums go through the Rounder (\`src/cart/\`).${LONG}`, "", false],
    ["as the place of a new file", `New source file in \`src/cart/\` for sums.${LONG}`, "", false],
    [
      "third in its Decision",
      `${"Round once, and only at the very end of a sum.\n\n".repeat(2)}See \`${FILE}\`.${LONG}`,
      "",
      true,
    ],
    [
      "in a second sentence",
      `Round once, and only at the very end of a sum. ${"So it is. ".repeat(60)}See \`${FILE}\`.${LONG}`,
      "",
      true,
    ],
    ["as the place of something new", `A new Rounder lives in \`src/cart/\`.${LONG}`, "", false],
  ])("that a long record names %s", (_, decision, rest, expected) =>
    expect(governs(adr("Sums", decision, { rest }))).toBe(expected),
  );

  test.each([
    [`## Consequences\n\n\`${FILE}\` grows.`, true],
    [`## Consequences\n\n\`${FILE}\` grows, as do a/a.ts, a/b.ts and a/c.ts; see docs/a.md.`, true],
    [`## Consequences\n\n\`${FILE}\` grows, as do a/a.ts, a/b.ts, a/c.ts and a/d.ts.`, false],
    ["## Consequences\n\n`src/cart/` grows.", false],
    [`## Alternatives\n\n- Round in \`${FILE}\`: too early.`, false],
  ])("that a short record names under %j: %s", (rest, expected) =>
    expect(governs(adr("Sums", "Round once.", { rest: `\n${rest}` }))).toBe(expected),
  );

  test.each(
    [
      [
        "a folder further on in a short record",
        A,
        adr("Sums", "Round once, and only at the very end of a sum.\n\nSee `src/cart/`."),
        true,
      ],
      [
        "a folder two steps up in a short record",
        A,
        adr("Sums", "All in `src/cart/` rounds once."),
        true,
        "src/cart/a/b.ts",
      ],
      [
        "a folder two steps up in a long record",
        A,
        adr("Sums", `All in \`src/cart/\` rounds once.${LONG}`),
        false,
        "src/cart/a/b.ts",
      ],
      [
        "a consequence of a record of one page",
        A,
        adr("Sums", `Round once.${LONG.slice(0, 900)}`, { rest: `\n## Consequences\n\n\`${FILE}\` grows.` }),
        true,
      ],
      [
        "a file in passing in a short entry",
        LOG,
        `### D1: Round once\n\nRound only at the very end of a sum.\n\nSee \`${FILE}\`.`,
        true,
      ],
      [
        "a file in passing in a long entry",
        LOG,
        `### D1: Round once\n\nRound only at the very end of a sum.\n\nSee \`${FILE}\`.${LONG.slice(0, 900)}`,
        false,
      ],
      [
        "a folder in passing in a short entry",
        LOG,
        "### D1: Round once\n\nRound only at the very end of a sum.\n\nSee `src/cart/`.",
        false,
      ],
      ["a file outside any decision", LOG, `# Tax\n\nWe read \`${FILE}\`.`, false],
      ["the glob of a rules file", ".claude/rules/cart.md", '---\npaths: ["src/cart/**"]\n---\nCarts are pure.', true],
      [
        "the glob of a log's entry",
        "docs/decisions.md",
        "# Log\n\n## D1 — Pure carts\n\n**Applies to**: `src/cart/**`\n\nNo network.",
        true,
      ],
      ["the conventions that are themselves edited", "src/AGENTS.md", "Carts are pure.", false, "src/AGENTS.md"],
    ].map(([name, path, text, expected, edited = FILE]) => [name, expected, path, text, edited]),
  )("by %s: %s", (_, expected, path, text, edited) => expect(governs(text, edited, path)).toBe(expected));

  test("in a feature's log, but not in the account of what was done", () => {
    const text = `# Tax\n\n## Key Decisions\n\n- [D1] Round once, in \`${FILE}\`.\n`;
    expect([governs(text, FILE, LOG), governs(text, FILE, "docs/evolution/2026-01-01-tax.md")]).toEqual([true, false]);
  });

  test("as the conventions of a folder above it, unless the client has loaded those", () => {
    const rules = `# Rules\n\n- Never call the network from \`${FILE}\`.\n`;
    const cited = (path: string, edited = FILE) => citedIn(afterEdit({ [path]: rules }, [edited]));
    expect([cited("src/AGENTS.md", "src/a.ts"), cited("lib/AGENTS.md", "src/a.ts"), cited("CLAUDE.md")]).toEqual([
      ["src/AGENTS.md"],
      [],
      [],
    ]);
  });

  test("but a record does not govern another by linking to it", () =>
    expect(governs(adr("Sums", "Round as `docs/adr/0002-b.md` says."), "docs/adr/0002-b.md")).toBe(false));
});

describe("the notice of an edit", () => {
  const files = {
    "docs/adr/0001-wide.md": covering("src/**", "Nothing here logs a card number."),
    "docs/adr/0002-near.md": covering("src/cart/**", "A cart never calls the network."),
    "docs/adr/0003-exact.md": adr("Sums", `Round once, in \`${FILE}\`.`),
  };

  test("has the narrowest first, each quoted and cited", () =>
    expect(afterEdit(files, [FILE])).toBe(
      `lore-mcp: decisions that cover or name "src/cart/total.ts", in force by this repo's documents, and quoted from them:
- "Round once, in src/cart/total.ts." (docs/adr/0003-exact.md:9)
- "A cart never calls the network." (docs/adr/0002-near.md:12)
- "Nothing here logs a card number." (docs/adr/0001-wide.md:12)`,
    ));

  test("leaves out what is dead, only proposed, or said twice, and stops at three", () => {
    const more = {
      "docs/adr/0004-old.md": adr("Floats", `Keep floats in \`${FILE}\`.`, { status: "Deprecated" }),
      "docs/adr/0005-new.md": adr("Cents", `Keep cents in \`${FILE}\`.`, { status: "Proposed" }),
      "docs/adr/0006-all.md": covering("**/*.ts", "Every module has types for all of its exports."),
      [LOG]: `# Tax\n\n## Decisions\n\n- [D1] Round once, in \`${FILE}\`.\n`,
    };
    expect(citedIn(afterEdit({ ...files, ...more }, [FILE]))).toEqual(Object.keys(files).toReversed());
  });

  test("leaves out a record that a newer one moves away from, which is read for that", () => {
    const both = {
      [A]: adr("Deploy on Heroku", `We deploy on Heroku, from \`${FILE}\`.`),
      "docs/adr/0002-b.md": adr("Move from Heroku to Kubernetes", "Pods from now on."),
    };
    expect([citedIn(afterEdit({ [A]: both[A] }, [FILE])), afterEdit(both, [FILE])]).toEqual([[A], ""]);
    expect(readAfterEdit(both, FILE).then).toEqual(Object.keys(both));
  });

  test("of two as narrow, has first the one that names the file in its choice, and a record before a log", () => {
    const near = {
      [A]: adr("Logs", "Keep a log of every refund.", { rest: `\n## Consequences\n\n\`${FILE}\` grows.` }),
      "docs/adr/0002-b.md": covering(FILE),
      [LOG]: `## Decisions\n\n- [D1] Tax is added by \`${FILE}\`.\n`,
    };
    expect(citedIn(afterEdit(near, [FILE]))).toEqual(["docs/adr/0002-b.md", LOG, A]);
  });

  test("has each entry of a log that names the file, and a record once, by its narrowest name", () => {
    const log = `## Decisions\n\n- [D1] Tax is added by \`${FILE}\`.\n- [D2] No network in \`${FILE}\`.\n`;
    const both = { [A]: covering("src/**", `Round once, in \`${FILE}\`.`), [LOG]: log };
    expect(citedIn(afterEdit(both, [FILE]))).toEqual([A, LOG, LOG]);
  });

  test("has the narrowest first over several files", () =>
    expect(citedIn(afterEdit(files, ["src/a.ts", "src/cart/a/b/c.ts", FILE]))[0]).toBe("docs/adr/0003-exact.md"));

  test("quotes the prose of conventions that hold no rule", () =>
    expect(afterEdit({ "src/AGENTS.md": "# Source\n\nAll of this is pure.\n", ...files }, ["src/a.ts"])).toContain(
      '- "All of this is pure." (src/AGENTS.md:',
    ));

  test("has fewer decisions where their paths leave no room", () => {
    const far = Object.entries(files).map(([path, text]) => [path.replace(".md", `${"x".repeat(220)}.md`), text]);
    const notice = afterEdit(Object.fromEntries(far), [FILE]);
    expect([citedIn(notice).length, notice.length <= 800]).toEqual([2, true]);
  });

  test("tells of the same decisions after a wider reading, unless that shows them replaced or gone", () => {
    const log = { [LOG]: `## Decisions\n\n- [D1] Flat tax.\n- [D2] Tax is added by \`${FILE}\`.\n` };
    const rest = { "src/AGENTS.md": "All of this is pure.", ...log };
    const first = { [A]: files["docs/adr/0003-exact.md"], ...rest };
    const newer = { "docs/adr/0002-b.md": adr("Cents", "Count cents.", { header: "**Supersedes**: ADR-1\n" }) };
    const after = (then) => afterTwoReadings(first, then, FILE);
    expect([after(first), citedIn(after(first))]).toEqual([afterEdit(first, [FILE]), [A, LOG, "src/AGENTS.md"]]);
    expect([after({ ...newer, ...first }), after(rest)]).toEqual([afterEdit(rest, [FILE]), afterEdit(rest, [FILE])]);
    expect(after({ [LOG]: "## Decisions\n\n- [D1] Flat tax.\n" })).toBe("");
  });

  test("does not repeat what an earlier one said", () => {
    const earlier = afterEdit(files, ["src/cart/item.ts"]);
    expect(citedIn(afterEdit(files, [FILE], earlier))).toEqual(["docs/adr/0003-exact.md"]);
    expect(afterEdit(files, ["src/cart/item.ts"], earlier)).toBe("");
  });

  test("speaks once for several files", () =>
    expect(afterEdit(files, ["src/a.ts", "src/b.ts"])).toMatch(/^[^\n]* name the edited files, [^\n]*\n[^\n]*$/));

  test("shortens the statements to stay within 800 characters", () => {
    const long = ["ants", "bees", "cats"].map((word, n) => [
      `docs/adr/000${n}-a.md`,
      covering("src/**", `Keep ${`${word} `.repeat(60)}.`),
    ]);
    const notice = afterEdit(Object.fromEntries(long), [FILE]);
    expect([citedIn(notice).length, notice.length > 750, notice.length <= 800]).toEqual([3, true, true]);
  });

  test("comes from few documents: those that may name the file, and then those that may speak of what was found", () => {
    const others = {
      "docs/adr/0010-a.md": adr("Cents", "Count cents.", { header: "**Supersedes**: ADR-003\n" }),
      "docs/adr/0011-b.md": adr("Logs", "Since 2026-03-03 and version 1.3, we keep 30 logs."),
      "docs/adr/0012-c.md": adr("Views", "See 0003-exact."),
      "docs/guide.md": `# Guide\n\nStep 3: open ${FILE}.`,
    };
    expect(readAfterEdit({ "docs/adr/0003-exact.md": files["docs/adr/0003-exact.md"], ...others }, FILE)).toEqual({
      first: ["docs/adr/0003-exact.md"],
      then: ["docs/adr/0003-exact.md", "docs/adr/0010-a.md", "docs/adr/0012-c.md"],
    });
  });

  test("for records, those are the records, logs and deltas that have the number of any", () => {
    const found = { [A]: covering("src/**"), "docs/adr/0002-b.md": covering("*.ts") };
    const more = { "docs/decisions.md": "Drop ADR-1.", "docs/feature/a/feature-delta.md": "Drop ADR-2." };
    const { first, then } = readAfterEdit({ ...found, ...more, "docs/guide.md": "# Move from A to B\n\nADR-1" }, FILE);
    expect([first, then.toSorted()]).toEqual([Object.keys(found), Object.keys({ ...found, ...more })]);
  });

  test.each(["[it](Caf%C3%A9%20totals.md)", "[[café-totals]]"])("a record may name another as %s", (link) => {
    const files = { "docs/adr/Café totals.md": covering("src/**"), "docs/adr/sums.md": `# Sums\n\nSupersedes ${link}` };
    expect(readAfterEdit(files, FILE).then.toSorted()).toEqual(Object.keys(files));
  });

  test("for a single decision, those are all that speak of its feature", () => {
    const log = { [LOG]: `## Decisions\n\n- [D1] Round once, in \`${FILE}\`.\n` };
    const others = {
      "docs/feature/tax/deliver/wave-decisions.md": "## Decisions\n\n- [D2] Fetch the rates.\n",
      "docs/feature/tax/notes.md": "D1 is withdrawn.",
      "docs/feature/ads/design/wave-decisions.md": "## Decisions\n\n- [D1] No banners.\n",
    };
    expect(readAfterEdit({ ...log, ...others }, FILE).then.toSorted()).toEqual([
      Object.keys(others)[0],
      LOG,
      Object.keys(others)[1],
    ]);
  });
});

describe("the notice of a plan", () => {
  const queue = adr("Use RabbitMQ for the job queue", "We use RabbitMQ for the job queue.", {
    rest: "\n## Alternatives\n\n- **Kafka**: too heavy.\n- **SQS**: too far.\n",
  });
  const PLAN = "# The job queue\n\n- Use Kafka for the job queue.\n- Retry each job twice.\n";

  test("has its conflicts, then what it touches, with the name of another repo", () =>
    expect(afterPlan(repoOf({ [A]: queue }, { name: "vault" }), PLAN)).toBe(
      `lore-mcp: points of this plan that conflict with earlier decisions:
- Line 3: "Use Kafka for the job queue." proposes an option that was rejected, "Kafka", at (vault/docs/adr/0001-a.md:15)
lore-mcp: the decisions nearest to this plan, quoted from their documents:
- "We use RabbitMQ for the job queue." (vault/docs/adr/0001-a.md:9); it rejected "Kafka", "SQS"`,
    ));

  test("keeps to 3000 characters, and gives up what it touches before a conflict", () => {
    const points = Array.from({ length: 30 }, (_, n) => `- Use Kafka for the job queue of shop ${n}.`);
    const notice = afterPlan({ [A]: queue }, `# The job queue\n\n${points.join("\n")}`);
    expect([notice.length > 2800, notice.length <= 3000, notice.includes("nearest")]).toEqual([true, true, false]);
  });

  test("is not given twice", () => expect(afterPlan({ [A]: queue }, PLAN, afterPlan({ [A]: queue }, PLAN))).toBe(""));

  test("says which decision no longer holds", () =>
    expect(
      afterPlan(
        { [A]: adr("Host on Heroku", "We use Heroku for hosting.", { status: "Deprecated" }) },
        "Use Heroku for hosting.",
      ),
    ).toMatch(/follows a decision that no longer holds, "Host on Heroku"[^]*:9\), which is deprecated$/));

  test("names the later record that moves away from what it touches", () => {
    const files = {
      [A]: adr("Deploy on Heroku", "We deploy the application on Heroku."),
      "docs/adr/0002-b.md": adr("Move from Heroku to Kubernetes", "Pods from now on."),
    };
    expect(afterPlan(files, "Deploy the application on Heroku.")).toContain(
      '(docs/adr/0001-a.md:9); a later record is "Move from Heroku to Kubernetes" (docs/adr/0002-b.md:9)',
    );
    const edited = repoOf(files, { git: { [A]: { checkout: "uncommitted" } } });
    expect(afterPlan(edited, "Deploy the application on Heroku.")).toMatch(/9, uncommitted\); a later .*b\.md:9\)/);
    const drafted = repoOf(files, { git: { "docs/adr/0002-b.md": { checkout: "unmerged" } } });
    expect(afterPlan(drafted, "Deploy the application on Heroku.")).toMatch(/a\.md:9\); a later [^\n]*:9, unmerged\)/);
  });

  test.each([
    ["docs/adr/0007-queue.md", true],
    ["docs/feature/cart/feature-delta.md", true],
    ["docs/feature/cart/design/notes.md", true],
    ["notes/queue-design.md", true],
    ["plans/queue.rst", true],
    ["docs/architecture/queue.md", true],
    ["specs/001-cart/data-model.md", true],
    ["vendor/lib/design.md", false],
    ["docs/adr/template.md", false],
    ["examples/adr/0001-a.md", false],
    ["design/CLAUDE.md", false],
    ["design/tokens.json", false],
    ["docs/floorplanner.md", false],
  ])("is given for a new %s: %s", (path, expected) => expect(isCheckedAsAPlan(path)).toBe(expected));
});

test.each([
  ["upstream", "fetched but not pulled"],
  ["unmerged", "unmerged"],
])("a notice and the brief say that a record is %s", (checkout, remark) => {
  const tree = treeOf({ [A]: adr("Sums", `Round once, in \`${FILE}\`.`) }, { git: { [A]: { checkout } } });
  const workspace = workspaceOf([tree], { currentRepo: "shop" });
  expect(afterEdit(workspace, [FILE])).toContain(`${A}:9, ${remark})`);
  expect(afterPlan(workspace, "Round the sums once.")).toContain(`${A}:9, ${remark})`);
  if (checkout === "upstream") expect(brief([tree], ["shop"], "shop")).toContain(`${A}, ${remark})`);
});
