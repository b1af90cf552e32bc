import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { resolveConcern } from "../../src/core/tools/resolve-concern";
import { callTool } from "../../src/shell/calls";
import { endpointFindings } from "../../src/shell/embeddings/endpoint-findings";
import { VectorCache, vectorsFor } from "../../src/shell/embeddings/vectors";
import { listTools } from "../../src/shell/mcp/tool-handlers";
import { adr } from "./fixtures";
import { BIN, cli, environment, scratch, write } from "./helpers";
import { connect } from "./mcp-clients";
import { KEY, listOf, set, sound, standIn } from "./stand-in";

let shops = 0;
/** Its texts differ from every other shop's, since the process keeps vectors. */
function shop() {
  const own = `Shop ${++shops}`;
  const folder = scratch({
    "lore-mcp.config.json": [{ "doc-path": "shop/docs", exclude: ["**/0009-*"] }, { "doc-path": "bank/docs" }],
    "shop/docs/adr/0001-a.md": adr("Theme", `${own} has its colour in a file.`),
    "shop/docs/adr/0002-b.md": adr("Warteschlange", `${own} hat eine Warteschlange.`),
    "shop/docs/adr/0009-c.md": adr("Excluded", `${own} hides this broker.`),
    "bank/docs/adr/0001-a.md": adr("Vault", `${own} keeps money in a vault.`),
  });
  const configFlag = path.join(folder, "lore-mcp.config.json");
  const ask = async (concern: string, session = {}) =>
    JSON.parse(JSON.stringify((await callTool(resolveConcern, { concern }, { configFlag, ...session })).response));
  return { folder, ask };
}

const fresh = (texts: string[], cache = new VectorCache()) => vectorsFor(texts, undefined, cache);
const numbered = (count: number) => Array.from({ length: count }, (_, place) => `text ${place}`);

describe("what is sent", () => {
  test.each([
    ["", "/v1/embeddings"],
    ["/", "/v1/embeddings"],
    ["/embeddings", "/v1/embeddings"],
    ["?api-version=2", "/v1/embeddings?api-version=2"],
  ])("a base that ends in %j is asked at %s", async (end, asked) => {
    const { url, requests } = await standIn();
    set({ URL: url + end, MODEL: "mini", KEY: ` ${KEY}\n` });
    const vectors = await fresh(["money", "queue \ud800"]);
    expect(requests).toEqual([
      {
        url: asked,
        authorization: `Bearer ${KEY}`,
        model: "mini",
        input: ["money", "queue �"],
        encoding_format: "float",
      },
    ]);
    expect([...vectors.get("money")]).toEqual([2, 0, 0, 0, 0, 1].map((each) => expect.closeTo(each / Math.sqrt(5))));
  });

  test("only what the caller may read, and again only what changed", async () => {
    const [{ sent }, { folder, ask }] = [await standIn(), shop()];
    expect((await ask("kafka", { remote: { repos: ["shop"] } })).nearest[0].title).toBe("Warteschlange");
    expect(sent()).toEqual(["kafka", expect.stringContaining("colour"), expect.stringContaining("Warteschlange")]);
    expect((await ask("kafka")).nearest).toHaveLength(3);
    expect(sent()).toEqual([expect.stringContaining("vault")]);
    write(folder, {
      "shop/docs/adr/0002-b.md": adr("Cache", "Redis."),
      "bank/docs/adr/0001-a.md": adr("Jobs", "A queue."),
    });
    expect((await ask("kafka")).nearest[0].title).toBe("Jobs");
    expect(sent()).toEqual(["Cache. Redis.", "Jobs. A queue."]);
  });

  test("the command prints the nearest, and no config turns it on", async () => {
    const [{ url, sent }, { folder }] = [await standIn(), shop()];
    const env = environment(folder, { LORE_MCP_EMBEDDINGS_URL: url });
    const { code, stderr } = await promisify(execFile)(process.execPath, [BIN, "resolve", "kafka"], {
      cwd: folder,
      env,
    }).catch((error) => error);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/Nearest in meaning\n- Warteschlange .*0002-b\.md:9\n/)]);
    expect(sent()).toHaveLength(4);
    write(folder, {
      "lore-mcp.config.json": { repos: [{ "doc-path": "shop/docs" }], LORE_MCP_EMBEDDINGS_URL: url },
      ".env": `LORE_MCP_EMBEDDINGS_URL=${url}`,
    });
    expect(await (await connect(folder)).call("resolve_concern", { concern: "kafka" })).not.toHaveProperty("nearest");
    expect(sent()).toEqual([]);
  });

  test("install copies none of the variables", () => {
    const env = { LORE_MCP_EMBEDDINGS_URL: "http://127.0.0.1/v1", LORE_MCP_EMBEDDINGS_KEY: KEY };
    const { stdout } = cli(["install", "cursor", "--print"], shop().folder, { env });
    expect(stdout).toContain("LORE_MCP_CONFIG");
    expect(stdout).not.toMatch(/EMBEDDINGS|key-0/);
  });

  test.each([
    ["", []],
    ["http://localhost:11434/v1", []],
    ["http://[::1]/v1", []],
    ["https://models.example/v1", ["resolve_concern"]],
    ["http://127.0.0.1.example/v1", ["resolve_concern"]],
  ])("with %j, the tools that reach an open world are %j", (URL, names) => {
    set({ URL });
    expect(listTools().tools.flatMap(({ name, annotations }) => (annotations.openWorldHint ? name : []))).toEqual(
      names,
    );
  });
});

