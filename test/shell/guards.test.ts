import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { isWindows, runCommand, scratch, write } from "./helpers";
import { connect } from "./mcp-clients";
import { CONFIG } from "./setup-helpers";

const record = (title: string) => `# ${title}\n\nStatus: Accepted\n\nWe chose ${title}.\n`;
const card = (title: string, level: number) => `---\ntitle: ${title}\nprivacy_level: ${level}\n---\n# ${title}\n`;
const SECRET = "shop/docs/adr/équipe (old)/0002-merger.md";
const FILES = {
  "shop/docs/adr/0001-ledger.md": record("Ledger"),
  [SECRET]: record("Merger"),
  "bank/docs/adr/0001-vault.md": record("Vault"),
};
const [SHOP, ALL] = [{ "repo-path": "shop" }, { "repo-path": "{shop,bank}" }];
const exclude = ["0002*"];

/** One server for a whole table, since the config is read again on every call. */
async function served(files: object = FILES, cwd = "") {
  const home = scratch({ ...files, [CONFIG]: [] });
  const { call, client } = await connect(path.join(home, cwd), { home });
  const under = async (config: unknown) => {
    write(home, { [CONFIG]: config as object });
    const { resources } = await client.listResources();
    const { warnings = [] } = await call("list_concerns");
    return { titles: [...new Set(resources.map(({ title }) => title))].sort().join(" "), warnings: warnings.join(" ") };
  };
  return { home, call, under };
}

test("an exclude holds however its path is written", async () => {
  const { home, under } = await served();
  expect((await under([SHOP])).titles).toBe("Ledger Merger");
  for (const pattern of [
    "0002-merger.md",
    "**/0002-*.md",
    "docs/adr/*/**",
    "DOCS/ADR/Équipe*",
    "./adr/équipe*/",
    "/docs/adr/équipe*",
    "docs//adr/./équipe*",
    " 0002* ",
    "équipe (old)",
    "équipe*".normalize("NFD"),
    "docs\\adr\\**\\0002*",
    ".\\docs\\adr\\équipe*\\",
    "adr\\*quipe*",
    "../docs/adr/équipe*",
    SECRET,
    `~/${SECRET}`,
    path.join(home, SECRET),
  ])
    expect.soft(await under([{ ...SHOP, exclude: [pattern] }]), pattern).toEqual({ titles: "Ledger", warnings: "" });
  for (const [patterns, titles] of [
    [["tmp", "!0002*"], "Ledger"],
    [["./"], ""],
    [["", "shop/**"], "Ledger Merger"],
  ])
    expect.soft((await under([{ ...SHOP, exclude: patterns }])).titles, String(patterns)).toBe(titles);
});

test("the folder of a mistyped entry is not served, even where a glob finds it", async () => {
  const { under } = await served();
  for (const [entry, warning] of [
    [{ ...SHOP, exlude: exclude }, 'unknown key "exlude"'],
    [{ ...SHOP, Exclude: "0002*" }, 'unknown key "Exclude"'],
    [{ ...SHOP, ignore: exclude }, 'unknown key "ignore"'],
    [{ ...SHOP, exclude: "0002*" }, '"exclude" is not valid'],
    [{ ...SHOP, exclude: null }, '"exclude" is not valid'],
    [{ ...SHOP, exclude: ["!0001*"] }, '"exclude" is not valid'],
    [{ ...SHOP, exclude, "repo-name": "" }, '"repo-name" is not valid'],
    [{ "doc-path": "shop/docs", exclude, include: "adr" }, '"include" is not valid'],
    [{ repo_path: "shop", exclude }, 'unknown key "repo_path"'],
    [{ path: "shop", exclude }, '"doc-path" is missing'],
    ['{ "repo-path": "shop", "exclude": ["0002*"], "exclude": [] }', 'repeated key "exclude"'],
  ] as [object | string, string][]) {
    const written = typeof entry === "string" ? entry : JSON.stringify(entry);
    expect
      .soft(await under(`[${JSON.stringify(ALL)}, ${written}]`), written)
      .toEqual({ titles: "Vault", warnings: expect.stringContaining(warning) });
  }
  expect(await under([{ ...SHOP, owner: "Ann" }])).toEqual({
    titles: "Ledger Merger",
    warnings: 'Config: ignored the unknown key "owner" in entry 1.',
  });
});

test("what one entry excludes, another does not serve", async () => {
  const { under } = await served();
  for (const [config, titles] of [
    [[SHOP, { "doc-path": "shop/docs", exclude }], "Ledger"],
    [
      [
        { ...SHOP, exclude },
        { ...SHOP, "repo-name": "store" },
      ],
      "Ledger",
    ],
    [[{ ...ALL, exclude }, SHOP], "Ledger Vault"],
    [[ALL, { "repo-path": "sh*", exclude }], "Ledger Vault"],
    [[SHOP, { "doc-path": "shop/docs/adr", exclude }], "Ledger"],
    [[SHOP, { "doc-path": path.dirname(SECRET), exlude: exclude }], "Ledger"],
    [[ALL, { "repo-name": "shop", exclude }], "Ledger Vault"],
    [{ repos: [ALL], exclude }, "Ledger Vault"],
    [`{ "repos": [{ "repo-path": "shop" }], "repos": [{ "repo-path": "shop", "exclude": ["0002*"] }] }`, ""],
    // These two excludes are no business of the other entry.
    [[{ ...SHOP, exclude: ["adr"] }, { "doc-path": path.dirname(SECRET) }], "Merger"],
    [[SHOP, { "repo-path": "bank", exclude: ["000*"] }], "Ledger Merger"],
  ])
    expect.soft((await under(config)).titles, JSON.stringify(config)).toBe(titles);
});

