import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { git } from "./clones";
import { adr, CONFIG } from "./fixtures";
import { cli, isWindows, scratch, write } from "./helpers";

const LOST = "\n## Alternatives\n\n- **Kafka**: too heavy.\n";
const FILES = {
  [CONFIG]: [{ "repo-path": "shop" }, { "repo-path": "vault" }],
  "shop/docs/adr/0001-round.md": adr("Rounding", "Round once, in `src/cart/total.ts`."),
  "shop/docs/adr/0002-cart.md": `---\nfiles: ["src/cart/**"]\n---\n${adr("Carts", "A cart never calls the network.")}`,
  "shop/docs/adr/0003-old.md": adr("Floats", "Keep floats in `src/cart/total.ts`."),
  "shop/docs/adr/0004-cents.md": adr("Cents", "Count whole cents.", { header: "**Supersedes**: ADR-3\n" }),
  "shop/docs/adr/0005-words.md": adr("Cart total", "The cart shows a total."),
  "shop/CLAUDE.md": "# Rules\n\n- Never import from `src/cart/total.ts` in a view.\n",
  "vault/docs/adr/0001-queue.md": adr("Use RabbitMQ for the job queue", "We use RabbitMQ for the job queue.", {
    rest: LOST,
  }),
};
const PLAN = "# The job queue\n\n- Use Kafka for the job queue.\n";

function team(more = {}) {
  const home = scratch({ ...FILES, ...more });
  const cwd = path.join(home, "shop");
  const send = (event, args = []) => {
    const { status, stdout } = cli(["hook", ...args], cwd, {
      home,
      input: typeof event === "string" ? event : JSON.stringify(event),
    });
    expect(status).toBe(0);
    return stdout === "" ? undefined : JSON.parse(stdout);
  };
  const tool = (tool_name, tool_input, more = {}) => ({
    hook_event_name: "PostToolUse",
    cwd,
    tool_name,
    tool_input,
    ...more,
  });
  const told = (event, args = []) => send(event, args)?.hookSpecificOutput.additionalContext;
  const edit = (file, more = {}) => told(tool("Edit", { file_path: path.join(cwd, file) }, more));
  return { home, cwd, send, tool, told, edit };
}