describe("a failure gives the answer by words, and its cause", () => {
  async function expectFallback(cause: string) {
    const { ask } = shop();
    const { warnings, ...answer } = await ask("broker file");
    set({ URL: "" });
    const { warnings: usual = [], ...byWords } = await ask("broker file");
    expect(answer).toEqual({ ...byWords, total_matches: 1 });
    expect(warnings).toEqual([expect.stringMatching(new RegExp(`embeddings endpoint .*${cause}`)), ...usual]);
    expect(warnings[0]).not.toMatch(/0123456789|127\.0/);
  }

  test.each([
    ["status 401; check LORE_MCP_EMBEDDINGS_KEY", () => 401, 1],
    ["status 429", () => 429, 1],
    ["status 500", () => 500, 2],
    ["a redirect, which is not followed", () => 307, 1],
    ["not JSON", () => "<html>", 1],
    ["too few vectors: 0 for", () => ({ error: KEY }), 1],
    ["too few vectors: [1-3] for", (input) => sound(input.slice(1)), 1],
    ["too many vectors", (input) => sound([...input, ""]), 1],
    ["zeros", (input) => listOf(input.map(() => [0, 0])), 1],
    ["not a list of numbers", (input) => listOf(input.map(() => [1, null])), 1],
    ["more than 16 MB", () => " ".repeat(2 ** 24 + 1), 1],
    ["could not be reached", (_, response) => void response.destroy(), 2],
  ])("%s", async (cause, reply, count) => {
    const { requests } = await standIn(reply);
    set({ KEY });
    await expectFallback(cause);
    expect(requests).toHaveLength(count);
  });

  test("refused", async () => {
    (await standIn()).stop();
    await expectFallback("refused the connection");
  });

  test.each([() => undefined, (_, response) => void response.write("{")])("slow, %#", async (reply) => {
    await standIn(reply);
    set({ TIMEOUT: "0.05" });
    await expectFallback("timed out after 0.05 s");
  });

  test.each([
    ["URL", (url) => url.replace("http://", "")],
    ["URL", (url) => url.replace("//", `//me:${KEY}@`)],
    ["URL", (url) => url.replace("//", "///")],
    ["KEY", () => `${KEY}\nmore`],
    ["TIMEOUT", () => "soon"],
    ["TIMEOUT", () => "0"],
  ])("a wrong %s, %#", async (name, valueFor) => {
    const { url, requests } = await standIn();
    set({ [name]: valueFor(url) });
    await expectFallback(`set up wrongly: LORE_MCP_EMBEDDINGS_${name}`);
    expect(requests).toEqual([]);
  });
});

