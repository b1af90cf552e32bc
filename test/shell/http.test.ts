import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { text } from "node:stream/consumers";
import { StreamableHTTPClientTransport as NewHttpTransport } from "@modelcontextprotocol/client";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { CALLS, CONFIG, TEAM, timeless } from "./fixtures";
import { BIN, cli, environment, isWindows, scratch, write } from "./helpers";
import { clientOn, ERAS } from "./mcp-clients";

const SECRETS = { ALL: "all-0123456789abcdef", SHOP: "shop-0123456789abcdef" };
const GUARDED = {
  repos: [...TEAM[CONFIG], { "doc-path": "gone/docs" }, { "repo-name": "broken" }],
  tokens: [
    { name: "all", env: "ALL" },
    { name: "shop", env: "SHOP", repos: ["shop"] },
  ],
};
const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });

async function serve(files, { args = [], cwd = "" } = {}) {
  const folder = scratch(files);
  const server = spawn(process.execPath, [BIN, "serve", "--http", "0", ...args], {
    cwd: `${folder}/${cwd}`,
    env: environment(folder, SECRETS),
  });
  const closed = once(server, "close");
  onTestFinished(() => server.kill("SIGKILL") && closed);
  let stderr = "";
  server.stderr.on("data", (chunk) => (stderr += chunk));
  await expect
    .poll(() => stderr, { timeout: 60_000, interval: 10 })
    .toMatch(/listening on http:\/\/127\.0\.0\.1:\d+\/mcp\n/);
  const url = new URL(/http:\S+/.exec(stderr)[0]);
  const open = (headers = {}, options = {}) =>
    http.request(url, {
      method: "POST",
      agent: false,
      headers: { accept: "application/json, text/event-stream", "content-type": "application/json", ...headers },
      ...options,
    });
  const finish = async (request, body = PING) => {
    const [response] = await once(request.end(body), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  /** A request that the server has taken on, and whose body is still to come. */
  const begin = async (headers = {}) => {
    const request = open({ ...headers, expect: "100-continue" });
    request.on("error", () => undefined);
    await once(request, "continue");
    return request;
  };
  const client = (token = undefined, era = "old", name = "test") =>
    clientOn(
      new (era === "old" ? StreamableHTTPClientTransport : NewHttpTransport)(url, {
        requestInit: { headers: token ? { authorization: `Bearer ${token}` } : {} },
      }),
      name,
      era,
    );
  return {
    folder,
    server,
    closed,
    open,
    finish,
    begin,
    client,
    post: (headers = {}, body = PING) => finish(open(headers), body),
    stderr: () => stderr,
  };
}

test.each(ERAS)(
  "it serves the %s client tools, resources and prompts, with no path of its machine and no fallback repo",
  async (era) => {
    const { folder, client: connect } = await serve(
      { ...TEAM, "shop/docs/big.md": "A line of words.\n".repeat(9000) },
      { cwd: "shop" },
    );
    const { client, call } = await connect(undefined, era);
    for (const [name, args] of CALLS) expect(JSON.stringify(await call(name, args))).toContain("cart");
    expect((await call("list_features", { repo_name: "shop" })).doc_path).toBe("docs");
    expect((await call("list_features", { repo_name: "nope" })).error).toBe("REPO_PATH_NOT_FOUND");
    expect(
      JSON.stringify(await call("query_context", { repo_name: "shop", source_file: "docs/big.md" })).length,
    ).toBeLessThanOrEqual(38_000);
    expect([(await client.listResources()).resources.length, (await client.listPrompts()).prompts.length]).toEqual([
      5, 2,
    ]);

    write(folder, { [CONFIG]: "{" });
    const broken = await call("resolve_concern", { concern: "cart" });
    expect(broken).toMatchObject({ error: "CONFIG_ERROR", path: CONFIG });
    expect(JSON.stringify(broken)).not.toContain("lore-test-");
  },
);

test("a new client names itself with each call, so its own cap applies", async () => {
  const { client } = await serve({ ...TEAM, "shop/docs/big.md": "A line of words.\n".repeat(9000) });
  const { call } = await client(undefined, "new", "Visual Studio Code");
  const { length } = JSON.stringify(await call("query_context", { repo_name: "shop", source_file: "docs/big.md" }));
  expect(length).toBeGreaterThan(5000);
  expect(length).toBeLessThanOrEqual(7500);
  // A name can only lower the cap.
  const roomy = await client(undefined, "new", "claude-code");
  const whole = await roomy.call("query_context", { repo_name: "shop", source_file: "docs/big.md" });
  expect(JSON.stringify(whole).length).toBeLessThanOrEqual(38_000);
});

test("what can never pass is refused for good, with JSON-RPC's own codes", async () => {
  const { post } = await serve(TEAM);
  const outcomeOf = async (sent) => {
    const { status, headers, body } = await post({}, sent);
    return [status, JSON.parse(body).error?.code, headers["retry-after"]];
  };
  const batchOf = (length) =>
    JSON.stringify(Array.from({ length }, (_, id) => ({ jsonrpc: "2.0", id, method: "ping" })));
  expect(await outcomeOf("{")).toEqual([400, -32700, undefined]);
  expect(await outcomeOf("null")).toEqual([400, -32600, undefined]);
  expect(await outcomeOf("[]")).toEqual([400, -32600, undefined]);
  expect(await outcomeOf(batchOf(65))).toEqual([413, -32600, undefined]);
  expect(JSON.parse((await post({}, batchOf(64))).body)).toHaveLength(64);
  const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "list_features", arguments: [] } };
  expect(JSON.parse((await post({}, JSON.stringify(call))).body).result).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("INVALID_ARGUMENT") }],
  });
});

