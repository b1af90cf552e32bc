import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json";
import { adr, CONFIG, TEAM } from "./fixtures";
import { BIN, cli, environment, isWindows, runCommand, scratch, write } from "./helpers";

test.each([
  [
    "resolve one ledger",
    0,
    /1\. Keep a ledger \[accepted\] shop\n {3}shop.docs.adr.0001-ledger\.md:1\n[^]*- Tape\n.*:15\n {2}too slow\./,
  ],
  ["resolve ledger --repo vault --kind adr", 0, /^1\. Stripe the zebra[^]*too\.\n\n$/],
  ["resolve kerberos ledger", 0, /^Low confidence.*No document mentions: kerberos/],
  [
    "concerns",
    0,
    /shop 3 of 3\n {2}Decisions\n {4}Keep a ledger\n[^]*Features\n {4}cart\nvault 1 of 1[^]*Stripe the zebra/,
  ],
  ["features shop", 0, /cart {2}design/],
  ["context shop cart", 0, /design: Cart\n.*wave-decisions\.md:1\n/],
  ["context shop --source-file CLAUDE.md --start-line 3", 0, /CLAUDE\.md:3\n {3}│ Be kind/],
  ["export --mermaid", 0, /^flowchart/],
  ["instructions", 0, /^\n## [^]*must[^]*list_concerns[^]*resolve_concern[^]*query_context[^]*rejected_paths/],
  ["--version", 0, new RegExp(`^${manifest.version}\n$`)],
  ["resolve --help", 0, /--config[^]*Examples:\n {2}lore-mcp resolve/],
  ["resolve ledgre", 1, /CONCERN_NOT_FOUND\)\nsuggestions: ledger/],
  ["concerns --filter okapi", 1, /No concerns/],
  ["resolve ledger --limit many", 2, /limit must be a positive whole number/],
  ["resolve", 2, /missing required argument/],
  ["reslove x", 2, /Did you mean resolve/],
  ["export --json --mermaid", 2, /'--mermaid' cannot be used with option '--json'/],
  ["check - --json --format github", 2, /cannot be used with option '--json'/],
  ["lint --ignore nope", 2, /No rule is named "nope". Rules: /],
  ["lint --format xml", 2, /choices are github/],
  ["lint --baseline gone.json", 1, /baseline gone.json does not exist/],
  ["lint nope", 2, /No repo is named "nope"/],
  ["serve --http 99999", 2, /PORT or HOST:PORT/],
])("%s exits %i", async (command, status, output) => {
  const result = await runCommand(command.split(" "), scratch(TEAM));
  expect(result.stdout || result.stderr).toMatch(output);
  expect(result.status).toBe(status);
});

test("a document's escape sequences and secrets are printed harmlessly everywhere", async () => {
  const secret = "ghp_" + "a1B2".repeat(9);
  const folder = scratch({
    ...TEAM,
    "shop/docs/adr/0002-a.md": adr(`Okapi \x1b]0;x\x07\x9b31m\u202e ${secret}`, `\x1b[2J okapi ${secret}`, {
      header: "Supersedes: ADR-1\n",
    }),
  });
  for (const command of [
    "resolve okapi",
    "resolve okapi --json",
    "concerns",
    "context shop",
    "export",
    "export --mermaid",
    "brief",
  ]) {
    const { stdout } = await (command === "brief" ? cli : runCommand)(command.split(" "), folder);
    expect(stdout).toContain("Okapi");
    expect(["\x1b", "\x07", "\x9b", "\u202e", secret].filter((danger) => stdout.includes(danger))).toEqual([]);
  }
});

test.runIf(process.platform === "linux")("colour shows only on a terminal, and not with NO_COLOR", () => {
  const cwd = scratch(TEAM);
  const onTerminal = (env) =>
    spawnSync("script", ["-qec", `"${process.execPath}" "${BIN}" concerns`, "/dev/null"], {
      cwd,
      env: environment(cwd, env),
      encoding: "utf8",
    }).stdout;
  expect(onTerminal({})).toContain("\x1b[1mshop");
  expect(onTerminal({ NO_COLOR: "1" })).toContain("shop 3 of 3");
});

test("lint exits 3 for an error and 0 for a note", async () => {
  const folder = scratch({ ...TEAM, "shop/docs/feature/idea/notes.md": "Maybe." });
  expect(await runCommand(["lint", "--json"], folder)).toMatchObject({
    status: 0,
    json: { findings: [{ severity: "note", repo_name: "shop" }] },
  });
  write(folder, {
    "vault/docs/adr/0002-a.md": adr("A", "See [it](../../gone.md) and [this](../../here.md)."),
    "vault/here.md": "",
  });
  expect(await runCommand(["lint", "vault"], folder)).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/^vault.docs.adr.0002-a\.md:11: error: .*gone\.md.*\nErrors: 1\./),
  });
});

