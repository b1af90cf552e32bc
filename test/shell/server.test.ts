import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { UriTemplate } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import { BULK, CALLS, CONFIG, largeRepo, TEAM, timeless } from "./fixtures";
import { BIN, cli, environment, isWindows, scratch, write } from "./helpers";
import { connect, ERAS } from "./mcp-clients";

const INITIALIZE = {
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "raw", version: "1" } },
};
const asLine = (message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;

const repliesTo = (input: string) =>
  cli([], scratch(TEAM), { input })
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test.each(ERAS)("it offers the %s client four read-only tools, and says in what order to use them", async (era) => {
  const { client } = await connect(scratch(TEAM), { era });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(CALLS.map(([name]) => name));
  for (const tool of tools) {
    expect(tool.annotations).toMatchObject({ readOnlyHint: true, openWorldHint: false });
    expect(tool).not.toHaveProperty("outputSchema");
  }
  expect(client.getInstructions().slice(0, 250)).toMatch(/list_concerns.*resolve_concern.*query_context/);
});

test("each tool answers with one text block, the same as its command's --json", async () => {
  const folder = scratch(TEAM);
  const { client } = await connect(folder);
  const commands = [["concerns"], ["resolve", "ledger"], ["features", "shop"], ["context", "shop", "cart"]];
  for (const [index, [name, args]] of CALLS.entries()) {
    const result = await client.callTool({ name, arguments: args });
    expect(result).toEqual({ content: [{ type: "text", text: expect.any(String) }] });
    expect(timeless(JSON.parse(result.content[0].text))).toEqual(
      timeless(cli([...commands[index], "--json"], folder).json),
    );
  }
});

test("a bad argument gets our own JSON, marked as an error", async () => {
  const { client } = await connect(scratch(TEAM));
  const result = await client.callTool({ name: "list_features" });
  expect(result.isError).toBe(true);
  expect(JSON.parse(result.content[0].text)).toMatchObject({ error: "INVALID_ARGUMENT", argument: "repo_name" });
  await expect(client.callTool({ name: "nope" })).rejects.toThrow(/The tools are list_concerns/);
});

test("the new client gets the same answers, resources and prompts as the old", async () => {
  const folder = scratch(TEAM);
  const seenBy = async (era) => {
    const { client, call } = await connect(folder, { era });
    const { resources } = await client.listResources();
    return [
      await Promise.all(CALLS.map(async ([name, args]) => timeless(await call(name, args)))),
      (await client.callTool({ name: "list_features", arguments: [] })).content,
      resources,
      (await client.readResource({ uri: resources[0].uri })).contents,
      (await client.getPrompt({ name: "check_plan" })).messages,
    ];
  };
  expect(await seenBy("new")).toEqual(await seenBy("old"));
});

test("malformed params are refused in our words, not the validator's", () => {
  const requests = [
    ["tools/call", { name: "resolve_concern", arguments: [] }],
    ["tools/call", { name: "list_concerns", arguments: "ledger" }],
    ["tools/call", { name: "list_concerns", arguments: null }],
    ["tools/call", { arguments: {} }],
    ["resources/read", { uri: 7 }],
  ];
  const lines = requests.map(([method, params], index) => asLine({ id: index + 2, method, params }));
  const [, ...replies] = repliesTo(asLine(INITIALIZE) + lines.join("")).sort((a, b) => a.id - b.id);
  expect(replies[0].result.isError).toBe(true);
  expect(replies.map(({ result, error }) => error ?? JSON.parse(result.content[0].text))).toMatchObject([
    { error: "INVALID_ARGUMENT", argument: "arguments", example: { concern: expect.any(String) } },
    { concerns: [], warnings: [expect.stringContaining("arguments must be an object")] },
    { concerns: expect.arrayContaining(["Keep a ledger"]) },
    { code: -32602, message: expect.stringMatching(/^tools\/call takes params such as \{"name"/) },
    { code: -32602, message: expect.stringMatching(/^resources\/read takes params such as \{"uri"/) },
  ]);
});

test("a line that is no message is refused, and the next is served, even with no line end", () => {
  const ping = (id?) => ({ jsonrpc: "2.0", id, method: "ping" });
  const refused = (code: number, id?) => ({ jsonrpc: "2.0", id, error: { code, message: expect.any(String) } });
  const rows = [
    ['{"jsonrpc":', refused(-32700)],
    [JSON.stringify([ping(2), ping(), ping("b")]), [refused(-32600, 2), refused(-32600, "b")]],
    [JSON.stringify([ping()]), refused(-32600)],
    ["[]", refused(-32600)],
    ["null", refused(-32600)],
    ['"ping"', refused(-32600)],
    ['{"id":0,"method":"ping"}', refused(-32600, 0)],
    [JSON.stringify(ping({})), refused(-32600)],
    [JSON.stringify({ ...ping(3), params: [] }), refused(-32600, 3)],
    ['{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"A reply gets none"}}'],
    [" "],
  ];
  const opening = asLine({ ...INITIALIZE, params: { ...INITIALIZE.params, protocolVersion: "2025-03-26" } });
  const replies = repliesTo(opening + [...rows.map(([line]) => line), JSON.stringify(ping(9))].join("\r\n"));
  expect(replies.filter(({ result }) => !result)).toEqual(rows.flatMap(([, ...reply]) => reply));
  expect(replies.filter(({ result }) => result).map(({ id }) => id)).toEqual([1, 9]);
});

test("a character that two reads split arrives whole", () => {
  const id = "語".repeat(100_000);
  expect(repliesTo(asLine({ id, method: "ping" }))).toEqual([{ jsonrpc: "2.0", id, result: {} }]);
});

test.each(ERAS)("for the %s client, what names nothing is error -32602", async (era) => {
  const { client } = await connect(scratch(TEAM), { era });
  const complete = (ref) => client.complete({ ref, argument: { name: "plan", value: "" } });
  const outcomes = await Promise.allSettled([
    ...["listTools", "listPrompts", "listResources", "listResourceTemplates"].map((list) =>
      client[list]({ cursor: "x" }),
    ),
    complete({ type: "ref/prompt", name: "nope" }),
    complete({ type: "ref/resource", uri: "file:///{path}" }),
    client.readResource({ uri: "lore://shop/nope.md" }),
  ]);
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual(Array(7).fill(-32602));
  expect((await complete({ type: "ref/prompt", name: "check_plan" })).completion.values).toEqual([]);
  expect((await client.listTools({ cursor: "" })).tools).toHaveLength(4);
});

test("a line past the limit ends it, with the reason", () => {
  expect(cli([], scratch(TEAM), { input: " ".repeat(10 * 1024 * 1024 + 1) })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("larger than the limit"),
  });
});

test("it starts with a bad config, and mending the file mends the next call", async () => {
  const folder = scratch({ ...TEAM, [CONFIG]: '[\n  {"doc-path" "x"}]' });
  const { call } = await connect(folder);
  expect(await call("resolve_concern", { concern: "ledger" })).toMatchObject({
    error: "CONFIG_ERROR",
    path: path.join(folder, CONFIG),
    line: 2,
    column: 15,
  });
  expect(await call("list_concerns")).toMatchObject({
    concerns: [],
    warnings: [expect.stringContaining("line 2, column 15")],
  });
  write(folder, TEAM);
  expect((await call("resolve_concern", { concern: "ledger" })).total_matches).toBe(2);
});

test.each([
  ["claude-ai", "old", 50_000, 60_000],
  ["claude-code", "old", 38_000, 50_000],
  ["claude-code", "new", 38_000, 50_000],
  ["codex-mcp-client", "old", 28_000, 40_000],
  ["opencode", "new", 42_000, 50_000],
  ["gemini-cli-mcp-client", "old", 30_000, 38_000],
  ["Code - OSS", "old", 5000, 7500],
  ["copilot-cli", "new", 17_000, 20_000],
  ["Cline", "old", 4000, 6000],
  ["Visual Studio Code - Insiders", "new", 5000, 7500],
])("%s, as the %s client, gets a response that it will not cut", async (name, era, least, most) => {
  const { call } = await connect(scratch({ ...TEAM, "shop/docs/big.md": "A line of words.\n".repeat(9000) }), {
    name,
    era,
  });
  const { length } = JSON.stringify(await call("query_context", { repo_name: "shop", source_file: "docs/big.md" }));
  expect(length).toBeGreaterThan(least);
  expect(length).toBeLessThanOrEqual(most);
});

test("stdout carries only the protocol, the debug log counts the files read, and the end of stdin ends it", () => {
  const calls = CALLS.map(([name, args], index) => ({
    id: index + 2,
    method: "tools/call",
    params: { name, arguments: args },
  }));
  const input = `${asLine(INITIALIZE)}${calls.map(asLine).join("")}`;
  const { status, stdout, stderr } = cli([], scratch(TEAM), { input, env: { LORE_MCP_LOG: "debug" } });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id)
      .sort(),
  ).toEqual([1, 2, 3, 4, 5]);
  expect(stderr).toMatch(/resolve_concern: \d+ ms, 4 files/);
  expect(stderr).toMatch(/list_features: \d+ ms, 3 files/);
  expect(status).toBe(0);
});

