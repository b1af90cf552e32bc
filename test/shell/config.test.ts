import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { CONFIG, TEAM } from "./fixtures";
import { runCommand, scratch } from "./helpers";

const only = (name) => [{ "repo-name": name, "doc-path": "~/shop/docs" }];
const listed = async (config, files = {}) =>
  (await runCommand(["concerns", "--json"], scratch({ ...TEAM, ...files, [CONFIG]: config }))).json;

test("the config is found by flag, variable, working directory and user folder, in that order", async () => {
  const home = scratch({
    ...TEAM,
    "flag.json": only("flag"),
    "variable.json": only("variable"),
    [`shop/${CONFIG}`]: only("nearest"),
    [`xdg/lore-mcp/${CONFIG}`]: only("xdg"),
    [`.config/lore-mcp/${CONFIG}`]: only("user"),
  });
  const used = async (cwd, env = {}, args = []) =>
    (await runCommand(["concerns", "--json", ...args], cwd, { home, env })).json.searched_repos[0];
  const [inside, outside] = [path.join(home, "shop/docs/adr"), scratch()];
  const env = { LORE_MCP_CONFIG: "~/variable.json", XDG_CONFIG_HOME: path.join(home, "xdg") };
  expect(await used(inside, env, ["--config", "../../../flag.json"])).toBe("flag");
  expect(await used(inside, env)).toBe("variable");
  expect(await used(inside, { ...env, LORE_MCP_CONFIG: "" })).toBe("nearest");
  expect(await used(outside, { ...env, LORE_MCP_CONFIG: "" })).toBe("xdg");
  expect(await used(outside)).toBe("user");
});

test("a config that was named but is missing is an error", async () => {
  expect(await runCommand(["features", "shop", "--json", "--config", "nope.json"], scratch(TEAM))).toMatchObject({
    status: 1,
    json: { error: "CONFIG_ERROR", message: expect.stringContaining("does not exist") },
  });
});

describe("the current repo", () => {
  const { [CONFIG]: config, ...repos } = TEAM;

  test("is served alone when there is no config, with a warning", async () => {
    const home = scratch({ ...repos, "bare/.git": "", "bare/CLAUDE.md": "Hi" });
    expect((await runCommand(["concerns", "--json"], path.join(home, "shop/docs/adr"), { home })).json).toMatchObject({
      searched_repos: ["shop"],
      warnings: [expect.stringContaining("lore-mcp init")],
    });
    expect(
      (await runCommand(["features", "bare", "--json"], path.join(home, "bare"), { home })).json.has_claude_md,
    ).toBe(true);
  });

  test("is never the home folder", async () => {
    const home = path.join(scratch(repos), "shop");
    expect((await runCommand(["features", "nope", "--json"], home)).json.error).toBe("REPO_PATH_NOT_FOUND");
  });

  test("answers for an unknown name, and the longest configured path wins", async () => {
    const home = scratch({
      ...repos,
      [CONFIG]: [...config, { "doc-path": "shop/app/docs" }],
      "shop/app/docs/adr/1.md": "# A",
    });
    const response = (await runCommand(["features", "nope", "--json"], path.join(home, "shop/app/docs"), { home }))
      .json;
    expect(response).toMatchObject({
      repo_name: "app",
      warnings: [expect.stringMatching(/current repo, "app".*shop, vault, app/)],
    });
  });
});

test.each([
  ["shop/docs/", ["shop"]],
  ["shop", ["shop"]],
  ["shop\\docs", ["shop"]],
  ["~/shop/docs", ["shop"]],
  ["$HOME/shop/docs", ["shop"]],
  ["HOME/shop/docs", ["shop"]],
  ["*/docs", ["[sv]", "shop", "vault"]],
  ["~/{shop,vault}", ["shop", "vault"]],
  ["[sv]/docs", ["[sv]"]],
  ["[sv]/hand*", ["[sv]"]],
])("the doc-path %s", async (docPath, names) => {
  const response = await listed([{ "doc-path": docPath }], {
    "[sv]/docs/adr/1.md": "# One",
    "[sv]/handbook/adr/1.md": "# Two",
  });
  expect(response.searched_repos).toEqual(names);
  expect(response.total).toBeGreaterThan(0);
  expect(response.warnings).toBeUndefined();
});

const WRITTEN = '// ours\r\n{ "repos": [{ "repo-name": "café", "doc-path": "shop/docs", },], }';

test.each([
  ["comments, trailing commas and CRLF", WRITTEN],
  ["a BOM", `\ufeff${WRITTEN}`],
  ["UTF-16", Buffer.from(`\ufeff${WRITTEN}`, "utf16le")],
  ["UTF-16, big end first", Buffer.from(`\ufeff${WRITTEN}`, "utf16le").swap16()],
  ["a replacement character of its own", `// \ufffd\n${WRITTEN}`],
])("a config with %s", async (_, config) => {
  expect((await listed(config)).searched_repos).toEqual(["café"]);
});

test.each([
  [{ "repo-name": "x" }, /skipped entry 2, as "doc-path" is missing/],
  [{ "doc-path": "vault/docs", format: "notion" }, /skipped entry 2, as "format" is not valid/],
  ["vault/docs", /skipped entry 2, as it has the wrong shape/],
  [{ "doc-path": "nope/*" }, /nope\/\* matches no folder/],
  [{ "doc-path": "gone/docs" }, /Not searched: gone, whose doc-path does not exist/],
  [{ "doc-path": "shop/docs", exlude: [] }, /unknown key "exlude" in entry 2/],
])("the entry %j gets a warning, and the other works", async (entry, warning) => {
  expect(await listed([{ "doc-path": "shop/docs" }, entry])).toMatchObject({
    searched_repos: ["shop"],
    warnings: [expect.stringMatching(warning)],
  });
});

test.each([
  ["", /not valid JSON/],
  ['[{"doc-path": "C:\\code"}]', /write paths with \//],
  ['{"repos": 1}', /must be an array of entries/],
  ["[".repeat(200_000), /nested too deeply/],
  [" ".repeat(2 << 20), /larger than the limit of 1 MB/],
])("a config that cannot be used says why (%#)", async (config, message) => {
  expect((await listed(config)).warnings).toEqual([expect.stringMatching(message)]);
});

test("a named entry wins over a glob, and two repos of one name are both served", async () => {
  expect(
    (await listed([{ "doc-path": "*/docs" }, { "repo-name": "store", "doc-path": "shop/docs" }])).searched_repos,
  ).toEqual(["vault", "store"]);
  expect(await listed([{ "doc-path": "shop/docs" }, { "repo-name": "shop", "doc-path": "vault/docs" }])).toMatchObject({
    searched_repos: ["shop", "shop-2"],
    warnings: [expect.stringContaining("two repos are named")],
  });
});

test("a config in the first released format still opens whole", async () => {
  const config = fs.readFileSync(new URL("released-config.jsonc", import.meta.url), "utf8");
  const folder = scratch({
    ...TEAM,
    [CONFIG]: config,
    "cards/primary/a.md": "---\ntitle: Okapi\nprivacy_level: 2\n---\n# Okapi\n",
  });
  expect((await runCommand(["concerns", "--json"], folder)).json).toEqual(
    expect.objectContaining({ concerns: ["Keep a ledger", "Okapi"], searched_repos: ["store", "cards"] }),
  );
  expect((await runCommand(["resolve", "blorp", "--json"], folder)).json.matches).toHaveLength(1);
  expect((await runCommand(["doctor"], folder, { env: { CI_TOKEN: "x".repeat(32) } })).status).toBe(0);
});