describe("after an edit", () => {
  test("it gives the decisions in force that name or cover the file, the narrowest first, and no other field", () => {
    const { send, tool, cwd } = team();
    expect(send(tool("Edit", { file_path: path.join(cwd, "src/cart/total.ts") }))).toEqual({
      hookSpecificOutput: {
        hookEventName: "PostToolUse",
        additionalContext: `lore-mcp: decisions that cover or name "src/cart/total.ts", in force by this repo's documents, and quoted from them:
- "Round once, in src/cart/total.ts." (docs/adr/0001-round.md:9)
- "A cart never calls the network." (docs/adr/0002-cart.md:12)`,
      },
    });
  });

  test("it says nothing of a file that only shares words, of a read, or of a file in no repo", () => {
    const { edit, told, tool, cwd } = team();
    expect([
      edit("lib/cart_total.rb"),
      edit("../elsewhere/src/cart/total.ts"),
      told(tool("Read", { file_path: path.join(cwd, "src/cart/total.ts") })),
    ]).toEqual([undefined, undefined, undefined]);
  });

  test("it gives at most three in 800 characters, masked, each on one line", () => {
    const decision = (n) =>
      `Rule ${n} of \`a/b.ts\` has api_key = "Zq8xK2mP9vLw4Rt7Yb3NcF6h"\u001b and ${`word${n} `.repeat(60)}.`;
    const many = [1, 2, 3, 4].map((n) => [`shop/docs/adr/001${n}-x.md`, adr(`Topic ${n}`, decision(n))]);
    const notice = team(Object.fromEntries(many)).edit("a/b.ts");
    expect([notice.split("\n").length, notice.length <= 800]).toEqual([4, true]);
    expect(notice).toContain("[redacted]");
    expect(notice).not.toMatch(/Zq8xK2|u001b/);
  });

  test("a decision that the transcript has from a notice is not given again", () => {
    const { edit, home } = team();
    const transcript_path = path.join(home, "transcript.jsonl");
    fs.writeFileSync(
      transcript_path,
      `${JSON.stringify({ content: `${edit("src/cart/item.ts")} docs/adr/0001-round.md:9` })}\n`,
    );
    expect(edit("src/cart/item.ts", { transcript_path })).toBeUndefined();
    expect(edit("src/cart/total.ts", { transcript_path })).toMatch(/from them:\n- "Round once[^\n]*$/);
  });

  test("a single decision that another document of its feature reverses is left out", () => {
    const log = {
      "shop/docs/feature/tax/design/wave-decisions.md": "## Decisions\n\n- [D1] Keep rates in `src/tax/rates.ts`.\n",
    };
    const reversal = {
      "shop/docs/feature/tax/deliver/wave-decisions.md": "## Decisions\n\n- [D2] Fetch the rates. Reverses D1.\n",
    };
    expect([team(log).edit("src/tax/rates.ts"), team({ ...log, ...reversal }).edit("src/tax/rates.ts")]).toEqual([
      expect.stringContaining("Keep rates"),
      undefined,
    ]);
  });

  test.skipIf(isWindows)("rules that the client loads through a link are left out", () => {
    const { cwd, edit } = team({ "shop/AGENTS.md": FILES["shop/CLAUDE.md"] });
    fs.rmSync(path.join(cwd, "CLAUDE.md"));
    expect(edit("src/cart/total.ts")).toContain("Never import");
    fs.symlinkSync("AGENTS.md", path.join(cwd, "CLAUDE.md"));
    expect(edit("src/cart/total.ts")).not.toContain("Never import");
  });

  test("a document saved as UTF-16, and a path with accents, count too", () => {
    const record = Buffer.from(`\ufeff${adr("Menus", "Sort in `src/menü/é.ts`.")}`, "utf16le");
    const { edit } = team({
      "shop/docs/adr/0010-a.md": record,
      "shop/docs/adr/0011-b.md": adr("Prices", "Price in `src/menü/é.ts`."),
    });
    expect(edit("src/menü/é.ts")).toMatch(/Sort in[^]*Price in/);
  });
});

test("each client's event is understood, and gets that client's JSON with the rules that it does not load", () => {
  const { send, cwd } = team();
  const file = path.join(cwd, "src/cart/total.ts");
  const [plain, withRule] = [expect.not.stringContaining("Never import"), expect.stringContaining("Never import")];
  const patch = "*** Begin Patch\n*** Update File: src/cart/total.ts\n@@\n-a\n+b\n*** End Patch";
  const cursor = {
    hook_event_name: "postToolUse",
    cursor_version: "3",
    cwd: "",
    workspace_roots: [cwd],
    tool_name: "Write",
    tool_input: { file_path: "src/cart/total.ts" },
  };
  const copilot = { sessionId: "s", cwd, toolName: "edit", toolArgs: JSON.stringify({ path: file }) };
  expect([
    send({ hook_event_name: "PostToolUse", cwd, tool_name: "apply_patch", tool_input: { command: patch } }, [
      "--client",
      "codex",
    ]),
    send({ hook_event_name: "AfterTool", cwd, tool_name: "replace", tool_input: { file_path: file } }, [
      "--client",
      "gemini",
    ]),
    send(copilot, ["--client", "copilot"]),
    send(cursor, ["--client", "cursor"]),
    send(cursor),
    send({ sessionId: "s", cwd, source: "new" }, ["--client", "copilot"]),
  ]).toEqual([
    { hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: withRule } },
    { hookSpecificOutput: { hookEventName: "AfterTool", additionalContext: withRule } },
    { additionalContext: plain },
    { additional_context: plain },
    { additional_context: expect.stringContaining("Round once") },
    { additionalContext: expect.stringContaining("2 repos in view") },
  ]);
});

test("at the start it gives the brief", () => {
  const { told, cwd, home } = team();
  expect(`${told({ hook_event_name: "SessionStart", cwd })}\n`).toBe(cli(["brief"], cwd, { home }).stdout);
});