test("a search that pauses is still answered after stdin has closed", () => {
  const params = { name: "resolve_concern", arguments: { concern: "item" } };
  const input = asLine(INITIALIZE) + asLine({ id: 2, method: "tools/call", params });
  const { status, stdout } = cli([], scratch({ ...TEAM, ...BULK }), { input });
  const [{ text }] = JSON.parse(stdout.trim().split("\n")[1]).result.content;
  expect([status, JSON.parse(text).total_matches]).toEqual([0, 200]);
});

test.skipIf(isWindows)("a closed pipe ends it quietly", async () => {
  const cwd = scratch(TEAM);
  const server = spawn(process.execPath, [BIN, "serve"], { cwd, env: environment(cwd) });
  let stderr = "";
  server.stderr.on("data", (chunk) => (stderr += chunk));
  server.stdout.destroy();
  server.stdin.write(asLine(INITIALIZE));
  expect([(await once(server, "close"))[0], stderr]).toEqual([0, ""]);
});

test("a long call reports progress, and lets a ping through before it ends", async () => {
  const { client } = await connect(scratch({ ...TEAM, ...largeRepo() }));
  const events = [];
  let ping;
  const onprogress = () => (ping ??= client.ping().then(() => events.push("pong")));
  await client.callTool({ name: "resolve_concern", arguments: { concern: "ledger" } }, undefined, { onprogress });
  expect([...events, "answer"]).toEqual(["pong", "answer"]);
});

