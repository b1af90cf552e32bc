import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import rules from "../.dependency-cruiser.cjs";
import { PROJECT, scratch } from "./shell/helpers";

const SOUND = {
  "src/core/base/pure.ts": "export const pure = 1;",
  "src/shell/install/files/write-file.ts": "export const write = 1;",
  "src/shell/install/install.ts": 'import "./files/write-file";',
  "src/shell/process/log.ts": 'import "../../core/base/pure";',
  "src/shell/git/run-git.ts": 'import "node:child_process";',
};

function check(files) {
  const cwd = scratch(files);
  fs.symlinkSync(path.join(PROJECT, "node_modules"), path.join(cwd, "node_modules"), "junction");
  return spawnSync(process.execPath, [path.join(PROJECT, "scripts/check-architecture.mjs")], { cwd, encoding: "utf8" });
}

const VIOLATIONS = {
  "core-imports-no-shell": { "src/core/bad.ts": 'import "../shell/process/log";' },
  "core-imports-no-node": { "src/core/bad.ts": 'import "node:fs";' },
  "core-imports-only-pure-libraries": { "src/core/bad.ts": 'import "@modelcontextprotocol/sdk/types.js";' },
  "folders-in-order": { "src/core/language/bad.ts": 'import "../search/rank";', "src/core/search/rank.ts": "" },
  "every-folder-has-a-place": { "src/core/tools/bad.ts": 'import "../misc/a";', "src/core/misc/a.ts": "" },
  "kernels-have-one-door": { "src/core/language/bad.ts": 'import "../kernels/a";', "src/core/kernels/a.ts": "" },
  "the-page-is-only-printed": { "src/shell/cli/bad.ts": 'import "../page/a";', "src/shell/page/a.ts": "" },
  "no-cycles": { "src/core/a.ts": 'import "./b";', "src/core/b.ts": 'import "./a";' },
  "only-install-reaches-the-writer": { "src/shell/mcp/bad.ts": 'import "../install/install";' },
  "only-the-http-server-has-sockets": { "src/shell/mcp/bad.ts": 'import "node:https";' },
  "only-one-module-starts-a-process": { "src/shell/git/bad.ts": 'import "node:child_process";' },
  "everything-resolves": { "src/core/bad.ts": 'import "no-such-package";' },
};

test("every rule has a planted violation", () => {
  expect(Object.keys(VIOLATIONS)).toEqual([...new Set(rules.forbidden.map(({ name }) => name))]);
});

test.each(Object.entries(VIOLATIONS))("%s fails on a planted violation", (rule, files) => {
  const { status, stdout } = check({ ...SOUND, ...files });
  expect(stdout).toContain(rule);
  expect(status).toBe(1);
});

test.each([
  ["config/bad", "../workspace/a", "workspace/a"],
  ["install/files/bad", "../clients/a", "install/clients/a"],
])("the shell's folders keep their order too: %s may not import %s", (file, specifier, target) => {
  const planted = { [`src/shell/${file}.ts`]: `import "${specifier}";`, [`src/shell/${target}.ts`]: "" };
  expect(check({ ...SOUND, ...planted }).stdout).toContain("folders-in-order");
});

test("sound code passes, and the check says how many modules it saw", () => {
  expect(check(SOUND)).toMatchObject({ status: 0, stdout: expect.stringContaining("saw 5 of 5") });
});

test("a check that sees no module fails", () => {
  expect(check({ "src/notes.txt": "" }).status).toBe(1);
});

test("only the writer calls a function that changes the disk, and only one module can start a program", () => {
  const writes =
    /\b(?:(?:write|append|copy)File|mkdir|mkdtemp|rename|rm|rmdir|unlink|chmod|chown|symlink|truncate|write)Sync\b|createWriteStream|fs\/promises|fs\.promises|child_process/;
  const sources = fs.readdirSync(path.join(PROJECT, "src"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const writers = sources.filter((file) => writes.test(fs.readFileSync(path.join(PROJECT, "src", file), "utf8")));
  expect(writers.sort()).toEqual([
    path.join("shell", "git", "run-git.ts"),
    path.join("shell", "install", "files", "write-file.ts"),
  ]);
});

test.each([
  ["embeddings/request.ts", "fetch(url);", false],
  ["embeddings/vectors.ts", "fetch(url);", true],
  ["mcp/server.ts", "globalThis.fetch(url);", true],
  ["mcp/server.ts", "new WebSocket(url);", true],
  ["http/serve.ts", "http.request(url);", true],
  ["http/serve.ts", 'import { connect } from "node:net";', true],
  ["http/serve.ts", "http.createServer(handler.fetch);", false],
])("only one module calls out: in %s, %s is refused: %s", async (file, code, isRefused) => {
  const linter = new ESLint({ cwd: PROJECT, overrideConfig: typescript.configs.disableTypeChecked });
  const [{ messages }] = await linter.lintText(code, { filePath: `src/shell/${file}` });
  expect(messages.some(({ message }) => message.endsWith("calls out."))).toBe(isRefused);
});
