import { describe, expect, test } from "vitest";
import { adr, call, chooseRepos, inputSchemaOf, pages, PROMPTS, resolve, TOOLS, treeOf, workspaceOf } from "../helpers";

const REPO = {
  "docs/feature/cart/design/wave-decisions.md": "# Cart\n\nA cart.\n",
  "docs/adr/a.md": adr("A", "One cart."),
};

describe("arguments", () => {
  test.each([null, "", "null"])("%j leaves an optional argument unset", (unset) => {
    expect(
      resolve(REPO, "cart", { limit: unset, kind: unset, cursor: unset, repo_name: unset, max_chars: unset }),
    ).toEqual(resolve(REPO, "cart"));
  });

  test("a number may come as a string, and a word that is also a value stays a word", () => {
    expect(resolve(REPO, "cart", { limit: " 1 " }).matches).toHaveLength(1);
    expect(resolve(REPO, "null")).toMatchObject({ error: "CONCERN_NOT_FOUND", concern: "null" });
    expect(resolve(REPO, "404")).toMatchObject({ error: "CONCERN_NOT_FOUND", concern: "404" });
  });

  test.each([
    [{ concern: undefined }, "concern is missing; it takes text"],
    [{ concern: null }, "concern is missing; it takes text"],
    [{ concern: ["a"] }, "concern must be text"],
    [{ repo_name: "x".repeat(1001) }, "repo_name must be text of at most 1000 characters"],
    [{ limit: "5 or so" }, "limit must be a positive whole number"],
    [{ limit: "about 5" }, "limit must be a positive whole number"],
    [{ limit: "0x10" }, "limit must be a positive whole number"],
    [{ limit: "1e1" }, "limit must be a positive whole number"],
    [{ per_repo: "untrue" }, "per_repo must be true or false"],
    [{ per_repo: "true enough" }, "per_repo must be true or false"],
    [{ other_words: ["a", 1] }, "other_words must be text of at most 1000 characters"],
    [{ limit: 0 }, "limit must be a positive whole number"],
    [{ max_chars: 2500.5 }, "max_chars must be a positive whole number"],
    [{ kind: "blog" }, "kind must be one of adr, feature, conventions, memory, other"],
  ])("%j is refused with an example", (args, fault) => {
    expect(resolve(REPO, "cart", args)).toEqual({
      error: "INVALID_ARGUMENT",
      message: `${fault}. Call resolve_concern again as in the example${fault.includes("missing") ? ", or with plan" : ""}.`,
      argument: Object.keys(args)[0],
      example: { concern: "rate limiting", other_words: expect.any(String) },
    });
  });

  test.each([
    [{ kind: " ADR " }, { kind: "adr" }],
    [{ other_words: ["zebra", "cart"] }, { other_words: "zebra, cart" }],
  ])("%j is taken for %j", (sent, meant) =>
    expect(resolve(REPO, "trolley", sent)).toEqual(resolve(REPO, "trolley", meant)),
  );

  test("a required argument is said to be missing", () =>
    expect(call("list_features", REPO).message).toMatch(/^repo_name is missing; it takes text/));

  test("an unknown argument is named, not silently dropped", () => {
    expect(call("list_concerns", REPO, { repo: "shop", x: 1 }).warnings).toEqual([
      "Ignored repo, x: list_concerns takes repo_name, filter, since, cursor, max_chars.",
    ]);
  });

  test.each([null, "text"])("%j for the arguments is none", (raw) => {
    expect(call("list_concerns", REPO, raw)).toEqual(call("list_concerns", REPO));
  });

  test.each([
    [5, 2000],
    ["-5", 2000],
    [1e6, 60_000],
  ])("max_chars %j is brought into range", (max_chars, used) => {
    expect(resolve(REPO, "cart", { max_chars }).warnings).toEqual([
      `max_chars must be from 2000 to 60000; used ${used}.`,
    ]);
  });
});

test.each(TOOLS)("$name has a flat, described schema, and its example works", (tool) => {
  const schema = inputSchemaOf(tool);
  expect(Object.keys(schema)).toEqual(
    ["list_concerns", "resolve_concern"].includes(tool.name)
      ? ["type", "properties"]
      : ["type", "properties", "required"],
  );
  expect(schema.type).toBe("object");
  for (const { type, description, ...rest } of Object.values(schema.properties)) {
    expect(["string", "integer", "boolean"]).toContain(type);
    expect(description).toMatch(/\w+ \w+/);
    expect([{}, { minimum: 1 }, { enum: expect.any(Array) }]).toContainEqual(rest);
  }
  expect(`${tool.title}|${tool.description}`).toMatch(/^.{10,}\|[A-Z].{50,1000}\.$/);
  const repo = { "docs/feature/invoice-export/a.md": "Rate limiting.", "docs/adr/a.md": adr("Auth", "X.") };
  expect(call(tool.name, repo, tool.example)).not.toHaveProperty("error");
});

test.each(PROMPTS)("the prompt $name ends with its argument, or else with what is under discussion", ({ text }) => {
  expect(text("Use tea.")).toMatch(/resolve_concern[^]*:\nUse tea\.$/);
  expect(text(undefined)).toMatch(/:\n\(the one that we have .+\)$/);
});