test("a cancelled call stops, and the next is answered", async () => {
  const { client, call, stderr } = await connect(scratch({ ...TEAM, ...largeRepo() }), {
    env: { LORE_MCP_LOG: "debug" },
  });
  const controller = new AbortController();
  const options = { signal: controller.signal, onprogress: () => controller.abort() };
  await expect(
    client.callTool({ name: "resolve_concern", arguments: { concern: "ledger" } }, undefined, options),
  ).rejects.toThrow();
  expect((await call("resolve_concern", { concern: "ledger" })).total_matches).toBe(2);
  await call("list_features", { repo_name: "shop" });
  await expect.poll(stderr).toContain("list_features");
  expect(stderr().match(/resolve_concern/g)).toHaveLength(1);
});

test.skipIf(isWindows)("50 calls at once succeed with 256 open files at most", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 600 }, (_, n) => [`shop/docs/notes/${n % 30}/${n}.md`, `Note ${n}`]),
  );
  const command = ["sh", "-c", 'ulimit -n 256 && exec "$0" "$1"', process.execPath, BIN];
  const { call } = await connect(scratch({ ...TEAM, ...BULK, ...files }), { command });
  const atOnce = () => Promise.all(Array.from({ length: 50 }, () => call("resolve_concern", { concern: "note" })));
  const [first, later] = [await atOnce(), await atOnce()];
  expect([...first, ...later].map(({ total_matches }) => total_matches)).toEqual(Array(100).fill(600));
});

