import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import schema from "../../lore-mcp.schema.json";
import { ERROR_CODES } from "../../src/core/base/problem";
import { LINT_RULES } from "../../src/core/commands/lint/lint";
import { TOOL_COMMANDS } from "../../src/shell/cli/commands/tool-commands";
import { COMMANDS } from "../../src/shell/cli/program";
import { allClients } from "../../src/shell/install/clients/clients";
import { adr, CONFIG, TEAM } from "./fixtures";
import { cli, PROJECT, scratch } from "./helpers";
import { connect } from "./mcp-clients";
import { read } from "./setup-helpers";
import { fieldsIn, SHOWCASE, showcaseResponses } from "./showcase";
import { standIn } from "./stand-in";

// The names that the user docs show. One leaves these lists only with its upgrade step in CHANGELOG.md. What the docs
// do not show is filtered out before each comparison, so it may change freely.

const USER_DOCS = fs
  .readdirSync(path.join(PROJECT, "docs"))
  .filter((name) => name.endsWith(".md") && !["architecture.md", "figures.md"].includes(name))
  .map((name) => read(PROJECT, "docs", name))
  .concat(read(PROJECT, "README.md"))
  .join("\n");
const SHOWN = new Set(USER_DOCS.match(/```[^]*?```|`[^`]+`/g).flatMap((code) => code.match(/[\w$-]+/g) ?? []));

/** A dotted path counts when the docs show each of its names as code. */
const shown = (names: string[]) =>
  [...new Set(names)].filter((name) => name.split(".").every((part) => SHOWN.has(part))).sort();

const list = (text: string) => text.split(/\s+/).sort();

test("tools and their arguments, with the required ones marked", async () => {
  const { tools } = await (await connect(scratch())).client.listTools();
  const signature = ({ properties, required = [] }) =>
    Object.entries(properties)
      .filter(([name]) => SHOWN.has(name))
      .map(
        ([name, { type, enum: values }]) =>
          `${name}${required.includes(name) ? "!" : ""}:${values?.filter((value) => SHOWN.has(value)).join("|") ?? type}`,
      )
      .sort();
  expect(Object.fromEntries(tools.map(({ name, inputSchema }) => [name, signature(inputSchema)]))).toEqual({
    list_concerns: list("repo_name:string filter:string since:string cursor:string max_chars:integer"),
    resolve_concern: list(
      "concern:string plan:string plan_format:markdown|rst|asciidoc other_words:string repo_name:string status:accepted|proposed|rejected|deprecated|superseded|unknown kind:adr|feature|conventions|memory|other since:string per_repo:boolean limit:integer cursor:string max_chars:integer",
    ),
    list_features: list("repo_name!:string cursor:string max_chars:integer"),
    query_context: list(
      "repo_name!:string feature_id:string view:history|overview decision_id:string phase:discover|diverge|discuss|spike|design|devops|distill|deliver|feature|evolution|architecture|docs|claude-md|memory source_file:string start_line:integer end_line:integer cursor:string max_chars:integer",
    ),
  });
});

test("response fields", async () => {
  const fields = {};
  for (const [name, response] of await showcaseResponses()) {
    const key = response.error ?? name;
    fields[key] = shown(
      [...(fields[key] ?? []), ...fieldsIn(response)].map((field) => field.replace(/^example\..*/, "example")),
    );
  }
  const under = (parent, names) =>
    list(names)
      .map((name) => `${parent}.${name}`)
      .join(" ");
  const cited = "source_file title status start_line end_line snippet";
  const place = "repo_name source_file line id";
  const fate = `status ${under("superseded_at", place)} ${under("amended_at", place)}`;
  expect(fields).toEqual({
    list_concerns: list(
      `concerns searched_repos total next_cursor warnings ${under("repos", "repo_name shown total choices features")}`,
    ),
    resolve_concern:
      list(`touches.repo_name touches.source_file touches.start_line touches.end_line touches.title touches.status
        touches.statement touches.rejected touches.superseded_at.repo_name touches.superseded_at.source_file
        touches.superseded_at.line touches.superseded_at.id
        mentioned_in.repo_name mentioned_in.source_file mentioned_in.line mentioned_in.title current_repo
        concern confidence unmatched_terms suggestions silent_repos total_matches next_cursor warnings retrieved_at
      ${under("matches", `${cited} rank repo_name phase relevance heading feature_id date superseded_by amended_by note lines missing_terms also_in.repo_name also_in.source_file`)}
      ${under("matches", `whole rejected ${under("later", "source_file line title date status")} decision_id also_in.start_line ${under("superseded_at", place)}`)}
      ${under("points", "line text verdict")}
      ${under("points.evidence", "kind name repo_name source_file start_line end_line status snippet")}
      ${under("more", "repo_name source_file start_line end_line title status statement")}
      ${under("rejected_paths", `note superseded_by ${under("superseded_at", place)}`)}
      ${under("rejected_paths", `${cited} repo_name name verdict type`)}`),
    list_features: list(
      `repo_name doc_path has_architecture_adrs has_claude_md next_cursor warnings ${under("features", "feature_id phases title delivery_evidence")}`,
    ),
    query_context: list(`repo_name feature_id nearest_features next_cursor warnings retrieved_at
      ${under("overview", "outcome goal title source_file line last_wave delivery_evidence tasks.done tasks.total pages_left")}
      ${under("overview.open_items", "id phase title source_file line predates_delivery")}
      ${under("overview.decisions", `id phase title source_file line ${fate}`)}
      ${under("results", `${cited} phase date decision_id superseded_by ${under("superseded_at", place)} amended_by note`)}
      ${under("results.later", "source_file line title date status")}
      ${under("results.changed_decisions", `id line ${fate}`)}
      ${under("related_decisions", `source_file title status superseded_by ${under("superseded_at", place)} relation`)}
      ${under("omitted", "source_file phase start_line end_line headings")}`),
    REPO_PATH_NOT_FOUND: list("error message repo_name configured_path available_repos"),
    FEATURE_NOT_FOUND: list("error message repo_name feature_id available_features"),
    NO_NWAVE_STRUCTURE: list("error message repo_name configured_path"),
    INVALID_CONCERN: list("error message concern retrieved_at"),
    CONCERN_NOT_FOUND: list("error message concern searched_repos suggestions retrieved_at"),
    SOURCE_NOT_FOUND: list("error message nearest_paths"),
    INVALID_ARGUMENT: list("error message argument example"),
  });
});

test("the variables of ranking by meaning, and the field that it adds", async () => {
  const { url, requests } = await standIn();
  const env = {
    LORE_MCP_EMBEDDINGS_URL: url,
    LORE_MCP_EMBEDDINGS_MODEL: "mini",
    LORE_MCP_EMBEDDINGS_KEY: "key",
    LORE_MCP_EMBEDDINGS_TIMEOUT: "60",
  };
  const { call } = await connect(scratch({ "docs/adr/0001-a.md": adr("Jobs", "A queue.") }), { env, home: scratch() });
  const { nearest } = await call("resolve_concern", { concern: "warteschlange" });
  expect(shown(fieldsIn(nearest))).toEqual(list("repo_name source_file start_line end_line title status"));
  expect(requests).toMatchObject([{ model: "mini", authorization: "Bearer key" }]);
});

test("error codes", () => {
  expect(shown([...ERROR_CODES])).toEqual(
    list(`REPO_PATH_NOT_FOUND FEATURE_NOT_FOUND NO_NWAVE_STRUCTURE INVALID_CONCERN CONCERN_NOT_FOUND SOURCE_NOT_FOUND
      INVALID_ARGUMENT CONFIG_ERROR INTERNAL_ERROR`),
  );
});

test("prompts, and the URI of a resource", async () => {
  const { client } = await connect(scratch());
  const { prompts } = await client.listPrompts();
  expect(shown(prompts.flatMap(({ name, arguments: args }) => args.map((each) => `${name}.${each.name}`)))).toEqual(
    list("check_plan.plan record_decision.title"),
  );
  expect((await client.listResourceTemplates()).resourceTemplates).toContainEqual(
    expect.objectContaining({ uriTemplate: "lore://{repo}/{+path}" }),
  );
});

test("commands, their operands and their flags", () => {
  // The docs give each argument of a tool as a flag by one rule, and not one by one.
  const isShown = (command: string, flag: string) =>
    SHOWN.has(flag) ||
    (TOOL_COMMANDS.some(({ name }) => name === command) && SHOWN.has(flag.slice(2).replaceAll("-", "_")));
  const usages = COMMANDS.filter(({ name }) => SHOWN.has(name)).map(({ name, operands = "", flags }) => [
    name,
    // An operand's name is only for the help.
    operands.replace(/\w+/g, ""),
    flags
      .flatMap(({ syntax }) => syntax.match(/--[\w-]+/g))
      .filter((flag) => isShown(name, flag))
      .sort(),
  ]);
  expect(usages.sort()).toEqual(
    [
      ["concerns", "", "--repo --repo-name --filter --since --cursor --max-chars --json"],
      [
        "resolve",
        "<...>",
        "--other-words --repo --repo-name --status --kind --since --per-repo --limit --cursor --max-chars --json",
      ],
      ["features", "<>", "--cursor --max-chars --json"],
      [
        "context",
        "<> []",
        "--view --decision-id --phase --source-file --start-line --end-line --cursor --max-chars --json",
      ],
      ["check", "[]", "--diff --repo --json --format"],
      ["export", "", "--json --mermaid --html"],
      ["init", "[...]", "--user --dry-run"],
      ["install", "[...]", "--yes --dry-run --hook --print"],
      ["uninstall", "[...]", "--yes --dry-run --hook"],
      ["doctor", "", "--json"],
      ["lint", "[...]", "--json --ignore --baseline --format"],
      ["brief", "", "--json"],
      ["hook", "", "--client"],
      ["instructions", "", "--json"],
      ["draft", "<...>", "--supersedes --json"],
      ["serve", "", "--http --allow-host"],
    ]
      .map(([name, operands, flags]) => [name, operands, list(flags)])
      .sort(),
  );
});

test("the names of clients and of lint's rules", () => {
  expect(shown(allClients().map(({ name }) => name))).toEqual(
    list("claude-code claude-desktop codex copilot cursor vscode windsurf zed opencode cline gemini antigravity"),
  );
  expect(shown(LINT_RULES.map(({ name }) => name))).toEqual(
    list(`supersession-missing supersession-ambiguous supersession-loop stale-status unknown-status duplicate-number
      cites-superseded dead-link untouched-template feature-without-decision`),
  );
});

test.each([
  [0, "resolve ledger"],
  [1, "resolve xylophone"],
  [2, "resolve ledger --nope"],
  [3, "lint"],
])("exit code %i, as from %s", (code, line) => {
  const folder = scratch({ ...TEAM, "shop/docs/adr/0002-b.md": adr("B", "See [it](gone.md).") });
  expect(cli(line.split(" "), folder).status).toBe(code);
});

test.each([
  { by: "--config", args: ["--config", "lore-mcp/lore-mcp.config.json"] },
  { by: "LORE_MCP_CONFIG", value: "lore-mcp/lore-mcp.config.json" },
  { by: "XDG_CONFIG_HOME", value: "." },
])("$by finds the config, and a broken one is placed", ({ by, args = [], value }) => {
  const folder = scratch({ [`lore-mcp/${CONFIG}`]: "[" });
  const env = value ? { [by]: path.join(folder, value) } : {};
  const { json } = cli(["resolve", "ledger", "--json", ...args], folder, { env });
  expect([json.error, shown(fieldsIn(json))]).toEqual(["CONFIG_ERROR", list("error message path line column")]);
});

test("LORE_MCP_LOG logs to stderr, and NO_COLOR takes the colour from a terminal", () => {
  const folder = scratch(TEAM);
  const node = ["--import", "data:text/javascript,process.stdout.isTTY=true"];
  const traits = (env) => {
    const { stdout, stderr } = cli(["resolve", "ledger"], folder, { env, node });
    return { hasColour: stdout.includes("\x1b["), hasLog: stderr.includes("resolve_concern") };
  };
  expect(traits({})).toEqual({ hasColour: true, hasLog: false });
  expect(traits({ NO_COLOR: "1", LORE_MCP_LOG: "debug" })).toEqual({ hasColour: false, hasLog: true });
});

test("the JSON of export, lint, doctor and draft", () => {
  const folder = scratch(SHOWCASE);
  expect(shown(fieldsIn(cli(["export", "--json"], folder).json.documents))).toEqual(
    list(
      `repo_name source_file kind title status date superseded_by amended_by
      later.source_file later.line later.title later.date later.status
      rejected.name rejected.verdict rejected.reason rejected.start_line rejected.end_line
      decisions.id decisions.title decisions.statement decisions.status decisions.date decisions.note
      decisions.start_line decisions.end_line
      decisions.superseded_by.repo_name decisions.superseded_by.source_file decisions.superseded_by.line
      decisions.amended_by.repo_name decisions.amended_by.source_file decisions.amended_by.line
      decisions.superseded_by.id decisions.amended_by.id`,
    ),
  );
  expect(shown(fieldsIn(cli(["lint", "--json"], folder).json.findings))).toEqual(
    list("rule severity message repo_name source_file line"),
  );
  expect(fieldsIn(cli(["doctor", "--json"], folder).json.findings)).toEqual(
    expect.arrayContaining(list("rule severity message fix")),
  );
  const drafted = cli(["draft", "Tea", "--supersedes", "5", "--json"], path.join(folder, "shop"), { home: folder });
  expect(shown(fieldsIn(drafted.json))).toEqual(list("repo_name source_file text advice"));
});

test("config keys", () => {
  const keys = fieldsIn(schema).flatMap((field) => /properties\.([^.]+)\.type$/.exec(field)?.[1] ?? []);
  expect(shown(keys)).toEqual(
    list(
      "$schema conventions repos synonyms tokens repo-name repo-path include doc-path exclude format trust-level git url name env",
    ),
  );
});
