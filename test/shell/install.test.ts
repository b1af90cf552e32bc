import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { allClients } from "../../src/shell/install/clients/clients";
import { lastingNode } from "../../src/shell/install/clients/launch";
import { readTextFile } from "../../src/shell/install/files/text-file";
import { saveFile } from "../../src/shell/install/files/write-file";
import { BIN, cli, environment, isWindows, PROJECT, runCommand, scratch, write } from "./helpers";
import { connect } from "./mcp-clients";
import { answering, CONFIG, CONFIGURED, ENCODINGS, read, readJson, snapshot } from "./setup-helpers";

const NODE = lastingNode(process.execPath);
const REAL_BIN = fs.realpathSync.native(BIN);
const APP = { darwin: "Library/Application Support", win32: "AppData" }[process.platform] ?? ".config";
const CURSOR = ".cursor/mcp.json";
const CODEX = ".codex/config.toml";
const CLAUDE_HOOKS = ".claude/settings.json";

const after = (script: string) => ({ node: ["--import", `data:text/javascript,${encodeURIComponent(script)}`] });
const AS_WINDOWS = after('Object.defineProperty(process, "platform", { value: "win32" })');

const homeWith = (files = {}) => scratch({ ...CONFIGURED, ...files });
const envOf = (home: string) => ({ LORE_MCP_CONFIG: path.join(home, CONFIG) });
const plain = (home: string) => ({ command: NODE, args: [REAL_BIN], env: envOf(home) });
const typed = (home: string) => ({ type: "stdio", ...plain(home) });
const local = (home: string) => ({ type: "local", command: [NODE, REAL_BIN], environment: envOf(home) });
const settingsIn = (home: string, file: string) => (file.endsWith(".toml") ? parseToml : parseJsonc)(read(home, file));

/** Runs a copy of the built package that lies in `folder`. */
function fromCopy(folder: string, args: string[], home: string) {
  fs.cpSync(path.dirname(BIN), path.join(folder, "dist"), { recursive: true });
  write(folder, { "package.json": { type: "module" } });
  const options = { cwd: home, env: environment(home), encoding: "utf8" } as const;
  return spawnSync(process.execPath, [path.join(folder, "dist/lore-mcp.js"), ...args], options);
}