describe("vectors", () => {
  test("those that came before a failure are kept", async () => {
    const [{ sent, requests }, cache] = [
      await standIn((input) => (requests.length === 2 ? 429 : sound(input))),
      new VectorCache(),
    ];
    expect(await fresh(numbered(40), cache)).toBeInstanceOf(Error);
    sent();
    expect((await fresh(numbered(40), cache)).size).toBe(40);
    expect(sent()).toEqual(numbered(40).slice(32));
  });

  test("a connection that was dropped is made again", async () => {
    const { requests } = await standIn((input, response) =>
      requests.length > 1 ? sound(input) : void response.destroy(),
    );
    expect((await fresh(["a"])).size).toBe(1);
  });

  test("a changed size fails one call, and the next starts afresh", async () => {
    let size = 2;
    const cache = new VectorCache();
    await standIn((input) => listOf(input.map(() => Array(size).fill(1))));
    await fresh(["a"], cache);
    size = 3;
    expect((await fresh(["a", "b"], cache)).message).toBe("changed the size of its vectors from 2 to 3");
    expect([...(await fresh(["a", "b"], cache)).values()].map(({ length }) => length)).toEqual([3, 3]);
  });

  test.each([400, 500])("a text that gets status %i is shortened or given up, once", async (status) => {
    const isRefused = (text) => text.length > 100 || text.startsWith("never");
    const { sent } = await standIn((input) => (input.some(isRefused) ? status : sound(input)));
    const [texts, cache] = [["a", "money ".repeat(50), "b", "never", "c"], new VectorCache()];
    const vectors = await fresh(texts, cache);
    expect(texts.map((text) => vectors.get(text).length)).toEqual([6, 6, 6, 0, 6]);
    sent();
    expect(await fresh(texts, cache)).toEqual(vectors);
    expect(sent()).toEqual([]);
  });

  test("past the bound, the least recently used goes", async () => {
    const [{ sent }, cache] = [await standIn(), new VectorCache(700)];
    for (const text of "abacab") await fresh([text], cache);
    expect(sent()).toEqual([..."abcb"]);
  });

  test("a call with too many texts sends none", async () => {
    const { sent } = await standIn();
    expect([(await fresh(numbered(4001))).message, sent()]).toEqual([expect.stringContaining("more than 4000"), []]);
  });

  test("a cancelled call stops waiting", async () => {
    const cancel = new AbortController();
    await standIn(() => cancel.abort());
    await expect(shop().ask("kafka", { signal: cancel.signal })).rejects.toThrow("aborted");
  });
});

describe("doctor", () => {
  const told = async () => (await endpointFindings()).map(({ severity, message }) => `${severity}: ${message}`);

  test("tries the endpoint, and shows only its origin", async () => {
    let status = 0;
    const { url } = await standIn((input) => status || sound(input));
    set({ URL: `${url}?key=${KEY}`, KEY });
    const where = `info: Concerns, plans and passages of the docs are sent to ${new URL(url).origin} for embeddings. No text leaves this machine, unless that server passes it on.`;
    expect(await told()).toEqual([where, "info: The embeddings endpoint answers, with vectors of 6 numbers."]);
    status = 401;
    expect(await told()).toEqual([where, expect.stringMatching(/^error: .* status 401; check \w+KEY\.$/)]);
    set({ URL: KEY });
    expect(await told()).toEqual([expect.stringMatching(/^error: .* set up wrongly: .*https:\/\/\.$/)]);
  });

  test.each([
    ["https", "Text leaves this machine."],
    ["http", "Text leaves this machine, unencrypted."],
  ])("says that text leaves the machine over %s", async (scheme, sentence) => {
    vi.stubGlobal("fetch", async () => Response.json(sound(["a"])));
    onTestFinished(() => void vi.unstubAllGlobals());
    set({ URL: `${scheme}://models.example/v1` });
    expect((await told())[0]).toContain(sentence);
  });
});
