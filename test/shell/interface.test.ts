import { expect, test } from "vitest";
import schema from "../../lore-mcp.schema.json";
import { ERROR_CODES } from "../../src/core/answers/problem";
import { COMMANDS } from "../../src/shell/cli/commands/commands";
import { adr } from "../core/helpers";
import { cli, connect, scratch } from "./helpers";
import { fieldsIn, SHOWCASE, SHOWCASE_CALLS } from "./showcase";
import { standIn } from "./stand-in";

// The compatibility promise. A release may add to these lists, but never remove or rename.

const list = (text: string) => text.split(/\s+/).sort();

test("tools and their arguments, with the required ones marked", async () => {
  const { tools } = await (await connect(scratch())).client.listTools();
  const signature = ({ properties, required = [] }) =>
    Object.entries(properties)
      .map(
        ([name, { type, enum: values }]) => `${name}${required.includes(name) ? "!" : ""}:${values?.join("|") ?? type}`,
      )
      .join(" ");
  expect(Object.fromEntries(tools.map(({ name, inputSchema }) => [name, signature(inputSchema)]))).toEqual({
    list_concerns: "repo_name:string filter:string since:string cursor:string max_chars:integer",
    resolve_concern:
      "concern:string plan:string other_words:string repo_name:string status:accepted|proposed|rejected|deprecated|superseded|unknown kind:adr|feature|conventions|memory|other since:string per_repo:boolean limit:integer cursor:string max_chars:integer",
    list_features: "repo_name!:string cursor:string max_chars:integer",
    query_context:
      "repo_name!:string feature_id:string view:history|overview decision_id:string phase:discover|diverge|discuss|spike|design|devops|distill|deliver|feature|evolution|architecture|docs|claude-md|memory source_file:string start_line:integer end_line:integer cursor:string max_chars:integer",
  });
});

test("response fields", async () => {
  const { call } = await connect(scratch(SHOWCASE));
  const fields = {};
  for (const [name, args] of SHOWCASE_CALLS) {
    const response = await call(name, args);
    const key = response.error ?? name;
    fields[key] = [...new Set([...(fields[key] ?? []), ...fieldsIn(response)])].sort();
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
      list(`concern confidence unmatched_terms suggestions silent_repos total_matches next_cursor warnings retrieved_at
      ${under("matches", `${cited} rank repo_name phase relevance heading feature_id date superseded_by amended_by note lines missing_terms also_in.repo_name also_in.source_file`)}
      ${under("matches", `decision_id also_in.start_line ${under("superseded_at", place)}`)}
      ${under("points", "line text verdict")}
      ${under("points.evidence", "kind name repo_name source_file start_line end_line status snippet")}
      ${under("more", "repo_name source_file start_line end_line title status")}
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
      ${under("results.changed_decisions", `id line ${fate}`)}
      ${under("related_decisions", `source_file title status superseded_by ${under("superseded_at", place)} relation`)}
      ${under("omitted", "source_file phase start_line end_line headings")}`),
    REPO_PATH_NOT_FOUND: list("error message repo_name configured_path available_repos"),
    FEATURE_NOT_FOUND: list("error message repo_name feature_id available_features"),
    NO_NWAVE_STRUCTURE: list("error message repo_name configured_path"),
    INVALID_CONCERN: list("error message concern retrieved_at"),
    CONCERN_NOT_FOUND: list("error message concern searched_repos suggestions retrieved_at"),
    SOURCE_NOT_FOUND: list("error message nearest_paths"),
    INVALID_ARGUMENT: list("error message argument example.repo_name"),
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
  expect(fieldsIn(nearest).sort()).toEqual(list("repo_name source_file start_line end_line title status"));
  expect(requests).toMatchObject([{ model: "mini", authorization: "Bearer key" }]);
});

test("error codes", () => {
  expect([...ERROR_CODES].sort()).toEqual(
    list(`REPO_PATH_NOT_FOUND FEATURE_NOT_FOUND NO_NWAVE_STRUCTURE INVALID_CONCERN CONCERN_NOT_FOUND SOURCE_NOT_FOUND
      INVALID_ARGUMENT CONFIG_ERROR INTERNAL_ERROR`),
  );
});

test.each([
  ["old", -32602],
  ["new", -32602],
])("to the %s client, a missing resource is error %i", async (era, code) => {
  const { client } = await connect(scratch(SHOWCASE), { era });
  await expect(client.readResource({ uri: "lore://shop/nope.md" })).rejects.toMatchObject({ code });
});

test("commands and their flags", () => {
  const usages = COMMANDS.map(({ name, operands, flags }) =>
    [name, operands, ...flags.flatMap(({ syntax }) => syntax.match(/--[\w-]+/g))].filter(Boolean).join(" "),
  );
  expect(usages).toEqual([
    "concerns --repo --repo-name --filter --since --cursor --max-chars --json",
    "resolve <concern...> --other-words --repo --repo-name --status --kind --since --per-repo --limit --cursor --max-chars --json",
    "features <repo> --cursor --max-chars --json",
    "context <repo> [feature] --view --decision-id --phase --source-file --start-line --end-line --cursor --max-chars --json",
    "check <file> --repo --repo-name --json --format",
    "export --json --mermaid --html",
    "init [dir...] --user --dry-run",
    "install [client...] --yes --dry-run --hook --print",
    "uninstall [client...] --yes --dry-run --hook",
    "doctor --json",
    "lint [repo...] --json --ignore --baseline --format",
    "brief --json",
    "instructions --json",
    "draft <title...> --supersedes --json",
    "serve --http --allow-host",
  ]);
});

test("the JSON of export and lint", () => {
  const folder = scratch(SHOWCASE);
  expect(fieldsIn(cli(["export", "--json"], folder).json.documents).sort()).toEqual(
    list(
      `repo_name source_file kind title status date superseded_by amended_by
      rejected.name rejected.verdict rejected.reason rejected.start_line rejected.end_line
      decisions.id decisions.title decisions.statement decisions.status decisions.date decisions.note
      decisions.start_line decisions.end_line
      decisions.superseded_by.repo_name decisions.superseded_by.source_file decisions.superseded_by.line
      decisions.amended_by.repo_name decisions.amended_by.source_file decisions.amended_by.line
      decisions.superseded_by.id decisions.amended_by.id`,
    ),
  );
  expect(fieldsIn(cli(["lint", "--json"], folder).json.findings).sort()).toEqual(
    list("rule severity message repo_name source_file line"),
  );
});

test("config keys", () => {
  const keys = fieldsIn(schema).flatMap((path) => /properties\.([^.]+)\.type$/.exec(path)?.[1] ?? []);
  expect([...new Set(keys)].sort()).toEqual(
    list("$schema repos synonyms tokens repo-name repo-path include doc-path exclude format trust-level name env"),
  );
});
