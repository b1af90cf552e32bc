// Times the server beside ripgrep on the same files. Needs Linux and `rg`. docs/figures.md defines each figure.
// Usage: npm run bench -- [--config FILE] [--copies N] [--soak CALLS] [--git]
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { costsOfGit } from "./clones.mjs";
import { median } from "./judging.mjs";
import {
  BIN,
  configOf,
  environmentFor,
  labels,
  millisecondsOf,
  rounded,
  startServer,
  temporaryFolder,
} from "./server.mjs";

const { values: flags } = parseArgs({
  options: {
    config: { type: "string" },
    copies: { type: "string", default: "1" },
    soak: { type: "string" },
    git: { type: "boolean" },
  },
});
const concerns = labels("questions")
  .filter((_, index) => index % 4 === 0)
  .map(({ concern }) => concern);
const PLAN_POINTS = 7;

/** Copies the config's Markdown, so that it can be multiplied and edited. No two copies of a file have the same bytes. */
async function copyRepos(folder) {
  const server = await startServer(flags.config);
  const entries = [];
  for (const repo_name of JSON.parse(await server.call("list_concerns", { max_chars: 60_000 })).searched_repos) {
    const { doc_path, configured_path = doc_path } = JSON.parse(await server.call("list_features", { repo_name }));
    const files = fs
      .readdirSync(configured_path, { recursive: true })
      .filter((file) => /\.md$/i.test(file) && !file.includes("node_modules"));
    for (let copy = 0; copy < Number(flags.copies); copy++) {
      const docs = path.join(folder, `${entries.length}`, "docs");
      entries.push({ "repo-name": `${repo_name}-${copy}`, "doc-path": docs });
      fs.mkdirSync(docs, { recursive: true });
      for (const file of files) {
        fs.cpSync(path.join(configured_path, file), path.join(docs, file), { dereference: true });
        fs.appendFileSync(path.join(docs, file), `\ncopy ${copy}\n`);
      }
    }
  }
  server.stop();
  if (entries.length === 0) throw new Error('The config has no repos. Run "lore-mcp doctor".');
  return entries;
}

function ripgrep(concern, folder) {
  const patterns = (concern.match(/\w{4,}/g) ?? [concern]).map((word) => `--regexp=${word}`);
  spawnSync("rg", ["--threads=2", "--ignore-case", "--fixed-strings", "--count", "--no-ignore", ...patterns, folder], {
    maxBuffer: 1 << 30,
  });
}

async function startUp(config) {
  const [ours, bare] = [[], []];
  for (let run = 0; run < 5; run++) {
    ours.push(await millisecondsOf(async () => (await startServer(config)).stop()));
    bare.push(await millisecondsOf(() => execFileSync(process.execPath, ["-e", ""], { env: environmentFor() })));
  }
  return { start_ms: Math.round(median(ours)), start_vs_node: rounded(median(ours) / median(bare)) };
}

/** Runs the hook in the largest repo, after an edit to each of some paths that its documents name. */
async function hookRuns(config, entries) {
  const filesIn = ({ "doc-path": docs }) =>
    fs.readdirSync(docs, { recursive: true }).flatMap((file) => (/\.md$/i.test(file) ? path.join(docs, file) : []));
  const [largest] = entries.toSorted((a, b) => filesIn(b).length - filesIn(a).length);
  const text = filesIn(largest)
    .map((file) => fs.readFileSync(file, "utf8"))
    .join("\n");
  const named = [...new Set(text.match(/(?<=`)\w[\w.-]*(?:\/[\w.-]+)+\.(?!md)\w+(?=`)/g))].sort();
  const [cwd, env] = [path.dirname(largest["doc-path"]), environmentFor(config)];
  const [silent, speaking] = [[], []];
  for (const file_path of named.filter((_, at) => at % Math.ceil(named.length / 60) === 0)) {
    const input = JSON.stringify({ hook_event_name: "PostToolUse", cwd, tool_name: "Edit", tool_input: { file_path } });
    let printed;
    const ours = await millisecondsOf(() => (printed = execFileSync(process.execPath, [BIN, "hook"], { env, input })));
    const bare = await millisecondsOf(() => execFileSync(process.execPath, ["-e", ""], { env }));
    (printed.length > 0 ? speaking : silent).push(ours / bare);
  }
  return {
    silent_hook_vs_node: rounded(median(silent)),
    notice_vs_node: rounded(median(speaking)),
    notices: `${speaking.length} of ${speaking.length + silent.length}`,
  };
}

async function calls(server, folder) {
  const resolve = (concern) => millisecondsOf(() => server.call("resolve_concern", { concern }));
  const first = await resolve("error handling");
  const [ours, theirs] = [[], []];
  for (const concern of concerns) {
    ours.push(await resolve(concern));
    theirs.push(await millisecondsOf(() => ripgrep(concern, folder)));
  }
  return {
    rg_ms: Math.round(median(theirs)),
    first_ms: Math.round(first),
    first_vs_rg: rounded(first / median(theirs)),
    warm_ms: Math.round(median(ours)),
    warm_vs_rg: rounded(median(ours.map((time, index) => time / theirs[index]))),
    slowest_vs_rg: rounded(Math.max(...ours) / median(theirs)),
    peak_mb: server.megabytes("VmHWM"),
  };
}

/** Each plan has seven points, and is timed beside a concern. The first also reads every decision and option. */
async function planCalls(server) {
  const points = labels("plans").flatMap(({ plan, points }) => points.map(({ line }) => plan.split("\n")[line - 1]));
  const timeOf = (args) => millisecondsOf(() => server.call("resolve_concern", args));
  const [ours, plain] = [[], []];
  for (let at = 0; at + PLAN_POINTS <= points.length; at += PLAN_POINTS) {
    const items = points.slice(at, at + PLAN_POINTS).map((text) => `- ${text.replace(/^[^\p{L}`]+/u, "")}`);
    ours.push(await timeOf({ plan: items.join("\n") }));
    plain.push(await timeOf({ concern: concerns[plain.length] }));
  }
  return {
    first_plan_ms: Math.round(ours[0]),
    plan_ms: Math.round(median(ours)),
    plan_vs_warm: rounded(median(ours) / median(plain)),
    plan_peak_mb: server.megabytes("VmHWM"),
  };
}

/** Edits a different file before each call, with words never seen before, and samples the memory ten times. */
async function soak(server, folder, count) {
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => /\.md$/i.test(file));
  const samples = [];
  for (let call = 1; call <= count; call++) {
    fs.appendFileSync(path.join(folder, files[(call * 7) % files.length]), `\nEdit ${call} adds fresh${call}word.\n`);
    await server.call("resolve_concern", { concern: concerns[call % concerns.length] });
    if (call % Math.ceil(count / 10) === 0) samples.push(server.megabytes("VmRSS"));
  }
  return { soak_mb: samples };
}

const folder = temporaryFolder();
if (flags.git) {
  for await (const figures of costsOfGit(await copyRepos(folder), concerns, folder))
    console.log(JSON.stringify(figures));
  process.exit();
}
if (spawnSync("rg", ["--version"]).error) throw new Error("Install ripgrep first.");
const entries = await copyRepos(folder);
const config = configOf(entries);
ripgrep("fill the page cache", folder);
const started = { ...(await startUp(config)), ...(await hookRuns(config, entries)) };
const server = await startServer(config);
console.log(
  JSON.stringify({
    ...started,
    ...(await calls(server, folder)),
    ...(await planCalls(server)),
    ...(flags.soak && (await soak(server, folder, Number(flags.soak)))),
  }),
);
server.stop();