describe("each client", () => {
  const ROWS = [
    ["claude-code", ".claude.json", "mcpServers", typed],
    ["claude-desktop", `${APP}/Claude/claude_desktop_config.json`, "mcpServers", plain],
    ["codex", CODEX, "mcp_servers", plain],
    ["copilot", ".copilot/mcp-config.json", "mcpServers", typed],
    ["cursor", CURSOR, "mcpServers", typed],
    ["vscode", `${APP}/Code/User/mcp.json`, "servers", typed],
    ["windsurf", ".codeium/windsurf/mcp_config.json", "mcpServers", plain],
    ["zed", isWindows ? "AppData/Zed/settings.json" : ".config/zed/settings.json", "context_servers", plain],
    ["opencode", ".config/opencode/opencode.json", "mcp", local],
    ["cline", ".cline/data/settings/cline_mcp_settings.json", "mcpServers", plain],
    ["gemini", ".gemini/settings.json", "mcpServers", plain],
    ["antigravity", ".gemini/config/mcp_config.json", "mcpServers", plain],
  ] as const;

  test.each(ROWS)("%s gets its entry in %s, and loses it again", async (name, file, key, entry) => {
    const home = homeWith();
    expect((await runCommand(["install", name], home)).status).toBe(0);
    expect(settingsIn(home, file)).toEqual({ [key]: { "lore-mcp": entry(home) } });
    expect((await runCommand(["uninstall", "--yes"], home)).status).toBe(0);
    expect(read(home, file)).not.toContain("lore-mcp");
  });

  test("has a row here, and one in the manual with the same mark", () => {
    const rows = [...read(PROJECT, "docs/clients.md").matchAll(/^\| `([\w-]+)` \|.*\| (yes|no)\b/gm)];
    expect(rows.map(([, name, mark]) => [name, mark === "yes"])).toEqual(
      allClients().map((c) => [c.name, c.isVerified]),
    );
    expect(ROWS.map(([name]) => name)).toEqual(allClients().map(({ name }) => name));
  });

  test.each([
    ["claude-code", "CLAUDE_CONFIG_DIR", [".claude.json", "settings.json"]],
    ["codex", "CODEX_HOME", ["config.toml", "hooks.json"]],
    ["copilot", "COPILOT_HOME", [path.join("hooks", "lore-mcp.json"), "mcp-config.json"]],
    [
      "gemini",
      "GEMINI_CLI_HOME",
      ["settings.json", "settings.json.lore-mcp-1.bak"].map((name) => path.join(".gemini", name)),
    ],
    ["cline", "CLINE_DIR", [path.join("data", "settings", "cline_mcp_settings.json")]],
    ["cline", "CLINE_DATA_DIR", [path.join("settings", "cline_mcp_settings.json")]],
    ["opencode", "XDG_CONFIG_HOME", [path.join("opencode", "opencode.json")]],
  ])("%s follows %s", async (name, variable, files) => {
    const [home, elsewhere] = [homeWith(), scratch()];
    await runCommand(["install", name, "--hook"], home, { env: { [variable]: elsewhere } });
    expect(Object.keys(snapshot(elsewhere)).sort()).toEqual(files);
  });

  test("cline's own file outranks its folders, and shows that it is there", async () => {
    const [home, elsewhere] = [homeWith(), scratch()];
    const env = { CLINE_MCP_SETTINGS_PATH: path.join(elsewhere, "mine.json"), CLINE_DATA_DIR: elsewhere };
    await runCommand(["install", "--yes"], home, { env });
    expect(Object.keys(snapshot(elsewhere))).toEqual(["mine.json"]);
  });

  test("on Windows, Claude Desktop's packaged folder is preferred", () => {
    const packaged = "AppData/Local/Packages/Claude_x1/LocalCache/Roaming/Claude";
    const home = homeWith({ "AppData/Local/Packages/Claude_a0/x": "", [`${packaged}/x`]: "" });
    cli(["install", "--yes"], home, AS_WINDOWS);
    expect(readJson(home, packaged, "claude_desktop_config.json").mcpServers).toHaveProperty("lore-mcp");
  });

  test("opencode's .jsonc is preferred, unless the entry is already in its .json", async () => {
    const [json, jsonc] = [".config/opencode/opencode.json", ".config/opencode/opencode.jsonc"];
    const fresh = homeWith({ [json]: "{}", [jsonc]: "{}" });
    const stale = homeWith({ [json]: { mcp: { "lore-mcp": { command: ["old"] } } }, [jsonc]: "{}" });
    for (const home of [fresh, stale]) await runCommand(["install", "opencode"], home);
    expect([read(fresh, json), read(stale, jsonc)]).toEqual(["{}", "{}"]);
    expect(readJson(stale, json).mcp["lore-mcp"]).toEqual(local(stale));
  });
});

