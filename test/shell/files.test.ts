import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { adr, CONFIG, TEAM, timeless } from "./fixtures";
import { BIN, cli, environment, isWindows, PROJECT, runCommand, scratch } from "./helpers";

const search = async (folder, concern = "okapi") =>
  (await runCommand(["resolve", concern, "--json", "--limit", "20"], folder)).json;
const found = (response) => (response.matches ?? []).map(({ source_file }) => source_file).sort();
const skips = (response) => (response.warnings ?? []).filter((warning) => warning.startsWith("Skipped"));
const OKAPI = "An okapi.";

function withLinks(files, links) {
  const folder = scratch({ ...TEAM, ...files });
  for (const [name, target] of Object.entries(links)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.symlinkSync(target, path.join(folder, name));
  }
  return folder;
}

describe("a file saved another way gives the same answer", () => {
  const text = adr("Café", "An okapi — “rare”.", { rest: "\n## Alternatives\n\n- **Zebra**: too common.\n" });
  const log = JSON.stringify({ events: [{ p: "COMMIT", s: "EXECUTED", d: "PASS" }] }, null, 2);
  const answers = async (save) => {
    const folder = scratch({
      ...TEAM,
      "shop/docs/adr/0002-a.md": save(text),
      "shop/docs/feature/cart/deliver/execution-log.json": save(log),
    });
    return [timeless(await search(folder)), (await runCommand(["features", "shop", "--json"], folder)).json.features];
  };

  test.each([
    ["a BOM and CRLF", (clean) => `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["CR alone", (clean) => clean.replaceAll("\n", "\r")],
    ["UTF-16", (clean) => Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`, "utf16le")],
  ])("%s", async (_, save) => {
    const clean = await answers((same) => same);
    expect(clean).toMatchObject([{ rejected_paths: [{ name: "Zebra" }] }, [{ phases: ["design", "deliver"] }]]);
    expect(await answers(save)).toEqual(clean);
  });
});

test("a file that is not valid text is searched, and named in a warning and by doctor", async () => {
  const cyrillic = Buffer.concat([Buffer.from("# Okapi\n\n"), Buffer.from([0xd0, 0xe5, 0xf8, 0xe5, 0xed, 0xe8, 0xe5])]);
  const folder = scratch({ ...TEAM, "shop/docs/adr/0002-a.md": cyrillic });
  const response = await search(folder);
  expect(found(response)).toEqual(["docs/adr/0002-a.md"]);
  expect(response.warnings).toContainEqual(expect.stringMatching(/shop: docs\/adr\/0002-a\.md.*Save it as UTF-8/));
  expect((await runCommand(["doctor"], folder)).stdout).toMatch(/0002-a\.md is not valid text.*\n.*Save it as UTF-8/);
});

test("odd names are read; hidden files, dependencies and what lies outside the docs are not", async () => {
  const read = [
    "docs/A.MD",
    "docs/b.markdown",
    "docs/c.mdx",
    "docs/d e [f] (é).md",
    "docs/feature/cart/Discuss/g.md",
    "docs/x.md/h.md",
  ];
  const unread = [
    "README.md",
    "src/a.md",
    "docs/a.txt",
    "docs/._a.md",
    "docs/.cache/a.md",
    "docs/node_modules/a.md",
    ".lumem/local/a.md",
  ];
  const response = await search(
    scratch({
      ...TEAM,
      ...Object.fromEntries([...read, ...unread].map((name, n) => [`shop/${name}`, `${OKAPI} ${n}`])),
    }),
  );
  expect([found(response), skips(response)]).toEqual([read, []]);
  expect(response.matches[0].phase).toBe("discuss");
});