describe("after a plan", () => {
  const NOTICE =
    /conflict with earlier decisions:\n- Line 3: "Use Kafka.*rejected, "Kafka", at \(vault\/docs\/adr\/0001-queue.md:\d+\)\n.*nearest[^]*We use RabbitMQ.*it rejected "Kafka"/;

  test.each([
    ["in the client's folder of plans", "../.claude/plans/a.md", {}],
    ["in plan mode", "../a.md", { permission_mode: "plan" }],
    ["as a new record", "docs/adr/0009-queue.md", {}],
    ["as a new design", "docs/design/queue.md", {}],
  ])("written %s, it gives its conflicts and then its touches", (_, file, more) => {
    const { told, tool, cwd } = team({ [path.join("shop", file)]: PLAN });
    expect(told(tool("Write", { file_path: path.join(cwd, file), content: PLAN }, more))).toMatch(NOTICE);
  });

  test("added by a patch, the same, and not twice", () => {
    const { told, tool, home } = team();
    const command = `*** Begin Patch\n*** Add File: docs/plan.md\n${PLAN.trim().replace(/^/gm, "+")}\n*** End Patch`;
    const notice = told(tool("apply_patch", { command }));
    expect(notice).toMatch(NOTICE);
    write(home, { "t.jsonl": { notice } });
    expect(told(tool("apply_patch", { command }, { transcript_path: path.join(home, "t.jsonl") }))).toBeUndefined();
  });

  test.each([
    ["docs/guide.md", "create"],
    ["docs/adr/0005-words.md", "update"],
  ])("%s (%s) is none", (file, type) => {
    const { told, tool, cwd } = team();
    expect(
      told(tool("Write", { file_path: path.join(cwd, file), content: PLAN }, { tool_response: { type } })),
    ).toBeUndefined();
  });
});

test("whatever is wrong, it prints nothing and exits 0", () => {
  const { send, edit, home, cwd } = team();
  const start = { hook_event_name: "SessionStart", cwd };
  const answers = [
    send(""),
    send("{"),
    send("[1]"),
    send({ hook_event_name: "PostToolUse", tool_name: 1, tool_input: null }),
    send(start, ["--client", "zed"]),
    send(start, ["--nonsense"]),
  ];
  write(home, { [CONFIG]: "{" });
  expect([...answers, edit("src/cart/total.ts")].filter(Boolean)).toEqual([]);
});

describe("check --diff", () => {
  function changed() {
    const { home, cwd } = team({
      "shop/src/cart/total.ts": "a\nb\nc\n",
      "shop/src/cart/gone.ts": "x\n",
      "shop/other.ts": "y\n",
    });
    for (const words of [
      ["init"],
      ["add", "."],
      ["commit", "-m", "All"],
      ["mv", "src/cart/total.ts", "sum.ts"],
      ["rm", "src/cart/gone.ts"],
    ])
      git(cwd, words);
    write(cwd, { "src/cart/ü b.png": new Uint8Array([0, 1]), "other.ts": "z\n", "docs/adr/0009-queue.md": PLAN });
    git(cwd, "add .");
    const check = (args, ...options) =>
      cli(["check", ...args], cwd, { home, input: `${git(cwd, ["diff", "--cached", ...options])}\n` });
    return { home, cwd, check };
  }

  test.each(["--no-color", "--color=always", "--no-prefix", "--binary"])("reads what git diff %s prints", (option) => {
    const { status, json } = changed().check(["--diff", "--json"], option);
    const stems = (decisions) => decisions?.map(({ source_file }) => path.basename(source_file, ".md"));
    expect([status, ...json.files.map((file) => [file.path, stems(file.decisions), stems(file.touches)?.[0]])]).toEqual(
      [
        0,
        ["docs/adr/0009-queue.md", [], "0001-queue"],
        ["other.ts", [], undefined],
        ["src/cart/gone.ts", ["0002-cart"], undefined],
        ["src/cart/ü b.png", ["0002-cart"], undefined],
        ["sum.ts", ["0001-round", "0002-cart"], undefined],
      ],
    );
  });

  test("prints them, and for GitHub puts each on its file", () => {
    const { check } = changed();
    expect(check(["--diff"]).stdout).toMatch(
      /sum\.ts is covered or named by:\n {2}Rounding[^]*bear on 4 of 5 changed files/,
    );
    expect(check(["--diff", "--format", "github"]).stdout).toMatch(
      /^::notice file=sum\.ts,.*::shop\/docs\/adr\/0001-round\.md:9 .*Round once/m,
    );
  });

  test("refuses what is no patch, as plain check refuses a patch; no change is no error", () => {
    const { home, cwd, check } = changed();
    const given = (input) => cli(["check", "--diff", "--json"], cwd, { home, input });
    expect(given(PLAN)).toMatchObject({ status: 2, json: { message: expect.stringContaining("not a patch") } });
    expect(given("--- a/x\n+++ b/x\n@@ -1,3 +1,3 @@\n-a\n")).toMatchObject({ status: 2 });
    expect(given("")).toMatchObject({ status: 0, json: { files: [] } });
    expect(check(["-"])).toMatchObject({ status: 2, stderr: expect.stringContaining("give --diff") });
  });
});