test("lint in CI leaves out a rule or a baseline, and annotates the rest", async () => {
  const file = "shop/docs/adr/0002-a,b.md";
  const folder = scratch({ ...TEAM, [file]: adr("A", "See [it](old.md).") });
  expect((await runCommand(["lint", "--ignore", "dead-link"], folder)).status).toBe(0);
  // As PowerShell saves it.
  const baseline = Buffer.from(`\ufeff${(await runCommand(["lint", "--json"], folder)).stdout}`, "utf16le");
  write(folder, { "base.json": baseline, [file]: adr("A", "[New](50%25%0Aa.md)\n\nSee [it](old.md).") });
  const env = { GITHUB_WORKSPACE: path.join(folder, "shop") };
  expect(await runCommand(["lint", "--baseline", "base.json", "--format", "github"], folder, { env })).toMatchObject({
    status: 3,
    stdout:
      "::error file=docs/adr/0002-a%2Cb.md,line=11,title=dead-link::It links to 50%25%0Aa.md, which does not exist.\n" +
      "Errors: 1. Notes: 0.\n",
  });
});

test("a draft, once saved where it says and accepted, supersedes the old ADR", async () => {
  const home = scratch(TEAM);
  const cwd = path.join(home, "shop");
  const { stdout, stderr } = await runCommand(["draft", "Shard the ledger", "--supersedes", "1"], cwd, { home });
  expect(stderr).toContain(path.join("docs", "adr", "0002-shard-the-ledger.md"));
  write(cwd, { "docs/adr/0002-shard-the-ledger.md": stdout.replace("Proposed", "Accepted") });
  expect((await runCommand(["export"], home)).json.documents).toContainEqual(
    expect.objectContaining({ status: "superseded", superseded_by: "docs/adr/0002-shard-the-ledger.md" }),
  );
  expect(await runCommand(["draft", "Tea"], home)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("in no repo"),
  });
});

test("brief puts the current repo first, and exits 0 whatever happens", () => {
  const home = scratch(TEAM);
  expect(cli(["brief"], path.join(home, "vault/docs"), { home }).stdout).toMatch(
    /vault \(current\)[^]*Stripe the zebra[^]*Keep a ledger/,
  );
  expect(cli(["brief", "--nonsense"], home).status).toBe(0);
  write(home, { [CONFIG]: "{" });
  expect(cli(["brief"], home)).toMatchObject({ status: 0, stdout: expect.stringContaining("not valid JSON") });
});

test.each([
  [{}, "nothing is served"],
  [{ [CONFIG]: [] }, "lists no repos"],
  [{ [CONFIG]: [{ "repo-path": "empty" }], "empty/a.txt": "" }, ""],
])("lint does not pass on reading nothing, under %j", async (files, warning) => {
  const { status, stderr } = await runCommand(["lint"], scratch(files));
  expect([status, stderr]).toEqual([1, expect.stringMatching(`${warning}[^]*No document was read`)]);
});

test("output that is for others has no path of this machine", async () => {
  const [home, secret] = [scratch({ ...TEAM, "plan.md": "- Keep the ledger on tape.\n" }), scratch()];
  const entries = [
    { "doc-path": "shop/docs", "repo-path": secret },
    { "repo-path": path.join(secret, "x"), url: "https://git.example.invalid/acme/x.git" },
    { "repo-path": path.join(secret, "*") },
  ];
  write(home, { [CONFIG]: entries, "broken.json": "[" });
  expect((await runCommand(["concerns"], home)).stderr).toContain("git clone");
  for (const command of [
    "export --json",
    "export --html",
    "export --json --config broken.json",
    "lint --format github",
    "check plan.md --format github",
  ]) {
    const { stdout } = await runCommand(command.split(" "), home);
    expect(stdout, command).not.toMatch(/lore-test-|^$/);
  }
});

test("--config=FILE with no command serves", () => {
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "resources/list" })}\n`;
  const { status, stdout } = cli([`--config=${path.join(scratch(TEAM), CONFIG)}`], scratch(), { input });
  expect([status, stdout]).toEqual([0, expect.stringContaining("lore://shop/")]);
});

test("check --diff says that --repo names no repo", () => {
  const { status, stderr } = cli(["check", "--diff", "--repo", "nope"], scratch(TEAM));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/No repo is named "nope"[^]*shop, vault/)]);
});

test.skipIf(isWindows)("lint reads its baseline from a pipe", () => {
  const cwd = scratch({ ...TEAM, "shop/docs/adr/0002-a.md": adr("2. A", "See [this](gone.md).") });
  const lint = `"${process.execPath}" "${BIN}" lint`;
  const statusOf = (line: string) => spawnSync(line, { cwd, env: environment(cwd), shell: true }).status;
  expect([statusOf(lint), statusOf(`${lint} --json | ${lint} --baseline /dev/stdin`)]).toEqual([3, 0]);
});