test("a refusal has no id and a standard code, be it ours or the SDK's", async () => {
  const { post, open, finish } = await serve(TEAM);
  const refusals = await Promise.all([
    post({ host: "other.test" }),
    finish(open({}, { path: "/" })),
    finish(open({}, { method: "GET" }), ""),
    post({ accept: "text/html" }),
    post({ "content-type": "text/plain" }),
    post({ "mcp-protocol-version": "2020-01-01" }),
    post({}, "null"),
  ]);
  expect(refusals.map(({ status }) => status)).toEqual([403, 404, 405, 406, 415, 400, 400]);
  for (const { body } of refusals)
    expect(JSON.parse(body)).toEqual({ jsonrpc: "2.0", error: { code: -32600, message: expect.any(String) } });
});

test("a config that goes missing is not replaced by the current repo", async () => {
  const { folder, client } = await serve(TEAM, { cwd: "shop" });
  fs.rmSync(`${folder}/${CONFIG}`);
  expect((await (await client()).call("resolve_concern", { concern: "cart" })).error).toBe("CONFIG_ERROR");
});

test("it checks Host and Origin, the path and the method", async () => {
  const { post, open, finish } = await serve(TEAM, {
    args: ["--allow-host", "docs.test", "--allow-host", "Other.test", "--allow-host", "", "--allow-host", "*"],
  });
  const statuses = (...all) => Promise.all(all.map(async (headers) => (await post(headers)).status));
  expect(
    await statuses({}, { host: "localhost:1" }, { host: "docs.test:80" }, { origin: "https://other.test" }),
  ).toEqual([200, 200, 200, 200]);
  expect(
    await statuses(
      { host: "evil.test" },
      { host: "localhost.evil.test" },
      { origin: "http://evil.test" },
      { origin: "null" },
    ),
  ).toEqual([403, 403, 403, 403]);
  expect((await finish(open({}, { path: "/" }))).status).toBe(404);
  expect((await finish(open({}, { method: "GET" }), "")).status).toBe(405);
});

test("bodies and calls under way are bounded", async () => {
  const { post, begin, finish } = await serve(TEAM);
  expect(await post({ connection: "keep-alive" }, " ".repeat(300_000))).toMatchObject({
    status: 413,
    body: expect.stringContaining("limit"),
  });
  const held = await Promise.all(Array.from({ length: 64 }, () => begin()));
  expect(await post()).toMatchObject({ status: 429, headers: { "retry-after": "1" } });
  expect((await Promise.all(held.map((request) => finish(request)))).map(({ status }) => status)).toEqual(
    Array(64).fill(200),
  );
  expect((await post()).status).toBe(200);
});

test.skipIf(isWindows)(
  "SIGTERM finishes the calls under way, and does not wait for ever on a stalled body",
  async () => {
    const { server, closed, post, begin, finish } = await serve(TEAM);
    const [request, stalled] = [await begin(), await begin()];
    stalled.write("{");
    server.kill("SIGTERM");
    await expect.poll(() => post().catch(({ code }) => code), { timeout: 60_000 }).toBe("ECONNREFUSED");
    const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "list_concerns" } };
    expect((await finish(request, JSON.stringify(call))).body).toContain("Keep a ledger");
    expect(await closed).toEqual([0, null]);
  },
);