test("the fallback to the current repo serves nothing that an entry hides", async () => {
  const { home, call } = await served(FILES, "shop");
  const fallback = async (entry: object) => {
    write(home, { [CONFIG]: [entry] });
    return JSON.stringify(await call("query_context", { repo_name: "nope", source_file: SECRET.replace("shop/", "") }));
  };
  expect(await fallback({ "repo-path": "bank" })).toContain("We chose Merger");
  expect(await fallback({ ...SHOP, exlude: exclude })).toContain("REPO_PATH_NOT_FOUND");
  expect(await fallback({ "doc-path": "shop/docs/adr", exclude })).not.toContain("We chose Merger");
});

test("no slip shows a card above the trust-level", async () => {
  const { under } = await served({
    "shop/docs/adr/0001-ledger.md": record("Ledger"),
    "shop/docs/cards/primary/a.md": card("Open", 0),
    "shop/docs/cards/primary/b.md": card("Private", 3),
  });
  const folder = { "doc-path": "shop/docs/cards" };
  const store = { ...folder, format: "mindvault" };
  for (const [entry, titles] of [
    [store, "Ledger Open"],
    [{ ...store, "trust-level": 3 }, "Ledger Open Private"],
    ...["3", -1, null, 2.5].map((level) => [{ ...store, "trust-level": level }, "Ledger"]),
    ...["Mindvault", "", null].map((format) => [{ ...folder, format }, "Ledger"]),
    ...["Format", "fromat", "type"].map((key) => [{ ...folder, [key]: "mindvault" }, "Ledger"]),
  ])
    expect.soft((await under([SHOP, entry])).titles, JSON.stringify(entry)).toBe(titles);
  expect((await under([folder, store])).titles).not.toContain("Private");
});

test.skipIf(isWindows)("a link does not lead to an excluded file", async () => {
  const { home, under } = await served();
  fs.symlinkSync(path.join(home, SECRET), path.join(home, "shop/docs/adr/0003-alias.md"));
  fs.symlinkSync(path.join(home, path.dirname(SECRET)), path.join(home, "shop/docs/all"));
  expect((await under([{ ...SHOP, exclude: ["adr/équipe*"] }])).titles).toBe("Ledger");
  fs.symlinkSync(path.join(home, "shop/docs"), path.join(home, "bank/notes"));
  expect((await under([SHOP, { "doc-path": "bank/notes", exclude: ["adr/équipe*"] }])).titles).toBe("Ledger");
});

test.skipIf(isWindows)("an empty --config, or a link to a config that is gone, is an error", async () => {
  const home = scratch(FILES);
  const errorWith = async (...args: string[]) =>
    (await runCommand(["resolve", "merger", "--json", ...args], `${home}/shop`, { home })).json.error;
  expect(await errorWith("--config", "")).toBe("CONFIG_ERROR");
  fs.symlinkSync("gone.json", path.join(home, CONFIG));
  expect(await errorWith()).toBe("CONFIG_ERROR");
});

test("doctor names an exclude that matches nothing, and a name that grants nothing", async () => {
  const home = scratch({
    ...FILES,
    "shop/src/generated/a.ts": "",
    "shop/node_modules/a.js": "",
    [CONFIG]: {
      repos: [
        { ...ALL, exclude: ["équipe*", "0002*", "generated", "node_modules", "dratfs"] },
        { "repo-path": "bank", exclude: ["0002*"] },
        { "repo-path": "uncloned", exclude },
      ],
      tokens: [{ name: "ci", env: "CI", repos: ["shop", "shpo"] }],
    },
  });
  const { findings } = (await runCommand(["doctor", "--json"], home, { env: { CI: "x".repeat(32) } })).json;
  const messages = findings.filter(({ rule }) => rule === "exclude" || rule === "tokens").map(({ message }) => message);
  expect(messages.sort()).toEqual([
    expect.stringContaining('"shpo" grants token "ci" nothing'),
    'The exclude "0002*" matches no document or folder in bank.',
    'The exclude "dratfs" matches no document or folder in {shop,bank}.',
  ]);
});

test("two entries for one repo join what they include, unless their names differ or one is a glob", async () => {
  const { under } = await served({ ...FILES, "shop/svc/pay/docs/adr/0001-cards.md": record("Cards") });
  const include = ["svc/*/docs/adr/**"];
  expect(
    await under([
      { ...SHOP, exclude },
      { ...SHOP, include },
    ]),
  ).toEqual({ titles: "Cards Ledger", warnings: "" });
  expect(await under([SHOP, { "repo-path": "sh*", include }])).toEqual({ titles: "Ledger Merger", warnings: "" });
  expect(
    await under([
      { ...SHOP, "repo-name": "store" },
      { ...SHOP, include },
    ]),
  ).toEqual({
    titles: "Ledger Merger",
    warnings: expect.stringContaining('ignored a second entry for "store"'),
  });
});