test("a cursor of one list is not taken by another", () => {
  const files = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`docs/feature/f${n}/a.md`, "A"]));
  const ask = (tool, args) => call(tool, files, { repo_name: "shop", max_chars: 2000, ...args });
  const { next_cursor: cursor } = ask("list_concerns", {});
  expect(ask("list_concerns", { cursor, filter: "f" }).warnings).toEqual([expect.stringContaining("does not belong")]);
  expect(ask("list_features", { cursor })).toMatchObject({ argument: "cursor" });
});

describe("choosing repos", () => {
  const [lower, upper, web, here] = [{ name: "shop" }, { name: "SHOP" }, { name: "Wéb" }, { name: "here" }];
  const configured = [lower, upper, web];

  test.each([
    [undefined, configured],
    ["SHOP", [upper]],
    ["Shop", [lower]],
    ["we\u0301b ", [web]],
  ])("the name %j picks its repo, the exact spelling first", (name, repos) => {
    expect(chooseRepos("all", name, configured, here)).toEqual({ repos, warnings: [] });
  });

  test("an unknown name falls back to the current repo, saying so", () => {
    expect(chooseRepos("one", "nope", configured, here)).toEqual({
      repos: [here],
      warnings: [
        'No repo is named "nope". Falling back to the current repo, "here". Configured repos: shop, SHOP, Wéb.',
      ],
    });
    expect(chooseRepos("one", "nope", [], here).warnings[0]).toMatch(/Configured repos: none\.$/);
  });

  test("with no current repo, or as a filter, it is an error", () => {
    const available_repos = ["shop", "SHOP", "Wéb"];
    expect(chooseRepos("one", "nope", configured, undefined)).toEqual({
      ...{ error: "REPO_PATH_NOT_FOUND", repo_name: "nope", configured_path: null, available_repos },
      message: expect.stringContaining("Use one of available_repos"),
    });
    expect(chooseRepos("all", "nope", configured, here)).toEqual({
      ...{ error: "INVALID_ARGUMENT", argument: "repo_name", available_repos },
      message: expect.stringContaining("Leave repo_name out"),
    });
  });
});

describe("what could not be read", () => {
  const lost = { name: "gone", docPath: "/code/gone/docs", reason: "does not exist" };

  test.each(["list_features", "query_context", "resolve_concern"])("%s on an unreachable repo is an error", (tool) => {
    const workspace = workspaceOf([], { unreachable: [lost], repoNames: ["shop", "gone"] });
    expect(
      call(tool, workspace, { repo_name: "gone", ...(tool === "resolve_concern" && { concern: "cart" }) }),
    ).toMatchObject({
      ...{
        error: "REPO_PATH_NOT_FOUND",
        repo_name: "gone",
        configured_path: "/code/gone/docs",
        available_repos: ["shop"],
      },
      message: expect.stringMatching(/doc-path.* "gone" does not exist/),
    });
  });

  test("a search names it, found or not, and searches the others", () => {
    const workspace = workspaceOf([treeOf(REPO)], { unreachable: [lost] });
    const warnings = ["Not searched: gone, whose doc-path does not exist."];
    expect(resolve(workspace, "cart")).toMatchObject({ total_matches: 2, warnings });
    expect(resolve(workspace, "zebra")).toMatchObject({ error: "CONCERN_NOT_FOUND", warnings });
  });

  test("a thousand bad files give a count", () => {
    const skipped = [
      { path: "big.md", reason: "is too large" },
      ...Array.from({ length: 1000 }, (_, n) => ({ path: `${n}.md`, reason: "is binary" })),
    ];
    expect(resolve(workspaceOf([treeOf(REPO, { skipped })]), "cart").warnings).toEqual([
      "Skipped shop: big.md: it is too large.",
      "Skipped shop: 0.md, shop: 1.md, shop: 2.md and 997 more (1000 in all): each is binary.",
    ]);
  });

  test("many different warnings take only a share of the response", () => {
    const skipped = Array.from({ length: 100 }, (_, n) => ({ path: "a.md", reason: `has fault ${n}` }));
    const { warnings } = resolve(workspaceOf([treeOf(REPO, { skipped })]), "cart", { max_chars: 2000 });
    expect(warnings).toHaveLength(11);
    expect(warnings.at(-1)).toBe('90 more warnings; run "lore-mcp doctor" to see them.');
  });
});

test("an error that lists very many names is cut to the budget", () => {
  const repos = Array.from({ length: 300 }, (_, n) => treeOf({}, { name: `repository-${n}` }));
  const response = resolve(workspaceOf(repos), "zebra", { max_chars: 2000 });
  expect(JSON.stringify(response).length).toBeLessThanOrEqual(2000);
  expect(response).toMatchObject({
    error: "CONCERN_NOT_FOUND",
    concern: "zebra",
    warnings: [expect.stringContaining("truncated")],
  });
  expect(response.searched_repos.length).toBeGreaterThan(80);
});

test("a freakishly long path is cut, and the cursor still works", () => {
  const repo = { [`docs/${"deep/".repeat(600)}a.md`]: "A cart, cart.", "docs/b.md": "# B\n\nA cart, and more." };
  const all = pages("resolve_concern", repo, { concern: "cart", max_chars: 2000 });
  expect(all.map(({ matches }) => matches[0].source_file)).toEqual([
    expect.stringMatching(/^docs\/deep.*…$/),
    "docs/b.md",
  ]);
  expect(JSON.stringify(all[0]).length).toBeLessThanOrEqual(2000);
});