test("ADR folders outside the docs are read where a marker file names them", async () => {
  const folder = scratch({
    ...TEAM,
    "shop/.adr-dir": "records\r\n",
    "shop/.log4brains.yml": "project:\n  packages:\n    - adrFolder: ./packages/a/adr\n",
    ...Object.fromEntries(
      ["records", "packages/a/adr", "packages/b/adr", "doc/adr"].map((name) => [
        `shop/${name}/0001-a.md`,
        `# ${name}\n\n${OKAPI}`,
      ]),
    ),
  });
  expect(found(await search(folder))).toEqual(["doc/adr/0001-a.md", "packages/a/adr/0001-a.md", "records/0001-a.md"]);
});

test("a marker file cannot lead out of the repo", async () => {
  const response = await search(scratch({ ...TEAM, "shop/.adr-dir": "../..", "0001-a.md": OKAPI }));
  expect([found(response), skips(response)]).toEqual([
    [],
    ["Skipped shop: .adr-dir: it names a folder outside the repo."],
  ]);
});

describe.skipIf(isWindows)("links", () => {
  test.each([
    ["shop/docs/a.md", "../../out/0001-a.md", /docs\/a\.md: it is a link that leads out of the repo/],
    ["shop/docs/out", "../../out", /docs\/out: it is a link that leads out of the repo/],
    ["shop/AGENTS.md", "../out/0001-a.md", /AGENTS\.md: it is a link that leads out of the repo/],
    ["shop/doc/adr", "../../out", /doc\/adr: it is a link that leads out of the repo/],
    ["shop/docs/a.md", "../.env", /a link to a file of another kind/],
    ["shop/docs/a.md", "../.lumem/local/a.md", /leads to private files/],
    ["shop/docs/a.md", "nowhere.md", /a link that leads nowhere/],
    ["shop/docs/a.md", "a.md", /a link that leads nowhere/],
  ])("%s to %s is not read, and is named", async (name, target, warning) => {
    const folder = withLinks(
      { "out/0001-a.md": OKAPI, "shop/.env": OKAPI, "shop/.lumem/local/a.md": OKAPI },
      { [name]: target },
    );
    const response = await search(folder);
    expect([found(response), skips(response)]).toEqual([[], [expect.stringMatching(warning)]]);
  });

  test("a file with two names is read once, and a loop does no harm", async () => {
    const response = await search(
      withLinks(
        { "vault/AGENTS.md": OKAPI, "vault/docs/b/c.md": "Feed the okapi leaves, twice a day." },
        { "vault/CLAUDE.md": "AGENTS.md", "vault/docs/b/up": "..", "vault/docs/a": "b" },
      ),
    );
    expect([found(response), skips(response)]).toEqual([["AGENTS.md", "docs/b/c.md"], []]);
    expect(JSON.stringify(response)).not.toContain("also_in");
  });

  test("a doc-path that is itself a link is read", async () => {
    const folder = withLinks(
      { [CONFIG]: [{ "doc-path": "web/docs" }], "elsewhere/a.md": OKAPI },
      { "web/docs": "../elsewhere" },
    );
    expect((await search(folder)).matches).toMatchObject([{ repo_name: "web", source_file: "docs/a.md" }]);
  });

  test("a store's link does not reach its conversations", async () => {
    const files = {
      [CONFIG]: [{ "doc-path": "store", format: "memvault" }],
      "store/sessions/a.md": `<!-- memvault:{} -->\n${OKAPI}`,
    };
    const response = await search(withLinks(files, { "store/memories/a.md": "../sessions/a.md" }));
    expect([found(response), skips(response)]).toEqual([[], [expect.stringContaining("private files")]]);
  });
});

test.skipIf(isWindows)("a FIFO, as a document or a marker, does not hang the call", async () => {
  const folder = scratch(TEAM);
  execFileSync("mkfifo", [path.join(folder, "shop/docs/x.md"), path.join(folder, "shop/.adr-dir")]);
  const response = await search(folder, "ledger");
  expect([response.total_matches, skips(response).length]).toEqual([2, 2]);
});