describe("resources", () => {
  const ODD = "docs/a b#(é).md";

  test("every document is listed once, a page at a time, and can be read", async () => {
    const notes = Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`shop/docs/${n}.md`, "Note"]));
    const { client } = await connect(
      scratch({ ...TEAM, ...notes, [`shop/${ODD}`]: `# Odd\n\n${"ghp_" + "a1B2".repeat(9)}` }),
    );
    const first = await client.listResources();
    const second = await client.listResources({ cursor: first.nextCursor });
    const all = [...first.resources, ...second.resources];
    expect([first.resources.length, new Set(all.map(({ uri }) => uri)).size, second.nextCursor]).toEqual([
      100,
      155,
      undefined,
    ]);
    const { uri } = all.find(({ title }) => title === "Odd");
    expect((await client.readResource({ uri })).contents).toEqual([
      { uri, mimeType: "text/markdown", text: "# Odd\n\n[redacted]" },
    ]);
    await expect(client.listResources({ cursor: "x" })).rejects.toThrow(/cursor/);
  });

  test("each format has its own MIME type", async () => {
    const files = { "shop/docs/a.rst": "Tea\n===\n\nGreen.\n", "shop/docs/b.adoc": "= Coffee\n\nBlack.\n" };
    const { client } = await connect(scratch({ ...TEAM, ...files }));
    const { resources } = await client.listResources();
    for (const [uri, mimeType] of [
      ["lore://shop/docs/a.rst", "text/x-rst"],
      ["lore://shop/docs/b.adoc", "text/asciidoc"],
    ]) {
      expect(resources).toContainEqual(expect.objectContaining({ uri, mimeType }));
      expect((await client.readResource({ uri })).contents).toMatchObject([{ mimeType }]);
    }
  });

  test("a URI is never a path", async () => {
    const { client } = await connect(scratch({ ...TEAM, "shop/secret.md": "No." }));
    for (const uri of [
      "lore://shop/secret.md",
      "lore://shop/docs/../secret.md",
      "lore://nope/CLAUDE.md",
      "file:///CLAUDE.md",
    ]) {
      await expect(client.readResource({ uri })).rejects.toThrow(/No document is at/);
    }
  });

  test("the template matches a nested path, and its repo and path complete", async () => {
    const { client } = await connect(scratch(TEAM));
    const [{ uriTemplate: uri }] = (await client.listResourceTemplates()).resourceTemplates;
    const values = async (name, value) =>
      (
        await client.complete({
          ref: { type: "ref/resource", uri },
          argument: { name, value },
          context: { arguments: { repo: "vault" } },
        })
      ).completion.values;
    expect(new UriTemplate(uri).match("lore://vault/docs/adr/0001-zebra.md")).toEqual({
      repo: "vault",
      path: "docs/adr/0001-zebra.md",
    });
    expect(await values("repo", "SH")).toEqual(["shop"]);
    expect(await values("path", "0001")).toEqual(["docs/adr/0001-zebra.md"]);
  });
});

test("the prompts carry their argument", async () => {
  const { client } = await connect(scratch(TEAM));
  const { prompts } = await client.listPrompts();
  expect(prompts.map(({ name }) => name)).toEqual(["check_plan", "record_decision"]);
  for (const {
    name,
    arguments: [argument],
  } of prompts) {
    const { messages } = await client.getPrompt({ name, arguments: { [argument.name]: "Use Redis" } });
    expect(messages[0].content.text).toMatch(/resolve_concern[^]*Use Redis$/);
  }
  await expect(client.getPrompt({ name: "nope" })).rejects.toThrow(/check_plan and record_decision/);
});