describe("the entry", () => {
  test("starts a server that finds the config from any folder", async () => {
    const home = homeWith();
    await runCommand(["install", "cursor"], home);
    const { command, args, env } = readJson(home, CURSOR).mcpServers["lore-mcp"];
    const { call } = await connect(scratch(), { command: [command, ...args], env });
    expect((await call("list_concerns")).searched_repos).toEqual(["shop"]);
  });

  test("is written, and the docs are read, on a volume that has no native realpath", () => {
    const home = homeWith();
    const volume = after('import fs from "node:fs"; fs.realpathSync.native = () => { throw new Error("EISDIR"); };');
    cli(["install", "cursor"], home, volume);
    expect(cli(["concerns", "--json"], home, volume).json.concerns).toEqual(["Use Postgres"]);
    expect(readJson(home, CURSOR).mcpServers["lore-mcp"]).toEqual(typed(home));
  });

  test("is updated in place, keeping the keys that the user added", async () => {
    const old = { command: "npx", args: ["lore-mcp"], env: { LORE_MCP_LOG: "debug" }, timeout: 5 };
    const home = homeWith({ [CURSOR]: { mcpServers: { "lore-mcp": old } } });
    await runCommand(["install", "cursor"], home);
    const expected = { ...typed(home), env: { ...old.env, ...envOf(home) }, timeout: 5 };
    expect(readJson(home, CURSOR).mcpServers["lore-mcp"]).toEqual(expected);
  });

  test("with no config, names none and warns", async () => {
    const home = scratch();
    expect(await runCommand(["install", "cursor"], home)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("init --user"),
    });
    expect(readJson(home, CURSOR).mcpServers["lore-mcp"]).toEqual({ type: "stdio", command: NODE, args: [REAL_BIN] });
  });

  test("keeps its config when installed again from where none is found", async () => {
    const home = homeWith();
    await runCommand(["install", "claude-code", "--hook"], home);
    const before = snapshot(home);
    expect((await runCommand(["install", "claude-code"], scratch(), { home })).stderr).toBe("");
    expect(snapshot(home)).toEqual(before);
  });

  test.skipIf(isWindows)("names Homebrew's lasting link to Node", () => {
    const brew = scratch({ "Cellar/node@22/22.1.0/bin/node": "", "opt/.keep": "" });
    const node = path.join(brew, "Cellar/node@22/22.1.0/bin/node");
    expect(lastingNode(node)).toBe(node);
    fs.symlinkSync("../Cellar/node@22/22.1.0", path.join(brew, "opt/node@22"));
    expect(lastingNode(node)).toBe(path.join(brew, "opt/node@22/bin/node"));
  });

  test.each([
    ["file:../../lore-mcp-0.1.0.tgz", /npm install --global \S*lore-mcp-0\.1\.0\.tgz/],
    ["git+https://example.invalid/lore-mcp.git", /clone.*\n.*npm ci && npm install --global \./],
  ])("is refused from an npx cache of %s", (source, advice) => {
    const home = homeWith({ "_npx/1a2b/package.json": { dependencies: { "lore-mcp": source } } });
    const run = fromCopy(path.join(home, "_npx/1a2b/node_modules/lore-mcp"), ["install", "cursor"], home);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(advice) });
    expect(fs.existsSync(path.join(home, CURSOR))).toBe(false);
  });
});

describe("choosing clients", () => {
  const DETECTED = { ".cursor/x": "", ".codex/x": "" };

  test.each([
    { how: "--yes", run: (home) => runCommand(["install", "--yes"], home) },
    { how: "a yes on a terminal", run: (home) => answering("y\n", ["install"], home) },
  ])("$how installs in those detected, and no others", async ({ run }) => {
    const home = homeWith(DETECTED);
    expect((await run(home)).stdout.match(/^\S+(?=: added)/gm)).toEqual(["codex", "cursor"]);
  });

  test.each([
    { why: "no terminal", run: (home) => cli(["install"], home, { input: "y\n" }), status: 2, says: "--yes" },
    { why: "a no", run: (home) => answering("n\n", ["install"], home), status: 1, says: "codex, cursor?" },
    { why: "an unknown client", run: (home) => runCommand(["install", "cursor", "vim"], home), status: 2, says: "zed" },
    {
      why: "a missing config",
      run: (home) => runCommand(["install", "-y", "--config", "x"], home),
      status: 1,
      says: "exist",
    },
    {
      why: "--dry-run",
      run: (home) => runCommand(["install", "--dry-run"], home),
      status: 0,
      says: "+[mcp_servers.lore-mcp]",
    },
    { why: "--print", run: (home) => runCommand(["install", "--print"], home), status: 0, says: ".mcp.json" },
    { why: "nothing to uninstall", run: (home) => runCommand(["uninstall", "zed"], home), status: 0, says: "nothing" },
  ])("$why writes nothing", async ({ run, status, says }) => {
    const home = homeWith(DETECTED);
    const before = snapshot(home);
    const result = await run(home);
    expect(result.stdout + result.stderr).toContain(says);
    expect(result.status).toBe(status);
    expect(snapshot(home)).toEqual(before);
  });

  test("with none detected, fails and lists the names", async () => {
    expect(await runCommand(["install", "-y"], homeWith())).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("cline"),
    });
  });

  test("one refused file does not stop the others", async () => {
    const home = homeWith({ ...DETECTED, [CODEX]: "[" });
    expect((await runCommand(["install", "--yes"], home)).status).toBe(1);
    expect(read(home, CURSOR)).toContain("lore-mcp");
  });

  test("--print puts only the snippet on stdout", async () => {
    const home = homeWith();
    expect((await runCommand(["install", "vscode", "--print"], home)).json).toEqual({
      servers: { "lore-mcp": typed(home) },
    });
  });
});