test.skipIf(isWindows)("an unreadable folder, file or repo is named, not taken for empty", () => {
  const folder = scratch({ ...TEAM, "shop/docs/locked/a.md": OKAPI, "shop/docs/b.md": OKAPI });
  const locked = ["shop/docs/locked", "shop/docs/b.md", "vault/docs"].map((name) => path.join(folder, name));
  // Root reads everything, so the bin is copied to where another user can run it.
  fs.cpSync(path.dirname(BIN), path.join(folder, "dist"), { recursive: true });
  fs.copyFileSync(path.join(PROJECT, "package.json"), path.join(folder, "package.json"));
  fs.chmodSync(folder, 0o755);
  for (const name of locked) fs.chmodSync(name, 0);
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const { stdout } = spawnSync(process.execPath, ["dist/lore-mcp.js", "concerns", "--json"], {
    cwd: folder,
    env: environment(folder),
    ...user,
  });
  for (const name of locked) fs.chmodSync(name, 0o755);
  expect(JSON.parse(stdout).warnings).toEqual([
    "Not searched: vault, whose doc-path cannot be read (EACCES).",
    "Skipped shop: docs/locked/, shop: docs/b.md: each cannot be read (EACCES).",
  ]);
});

test("past a limit, the file and the limit are named and the rest is served", async () => {
  const folder = scratch({
    ...TEAM,
    "shop/docs/huge.md": OKAPI,
    "shop/docs/binary.md": Buffer.from([
      0x89,
      0x50,
      0x4e,
      0x47,
      0,
      0,
      0,
      0x0d,
      ...Buffer.from(" okapi is in this picture"),
    ]),
    "shop/docs/lines.md": `${OKAPI}${"\n".repeat(200_001)}`,
    [`shop/docs/${"d/".repeat(24)}a.md`]: OKAPI,
    "shop/docs/line.md": `${"word ".repeat(200_000)}${OKAPI}`,
  });
  fs.truncateSync(path.join(folder, "shop/docs/huge.md"), 200 << 20);
  const response = await search(folder);
  expect(response.matches).toMatchObject([
    { source_file: "docs/line.md", snippet: expect.stringMatching(/^…\n.{1,2400}An okapi\.$/) },
  ]);
  expect(skips(response)).toEqual([
    expect.stringMatching(/docs(\/d){24}: it is deeper than the limit of 24 folders/),
    expect.stringMatching(/binary\.md: it is binary/),
    expect.stringMatching(/huge\.md: it is larger than the limit of 8 MB/),
    expect.stringMatching(/lines\.md: it has more than the limit of 200000 lines/),
  ]);
});

test("each memory store is searched, and its private parts are not", async () => {
  const card = (level) => `---\ntitle: Okapi ${level}\nprivacy_level: ${level}\n---\n# Okapi ${level}\n`;
  const folder = scratch({
    ...TEAM,
    [CONFIG]: [
      { "doc-path": "shop/docs" },
      ...["lumina-vault", "mindvault", "memvault"].map((format) => ({ "doc-path": format, format })),
    ],
    "shop/.lumem/memory/project.md": `- [2026-03-02] ${OKAPI}\n`,
    "lumina-vault/web/decisions.md": `## 2026-03-02\n- ${OKAPI}\n`,
    "mindvault/primary/open.md": card(0),
    "mindvault/primary/private.md": card(3),
    "memvault/memories/a1.md": `<!-- memvault:{"id":"a1"} -->\n# Animals\n\n${OKAPI}\n`,
    "memvault/sessions/s.md": OKAPI,
    "memvault/AGENTS.md": OKAPI,
  });
  expect(found(await search(folder))).toEqual([
    ".lumem/memory/project.md",
    "memories/a1.md",
    "primary/open.md",
    "web/decisions.md",
  ]);
  for (const command of ["concerns", "context mindvault", "export", "brief"]) {
    const { stdout } = cli([...command.split(" "), "--json"], folder);
    expect([stdout.includes("Okapi 0"), /Okapi 3|private/.test(stdout)]).toEqual([true, false]);
  }
  expect((await runCommand(["doctor"], folder)).stdout).toMatch(/mindvault: 1 card.* withheld[^]*trust-level/);
});
