// What git costs: the same folders are timed in turn with it and with `"git": false`. docs/git.md defines each figure.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { median } from "./judging.mjs";
import { BIN, configOf, environmentFor, millisecondsOf, rounded, startServer } from "./server.mjs";

const [ROUNDS, COMMITS, RECORDS] = [5, 20_000, 500];
const SETTINGS = ["-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0"];

const git = (cwd, args, input) => execFileSync("git", [...SETTINGS, ...args.split(" ")], { cwd, input });

function commitAsFetched(root) {
  for (const args of ["add --all --force", "commit --quiet --message docs", "update-ref refs/remotes/origin/main HEAD"])
    git(root, args);
}

function makeClone(root) {
  git(root, "init --quiet --initial-branch=main");
  git(root, "remote add origin https://github.com/example/docs.git");
  commitAsFetched(root);
  git(root, "repack -adq");
}

/** Leaves the checkout one commit behind, in which every tenth document changed. */
function fallBehind(root) {
  const files = fs.readdirSync(path.join(root, "docs"), { recursive: true }).filter((file) => /\.md$/i.test(file));
  for (const file of files.filter((_, index) => index % 10 === 0))
    fs.appendFileSync(path.join(root, "docs", file), "\nChanged since.\n");
  commitAsFetched(root);
  git(root, "reset --quiet --hard HEAD~");
}

/** Each round starts a server on each config, then gives them the same later calls in turn. */
async function compare(configs, concerns) {
  const [first, later] = [configs.map(() => []), configs.map(() => [])];
  for (let round = 0; round < ROUNDS; round++) {
    const sides = round % 2 ? [1, 0] : [0, 1];
    const servers = [];
    const resolve = (side, concern) => millisecondsOf(() => servers[side].call("resolve_concern", { concern }));
    for (const side of sides) {
      servers[side] = await startServer(configs[side]);
      first[side].push(await resolve(side, "error handling"));
    }
    for (const concern of concerns) for (const side of sides) later[side].push(await resolve(side, concern));
    for (const server of servers) server.stop();
  }
  const figures = ([plain, ours]) => ({
    without_ms: Math.round(median(plain)),
    with_ms: Math.round(median(ours)),
    ratio: rounded(median(ours.map((time, index) => time / plain[index]))),
  });
  return { first: figures(first), later: figures(later) };
}

async function commandMs(args, config) {
  const times = [];
  const options = { env: environmentFor(config), maxBuffer: 1 << 30, stdio: "pipe" };
  for (let round = 0; round < ROUNDS; round++)
    times.push(await millisecondsOf(() => execFileSync(process.execPath, args, options)));
  return Math.round(median(times));
}

/** Every commit changes a source file, and some add an undated record. */
async function longHistory(root) {
  const data = (text) => `data ${text.length}\n${text}\n`;
  const commits = Array.from({ length: COMMITS }, (_, n) => [
    `commit refs/heads/main\ncommitter B <b@example.invalid> ${1.5e9 + n * 3600} +0000\n${data("change")}`,
    `M 644 inline src/${n % 40}/${n % 2000}.c\n${data(`int x = ${n};`)}`,
    n % (COMMITS / RECORDS)
      ? ""
      : `M 644 inline docs/adr/${n}-a.md\n${data(`# Use ${n}\n\n## Decision\n\nIt is ${n}.`)}`,
  ]);
  fs.mkdirSync(root);
  git(root, "init --quiet --initial-branch=main");
  git(root, "fast-import --quiet", commits.flat().join(""));
  git(root, "reset --quiet --hard");
  const exportMs = (git) => commandMs([BIN, "export"], configOf([{ "repo-path": root, git }]));
  return { without_ms: await exportMs(false), with_ms: await exportMs(true) };
}

/** `entries` name copies, each a `docs` folder with a parent of its own. */
export async function* costsOfGit(entries, concerns, folder) {
  const roots = entries.map((entry) => path.dirname(entry["doc-path"]));
  const plain = entries.map((entry) => ({ ...entry, git: false }));
  const against = (others) => compare([plain, others].map(configOf), concerns);
  roots.forEach(makeClone);
  yield { repos: roots.length, up_to_date: await against(entries) };
  for (const root of roots) git(root, `clone --quiet --mirror . ../${path.basename(root)}.git`);
  yield { mirrors: await against(entries.map((entry, index) => ({ ...entry, "doc-path": `${roots[index]}.git` }))) };
  roots.forEach(fallBehind);
  yield { behind: await against(entries) };
  const listMs = ([entry]) => commandMs([BIN, "concerns"], configOf([entry]));
  yield {
    one_command: {
      node_ms: await commandMs(["-e", ""]),
      without_ms: await listMs(plain),
      with_ms: await listMs(entries),
    },
  };
  yield { export_of_long_history: await longHistory(path.join(folder, "history")) };
}