describe("the user's file", () => {
  const COMMENTED = '// Mine\r\n{\r\n\t"mcpServers": {\r\n\t\t"é": {"command":"x"} // why\r\n\t},\r\n}';

  test.each([
    ...Object.entries(ENCODINGS).map(([name, encode]) => [`comments in ${name}`, CURSOR, encode(COMMENTED)]),
    ["nothing", CURSOR, ""],
    ["only a comment", CURSOR, "// later"],
    ["no servers", CURSOR, '{\n    "theme": "dark"\n}\n'],
    ["an empty list of servers", CURSOR, '{ "mcpServers": {\n} }'],
    ["one line", CURSOR, '{"mcpServers":{"a":{"command":"x"}}}'],
    ["TOML with comments", CODEX, '# Mine\r\nmodel = "m" # why\r\n\r\n[mcp_servers.a]\r\ncommand = "x"'],
    ["TOML with a decoy", CODEX, 'text = """\n[mcp_servers.lore-mcp]\ncommand = "x"\n"""\nbig = 9007199254740993\n'],
    ["TOML with inline servers", CODEX, "mcp_servers = {a={command='x',wait=1.0,most=inf}} # why\n"],
    ["TOML with dotted keys", CODEX, 'mcp_servers.a.command = "x"\n[[profiles]]\nname = "p"\n'],
  ])("holding %s: is backed up, twice equals once, and uninstall gives back its bytes", async (_, file, original) => {
    const home = homeWith({ [file]: original });
    const client = file === CODEX ? "codex" : "cursor";
    expect((await runCommand(["install", client], home)).stdout).toContain("added");
    expect(fs.readFileSync(path.join(home, `${file}.lore-mcp-1.bak`))).toEqual(Buffer.from(original));
    const once = snapshot(home);
    expect((await runCommand(["install", client], home)).stdout).toContain("already");
    expect(snapshot(home)).toEqual(once);
    await runCommand(["uninstall", client], home);
    expect(fs.readFileSync(path.join(home, file))).toEqual(Buffer.from(original));
  });

  test("keeps its comments, tabs and line ends while the entry is there", async () => {
    const home = homeWith({ [CURSOR]: COMMENTED });
    await runCommand(["install", "cursor"], home);
    expect(read(home, CURSOR)).toContain('{"command":"x"}, // why\r\n\t\t"lore-mcp": {\r\n\t\t\t"type"');
    expect(read(home, CURSOR)).not.toMatch(/[^\r]\n/);
  });

  test("keeps what the user changed after the install, and every backup", async () => {
    const home = homeWith({ [CURSOR]: COMMENTED });
    await runCommand(["install", "cursor"], home);
    write(home, { [CURSOR]: read(home, CURSOR).replace("// Mine", "// Edited") });
    await runCommand(["uninstall", "cursor"], home);
    expect(read(home, CURSOR)).toBe(COMMENTED.replace("// Mine", "// Edited"));
    await runCommand(["install", "cursor"], home);
    expect(read(home, `${CURSOR}.lore-mcp-1.bak`)).toBe(COMMENTED);
  });

  test.each([
    ["cursor", CURSOR, '{\n"token": "hunter2" oops}', "not valid JSON at line 2"],
    ["cursor", CURSOR, "[]", "JSON object"],
    ["cursor", CURSOR, '{"mcpServers": []}', 'at "mcpServers"'],
    ["cursor", CURSOR, '{"mcpServers": null}', 'at "mcpServers"'],
    ["cursor", CURSOR, '{"mcpServers": {"lore-mcp": "x"}}', 'at "mcpServers.lore-mcp"'],
    ["cursor", CURSOR, '{"mcpServers": {"lore-mcp": {"url": "http://localhost/mcp"}}}', "URL"],
    ["cursor", CURSOR, Buffer.from('{"a": "caf\xe9 "}', "latin1"), "UTF-8"],
    ["codex", CODEX, 'token = "hunter2" oops', "not valid TOML at line 1"],
    ["codex", CODEX, "[[mcp_servers]]", 'at "mcp_servers"'],
    ["codex", CODEX, 'token = "hunter2"\nday = 2023-02-30', "left untouched"],
  ])("%s: %s holding %s is refused and left untouched", async (client, file, text, says) => {
    const home = homeWith({ [file]: text });
    const before = snapshot(home);
    const { status, stderr } = await runCommand(["install", client], home);
    expect(stderr).toContain(says);
    expect(stderr).not.toContain("hunter2");
    expect(status).toBe(1);
    await runCommand(["uninstall", client], home);
    expect(snapshot(home)).toEqual(before);
  });

  test("is not overwritten when another program has changed it since it was read", () => {
    const home = scratch({ "a.json": "old" });
    const file = readTextFile(path.join(home, "a.json"));
    write(home, { "a.json": "theirs" });
    expect(saveFile(file, Buffer.from("ours"), 0o600)).toEqual({ refusal: expect.stringContaining("another program") });
    expect(Object.values(snapshot(home)).sort()).toEqual(["old", "theirs"]);
  });

  test("is replaced even though a scanner holds it for a moment", () => {
    const home = homeWith({ [CURSOR]: "{}" });
    const locked = after(`import fs from "node:fs";
      let [rename, tries] = [fs.renameSync, 0];
      fs.renameSync = (...paths) => {
        if (++tries < 3) throw Object.assign(new Error(), { code: "EPERM" });
        rename(...paths);
      };`);
    expect(cli(["install", "cursor"], home, locked).status).toBe(0);
    expect(read(home, CURSOR)).toContain("lore-mcp");
  });

  test("is refused when read-only", async () => {
    const home = homeWith({ [CURSOR]: "{}" });
    fs.chmodSync(path.join(home, CURSOR), 0o444);
    expect(await runCommand(["install", "cursor"], home)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("read-only"),
    });
  });

  test.skipIf(isWindows)("keeps its permissions, as does its backup; a new one is private", async () => {
    const home = homeWith({ [CURSOR]: "{}" });
    fs.chmodSync(path.join(home, CURSOR), 0o660);
    await runCommand(["install", "cursor", "codex"], home);
    const modes = [CURSOR, `${CURSOR}.lore-mcp-1.bak`, CODEX].map((file) => fs.statSync(path.join(home, file)).mode);
    expect(modes.map((mode) => mode & 0o777)).toEqual([0o660, 0o660, 0o600]);
  });

  test.skipIf(isWindows)("stays a link into the dotfiles, which get no backup; a dead link is refused", async () => {
    const home = homeWith({ "dotfiles/mcp.json": "{}", ".cursor/x": "" });
    fs.symlinkSync("../dotfiles/mcp.json", path.join(home, CURSOR));
    await runCommand(["install", "cursor"], home);
    expect(fs.readlinkSync(path.join(home, CURSOR))).toBe("../dotfiles/mcp.json");
    expect(snapshot(path.join(home, "dotfiles"))).toEqual({ "mcp.json": expect.stringContaining("lore-mcp") });
    fs.rmSync(path.join(home, "dotfiles/mcp.json"));
    expect((await runCommand(["install", "cursor"], home)).stderr).toContain("leads nowhere");
  });
});