describe("tokens", () => {
  test("a request without a valid one gets 401, and none is logged", async () => {
    const { post, stderr } = await serve({ ...TEAM, [CONFIG]: GUARDED });
    for (const authorization of ["", "Bearer", `Bearer ${SECRETS.ALL}x`, `Basic ${SECRETS.ALL}`]) {
      expect(await post({ authorization })).toMatchObject({ status: 401, headers: { "www-authenticate": "Bearer" } });
    }
    expect((await post({ authorization: `bearer ${SECRETS.ALL}` })).status).toBe(200);
    expect(stderr()).not.toContain("0123456789");
  });

  test("one that stalls all its calls does not shut out another", async () => {
    const { post, begin } = await serve({ ...TEAM, [CONFIG]: GUARDED });
    const [shop, all] = [SECRETS.SHOP, SECRETS.ALL].map((secret) => ({ authorization: `Bearer ${secret}` }));
    const stalled = await Promise.all(Array.from({ length: 64 }, () => begin(shop)));
    expect([(await post(shop)).status, (await post(all)).status]).toEqual([429, 200]);
    stalled[0].destroy();
    await expect.poll(async () => (await post(shop)).status, { timeout: 60_000 }).toBe(200);
  });

  test.each([
    ["taken out", { repos: GUARDED.repos }],
    ["misspelt", { ...GUARDED, tokens: [{ name: "shop", env: "SHOP", repo: ["shop"] }] }],
    ["given an unset variable", { ...GUARDED, tokens: [{ name: "shop", env: "UNSET" }] }],
    ["given one secret", { ...GUARDED, tokens: GUARDED.tokens.map((token) => ({ ...token, env: "SHOP" })) }],
  ])("the server does not fall open when they are %s", async (_, config) => {
    const { folder, post } = await serve({ ...TEAM, [CONFIG]: GUARDED });
    write(folder, { [CONFIG]: config });
    expect([(await post()).status, (await post({ authorization: `Bearer ${SECRETS.SHOP}` })).status]).toEqual([
      401, 401,
    ]);
  });

  test("an open server refuses every request while they are mistyped, and says why", async () => {
    const { folder, post, stderr } = await serve(TEAM);
    const [repos, { tokens }] = [TEAM[CONFIG], GUARDED];
    const withRepos = (rest: string) => `{ "repos": ${JSON.stringify(repos)}, ${rest} }`;
    for (const config of [
      { repos, token: tokens },
      { repos, Tokens: tokens },
      { repos, tokens, auth: true },
      ...[[], null, "SHOP", {}].map((value) => ({ repos, tokens: value })),
      ...["shop", null].map((value) => ({ repos, tokens: [{ name: "shop", env: "SHOP", repos: value }] })),
      { repos, tokens: [{ name: "shop", env: "SHOP", Repos: ["shop"] }] },
      { repos: [{ ...repos[0], tokens }] },
      [...repos, { tokens }],
      [...repos, ...tokens],
      withRepos(`"tokens": [{ "name": "shop", "env": "SHOP" }], "tokens": ${JSON.stringify(tokens)}`),
      withRepos('"tokens": [{ "name": "shop", "env": "SHOP", "repos": ["shop"], "repos": ["vault"] }]'),
    ]) {
      write(folder, { [CONFIG]: config });
      const replies = [await post(), await post({ authorization: `Bearer ${SECRETS.SHOP}` })];
      expect(
        replies.map(({ status }) => status),
        JSON.stringify(config),
      ).toEqual([401, 401]);
    }
    await expect.poll(stderr).toContain('Refusing every request. Config: it has the unknown key "token"');
    write(folder, { [CONFIG]: repos });
    expect((await post()).status).toBe(200);
  });

  test("a name that two repos claim grants nothing, until a repo-name settles it", async () => {
    const config = (repos: object[], names: string[]) => ({
      repos,
      tokens: [{ name: "t", env: "SHOP", repos: names }],
    });
    const repo = (root: string) => ({ [`${root}/docs/adr/0001-a.md`]: `# In ${root}\n\nStatus: Accepted` });
    const [all, ours] = [{ "repo-path": "w/*/*" }, { "repo-path": "w/ours/api" }];
    const { folder, client, stderr } = await serve({ ...repo("w/ours/api"), [CONFIG]: config([all], ["api"]) });
    const { call } = await client(SECRETS.SHOP);
    const seen = async () => (await call("list_concerns")).concerns;
    expect(await seen()).toEqual(["In w/ours/api"]);
    write(folder, { ...repo("w/a/api"), ...repo("w/b/api-2"), ...repo("x/API") });
    expect(await seen()).toEqual([]);
    await expect.poll(stderr).toContain('"api" grants token "t" nothing, as it is claimed by more than one repo');

    const named = (entry: object) => ({ ...entry, "repo-name": "api" });
    const theirs = { "repo-path": "w/a/api" };
    for (const [repos, names, roots] of [
      [[all, named(ours)], ["api"], ["w/ours/api"]],
      [[all, { ...theirs, "repo-name": "theirs" }], ["api"], ["w/ours/api"]],
      [[ours], ["API"], ["w/ours/api"]],
      [[ours], [], []],
      [[all, ours], ["api"], []],
      [[named(theirs), named(ours)], ["api"], []],
      [[theirs, ours], ["api-2"], []],
      [[all], ["api-2"], ["w/b/api-2"]],
      [[ours, { "repo-path": "x/*" }], ["api", "API"], []],
      [[named({ "repo-path": "w/ours/*" })], ["api"], ["w/ours/api"]],
      [[named({ "repo-path": "w/{a,b}/*" })], ["api"], []],
      [[all, { ...named(ours), exclude: 1 }], ["api"], []],
    ] as [object[], string[], string[]][]) {
      write(folder, { [CONFIG]: config(repos, names) });
      expect(await seen(), JSON.stringify([repos, names])).toEqual(roots.map((root) => `In ${root}`));
    }
  });

  test("a restricted one learns nothing from a record that supersedes its own, nor of withheld cards", async () => {
    const { client, folder } = await serve({
      ...TEAM,
      [CONFIG]: { ...GUARDED, repos: [...TEAM[CONFIG], { "doc-path": "cards", format: "mindvault" }] },
      "shop/docs/adr/0007-kiwi.md": "# Kiwi\n\nStatus: Accepted\n\nSell kiwi.",
      "vault/docs/adr/0007-lime.md": "# Lime\n\nSupersedes shop ADR-7\n\nSell lime.",
      "cards/primary/a.md": "---\ntitle: Kiwi\nprivacy_level: 3\n---",
    });
    const ask = async (secret, args) => (await client(secret)).call("resolve_concern", { concern: "kiwi", ...args });
    expect((await ask(SECRETS.ALL, { repo_name: "shop" })).matches).toContainEqual(
      expect.objectContaining({ status: "superseded", superseded_at: expect.objectContaining({ repo_name: "vault" }) }),
    );
    const restricted = await ask(SECRETS.SHOP, {});
    expect(restricted.matches).toMatchObject([{ status: "accepted" }]);
    expect(JSON.stringify(restricted)).not.toMatch(/vault|lime/i);
    expect(JSON.stringify(await ask(SECRETS.ALL, {}))).not.toContain("withheld");
    expect(cli(["resolve", "kiwi", "--json"], folder).stdout).toContain("1 card withheld");
  });

  test("a restricted one gets the same answers as from a server with only its repos", async () => {
    const guarded = await serve({ ...TEAM, [CONFIG]: GUARDED, "vault/docs/binary.md": "\0\0\0\0" });
    const [full, restricted] = [await guarded.client(SECRETS.ALL), await guarded.client(SECRETS.SHOP, "new")];
    const alone = await (await serve({ ...TEAM, [CONFIG]: [{ "doc-path": "shop/docs" }] })).client(undefined, "new");
    expect((await full.call("resolve_concern", { concern: "zebra" })).total_matches).toBe(1);

    const probes = [
      ...CALLS,
      ...["zebra", "zerba", "zebra ledger"].map((concern) => ["resolve_concern", { concern }]),
      ...["vault", "gone"].flatMap((repo_name) => CALLS.map(([name, args]) => [name, { ...args, repo_name }])),
    ];
    for (const [name, args] of probes)
      expect(timeless(await restricted.call(name, args))).toEqual(timeless(await alone.call(name, args)));
    const completion = {
      ref: { type: "ref/resource", uri: "lore://{repo}/{+path}" },
      argument: { name: "repo", value: "" },
    };
    expect(await restricted.client.listResources()).toEqual(await alone.client.listResources());
    expect(await restricted.client.complete(completion)).toEqual(await alone.client.complete(completion));
    await expect(restricted.client.readResource({ uri: "lore://vault/docs/adr/0001-zebra.md" })).rejects.toThrow(
      /No document/,
    );
  });

  test.each([
    ["0", GUARDED, { ALL: SECRETS.ALL }, /SHOP of token "shop" is not set/],
    ["0", GUARDED, { ...SECRETS, SHOP: "short" }, /fewer than 16/],
    ["0", GUARDED, { ...SECRETS, SHOP: SECRETS.ALL }, /same secret/],
    ["0", { ...GUARDED, tokens: [{ name: "a" }] }, SECRETS, /token that cannot be read/],
    ["0", { repos: GUARDED.repos, token: GUARDED.tokens }, SECRETS, /Not starting.*unknown key "token"/],
    ["0", { Repos: GUARDED.repos, tokens: GUARDED.tokens }, SECRETS, /config that cannot be read/],
    ["0.0.0.0:0", TEAM[CONFIG], {}, /without "tokens"/],
  ])("it refuses to start (%#)", (address, config, env, message) => {
    expect(cli(["serve", "--http", address], scratch({ ...TEAM, [CONFIG]: config }), { env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
