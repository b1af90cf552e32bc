import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { listConcerns } from "../../src/core/tools/list-concerns";
import { queryContext } from "../../src/core/tools/query-context";
import { resolveConcern } from "../../src/core/tools/resolve-concern";
import { callTool } from "../../src/shell/calls";
import { listResources } from "../../src/shell/mcp/resource-handlers";
import { adr, CONFIG } from "./fixtures";
import { environment, runCommand, scratch, write } from "./helpers";

/** Real git repos, made with no help from the user's own git config. */

const { PATH = "" } = process.env;
const REAL_GIT = PATH.split(path.delimiter)
  .map((folder) => path.join(folder, process.platform === "win32" ? "git.exe" : "git"))
  .find((file) => fs.existsSync(file));
const SETTINGS = ["user.name=Ann", "user.email=ann@example.invalid", "protocol.file.allow=always", "gc.auto=0"];

export function git(cwd: string, args: string | string[], { day = "2024-03-05", input = "" } = {}) {
  const words = [...SETTINGS.flatMap((each) => ["-c", each]), ...(Array.isArray(args) ? args : args.split(" "))];
  const env = environment(cwd, { PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_COMMITTER_DATE: `${day}T12:00:00Z` });
  return execFileSync(REAL_GIT, words, { cwd, env, input, encoding: "utf8", stdio: "pipe" }).trim();
}

/** A file that is null is deleted. Returns the commit. */
export function commit(repo: string, files: Record<string, string | Uint8Array | null>, day?: string) {
  for (const [name, text] of Object.entries(files))
    if (text === null) fs.rmSync(path.join(repo, name));
    else write(repo, { [name]: text });
  git(repo, "add --all");
  git(repo, "commit --quiet --allow-empty --message change", { day });
  return git(repo, "rev-parse HEAD");
}

export function makeRepo(folder: string, files: object, flags: string[] = []) {
  fs.mkdirSync(folder, { recursive: true });
  git(folder, ["init", "--quiet", "--initial-branch=main", ...flags]);
  commit(folder, files);
  return folder;
}

export const LEDGER = "docs/adr/0001-ledger.md";
export const QUEUE = "docs/adr/0002-queue.md";
export const CACHE = "docs/adr/0003-cache.md";
export const RECORDS = {
  [LEDGER]: adr("1. Keep a ledger", "One ledger for each cart."),
  [QUEUE]: adr("2. Use a queue", "Orders wait in a queue."),
};
export const NEW_RECORD = { [CACHE]: adr("3. Add a cache", "Prices sit in a cache.") };
export const GITHUB = "https://github.com/acme/shop.git";

/** A repo `origin`, its clone `shop`, and a config. Calls run in this process, and share its caches as a server's do. */
export function team({ files = RECORDS, flags = "", entry = {}, initFlags = [] } = {}) {
  const home = scratch({ [CONFIG]: [{ "repo-path": "shop", ...entry }] });
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
  for (const name of ["XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL"]) vi.stubEnv(name, undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  const [origin, shop] = [makeRepo(path.join(home, "origin"), files, initFlags), path.join(home, "shop")];
  git(origin, "config uploadpack.allowFilter true");
  git(home, ["clone", "--quiet", ...(flags.match(/\S+/g) ?? []), `file://${origin}`, "shop"]);

  const configFlag = path.join(home, CONFIG);
  const call = async (tool, args, session = {}) =>
    JSON.parse(JSON.stringify((await callTool(tool, args, { configFlag, ...session })).response));
  const open = (source_file: string, session = {}) => call(queryContext, { repo_name: "shop", source_file }, session);
  const served = async (session = {}) =>
    (await listResources(undefined, { configFlag, ...session })).resources.map(({ name }) => name.replace(/.*?\//, ""));
  const run = (command: string) => runCommand(command.split(" "), home);
  return {
    ...{ home, origin, shop, call, open, served, run },
    ask: (concern: string, more = {}, session = {}) => call(resolveConcern, { concern, ...more }, session),
    warnings: async (session = {}) => (await call(listConcerns, {}, session)).warnings ?? [],
    /** Each document that is served, with its `checkout`. */
    async marks() {
      const marks = {};
      for (const file of await served()) marks[file] = (await open(file)).results[0].checkout ?? "";
      return marks;
    },
    /** Commits in `origin`, and fetches that into `shop`. */
    fetch(changes: object, day?: string) {
      const id = commit(origin, changes, day);
      git(shop, "fetch --quiet");
      return id;
    },
    doctor: async () =>
      (await run("doctor --json")).json.findings
        .filter(({ rule }) => rule === "git")
        .map(({ severity, message, fix = "" }) => `${severity}: ${message} ${fix}`)
        .join("\n"),
    /** Puts a `git` first on the PATH that runs these lines of sh, then the real one. Returns its log of commands. */
    wrapGit(lines = "") {
      const log = path.join(home, "started.log");
      write(home, { "bin/git": `#!/bin/sh\necho "$*" >> '${log}'\n${lines}\nexec '${REAL_GIT}' "$@"\n` });
      fs.chmodSync(path.join(home, "bin/git"), 0o755);
      vi.stubEnv("PATH", path.join(home, "bin") + path.delimiter + PATH);
      return () => {
        const commands = fs.existsSync(log) ? fs.readFileSync(log, "utf8").match(/(?<=Signature=false )\S+/g) : [];
        fs.rmSync(log, { force: true });
        return commands;
      };
    },
  };
}