describe("a diff", () => {
  const SECRET = /hunter2|73519/;

  test.each([
    [CURSOR, '{"mcpServers":{"a":{"env":{"TOKEN":"hunter2","PIN":73519}}}}'],
    [CURSOR, '{\n  "key": "hunter2" // or hunter2\n}'],
    [CURSOR, '{\n  "mcpServers": {\n    "a": { "args": ["--token", "hunter2"] }\n  }\n}'],
    [CURSOR, '{ /* the key:\n hunter2 */ "a": "b" }'],
    [CURSOR, '{ "https://me:hunter2@example.invalid": true }'],
    [CURSOR, '{"mcpServers":{"lore-mcp":{"command":"run","args":["hunter2"]}}}'],
    [CODEX, 'key = """\nhunter2"""'],
    [CODEX, "key = '''\r\nit's\r\nhunter2'''"],
    [CODEX, 'key = """a "hunter2" = b"""'],
    [CODEX, 'keys = ["""\n"hunter2": 1""", 73519] # hunter2'],
    [CODEX, '[mcp_servers.lore-mcp]\ncommand = """\nrun \\\n  hunter2\n"""\nargs = [\n  "hunter2", # hunter2\n]\n'],
  ])("of %s holding %j shows our values and no others", async (file, text) => {
    const { stdout } = await runCommand(
      ["install", file === CODEX ? "codex" : "cursor", "--dry-run"],
      homeWith({ [file]: text }),
    );
    expect(stdout).toContain(JSON.stringify(REAL_BIN));
    expect(stdout).toContain('"…"');
    expect(stdout).not.toMatch(SECRET);
  });

  test("of uninstall hides what the user added to the entry and the hook, line for line", async () => {
    const home = homeWith({
      [CODEX]: `model = "😀"\n[mcp_servers.lore-mcp]\nrequired = true\nenv.KEY = '''\nhunter2\n''' # hunter2\n`,
      ".codex/hooks.json": { hooks: { SessionStart: [{ hooks: [{ command: "KEY=hunter2 /lore-mcp.js brief" }] }] } },
    });
    const { stdout } = await runCommand(["uninstall", "codex", "--dry-run"], home);
    expect(stdout).toContain('-[mcp_servers.lore-mcp]\n-required = true\n-env.KEY = "…"\n-"…"\n-"…" # …\n');
    expect(stdout).toContain('{"command":"…"}');
    expect(stdout).not.toMatch(SECRET);
  });
});

describe("the hook", () => {
  const THEIRS = { type: "command", command: "lore-mcp brief | head" };
  const groupsIn = (home: string, file = CLAUDE_HOOKS) => readJson(home, file).hooks.SessionStart;

  test.each([
    ["claude-code", CLAUDE_HOOKS],
    ["codex", ".codex/hooks.json"],
  ])("%s: runs in a shell from awkward paths, and is added once", (client, file) => {
    const odd = isWindows ? "it's a (b) & c" : `it's "a" $b & \`c\``;
    const home = scratch({ ...CONFIGURED, [`${odd}/team.json`]: [{ "doc-path": "../shop/docs" }] });
    const args = ["install", client, "--hook", "--config", `${odd}/team.json`];
    fromCopy(path.join(home, odd), args, home);
    expect(fromCopy(path.join(home, odd), args, home).stdout).toContain("hook is already");
    const { command, args: words, commandWindows } = groupsIn(home, file)[0].hooks[0];
    const [program, ...rest] = commandWindows
      ? ["powershell", "-Command", commandWindows]
      : [command, ...(words ?? [])];
    const run = spawnSync(program, rest, {
      shell: rest.length === 0,
      cwd: scratch(),
      env: environment(home),
      input: '{"hook_event_name":"SessionStart"}',
      encoding: "utf8",
    });
    expect(run.stdout).toContain("Use Postgres");
  });

  test("on Windows takes forms that PowerShell cannot refuse, in place of the plain line", () => {
    const home = homeWith({ "it's $a.json": [] });
    const config = path.join(home, "it's $a.json");
    const old = { type: "command", command: '"C:/Program Files/node.exe" C:/lore/lore-mcp.js brief', timeout: 7 };
    const settings = { hooks: { SessionStart: [{ hooks: [old] }] } };
    write(home, { [CLAUDE_HOOKS]: settings, ".codex/hooks.json": settings });
    const install = ["install", "claude-code", "codex", "--config", config];
    cli(install, home, AS_WINDOWS);
    expect(groupsIn(home)).toEqual([
      { hooks: [{ ...old, command: NODE, args: [REAL_BIN, "hook", "--config", config] }] },
    ]);
    const commandWindows = `& '${NODE}' '${REAL_BIN}' 'hook' '--client' 'codex' '--config' '${path.join(home, "it''s $a.json")}'`;
    expect(groupsIn(home, ".codex/hooks.json")).toMatchObject([{ hooks: [{ commandWindows, timeout: 7 }] }]);
    expect(cli(install, home, AS_WINDOWS).stdout.match(/hook is already/g)).toHaveLength(2);
    cli(["uninstall", "--yes", "--hook"], home, AS_WINDOWS);
    expect(read(home, CLAUDE_HOOKS) + read(home, ".codex/hooks.json")).not.toContain("lore-mcp");
  });

  test.skipIf(isWindows)("elsewhere, loses the arguments of the Windows form", async () => {
    const home = homeWith();
    cli(["install", "claude-code", "--hook"], home, AS_WINDOWS);
    await runCommand(["install", "claude-code"], home);
    expect(groupsIn(home)[0].hooks).toEqual([
      { type: "command", command: expect.stringContaining(" hook "), timeout: 10 },
    ]);
  });

  test("goes after the user's hooks, follows a new config, and leaves them as they were", async () => {
    const original = JSON.stringify({ hooks: { SessionStart: [{ hooks: [THEIRS] }], Stop: [] } }, null, 2);
    const home = homeWith({ [CLAUDE_HOOKS]: original, "other.json": [] });
    await runCommand(["install", "claude-code", "--hook"], home);
    await runCommand(["install", "claude-code", "--config", "other.json"], home);
    expect(groupsIn(home).map(({ hooks: [{ command, args = [] }] }) => [command, ...args].join(" "))).toEqual([
      THEIRS.command,
      expect.stringMatching(/hook --config .*other\.json/),
    ]);
    await runCommand(["uninstall", "claude-code"], home);
    expect(read(home, CLAUDE_HOOKS)).toBe(original);
  });

  test("uninstall --hook spares the server, and a hook that the user put in our group", async () => {
    const home = homeWith();
    await runCommand(["install", "claude-code", "--hook"], home);
    const [group] = groupsIn(home);
    write(home, { [CLAUDE_HOOKS]: { hooks: { SessionStart: [group, { hooks: [...group.hooks, THEIRS] }] } } });
    await runCommand(["uninstall", "claude-code", "--hook"], home);
    expect(groupsIn(home)).toEqual([{ hooks: [THEIRS] }]);
    expect(read(home, ".claude.json")).toContain("lore-mcp");
  });

  test.each(['{"hooks":[]}', '{"hooks":{"SessionStart":{}}}'])("is refused in %s", async (text) => {
    const home = homeWith({ [CLAUDE_HOOKS]: text });
    expect((await runCommand(["install", "claude-code", "--hook"], home)).status).toBe(1);
    expect(read(home, CLAUDE_HOOKS)).toBe(text);
  });

  test.each([
    [
      "claude-code",
      CLAUDE_HOOKS,
      {
        SessionStart: [{ hooks: [{ timeout: 10 }] }],
        PostToolUse: [{ matcher: expect.stringMatching(/^Edit\|Write/) }],
      },
    ],
    [
      "codex",
      ".codex/hooks.json",
      { SessionStart: [{}], PostToolUse: [{ hooks: [{ command: expect.stringContaining("hook --client codex") }] }] },
    ],
    [
      "gemini",
      ".gemini/settings.json",
      { SessionStart: [{}], AfterTool: [{ matcher: "write_file|replace", hooks: [{ timeout: 10_000 }] }] },
    ],
    [
      "copilot",
      ".copilot/hooks/lore-mcp.json",
      { sessionStart: [{ timeoutSec: 10 }], postToolUse: [{ command: expect.stringContaining("--client copilot") }] },
    ],
    [
      "cursor",
      ".cursor/hooks.json",
      { sessionStart: [{}], postToolUse: [{ matcher: "Write", command: expect.stringContaining("--client cursor") }] },
    ],
  ])("%s gets the start and the edit, once, and uninstall takes both", async (client, file, hooks) => {
    const home = homeWith();
    await runCommand(["install", client, "--hook"], home);
    expect((await runCommand(["install", client, "--hook"], home)).stdout).toContain("hook is already");
    expect(readJson(home, file)).toMatchObject({ hooks, ...("sessionStart" in hooks && { version: 1 }) });
    await runCommand(["uninstall", client], home);
    expect(read(home, file)).not.toContain("lore-mcp");
  });

  test.each([
    ["claude-code", CLAUDE_HOOKS],
    ["codex", ".codex/hooks.json"],
    ["gemini", ".gemini/settings.json"],
    ["copilot", ".copilot/hooks/lore-mcp.json"],
    ["cursor", ".cursor/hooks.json"],
  ])("%s gets back the bytes of %s", async (client, file) => {
    for (const original of ['{"theme":"dark"}', "{}\n", '{\n  "hooks": { "SessionStart": [] }\n}\n'])
      for (const steps of [["uninstall"], ["uninstall --hook", "uninstall"]]) {
        const home = homeWith({ [file]: original });
        for (const step of ["install --hook", ...steps]) await runCommand([...step.split(" "), client], home);
        expect.soft(read(home, file), String(steps)).toBe(original);
      }
  });

  test("leaves no empty list in a file that has changed since, unless a comment is in it", async () => {
    const home = homeWith();
    const afterEdit = async (from: string, to: string) => {
      await runCommand(["install", "claude-code", "--hook"], home);
      write(home, { [CLAUDE_HOOKS]: read(home, CLAUDE_HOOKS).replace(from, to) });
      await runCommand(["uninstall", "claude-code", "--hook"], home);
      return read(home, CLAUDE_HOOKS);
    };
    expect(JSON.parse(await afterEdit("{", '{ "theme": "dark",'))).toEqual({ theme: "dark" });
    expect(await afterEdit("[", "[ // mine")).toContain("// mine");
  });

  test.each(["doctor", "uninstall gemini", "uninstall"])("%s reports a broken file with both once", async (command) => {
    const { stdout, stderr } = await runCommand(command.split(" "), homeWith({ ".gemini/settings.json": "{" }));
    expect((stdout + stderr).match(/not valid JSON/g)).toHaveLength(1);
  });

  test("is declined, with a warning, for a client that has none", async () => {
    expect((await runCommand(["install", "zed", "--hook"], homeWith())).stderr).toContain(
      "--hook does nothing for zed",
    );
  });
});
