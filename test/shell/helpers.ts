import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = path.join(PROJECT, "dist", "lore-mcp.js");
export const isWindows = process.platform === "win32";

export function write(folder: string, files: Record<string, string | Uint8Array | object>) {
  for (const [name, data] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof data === "string" || data instanceof Uint8Array ? data : JSON.stringify(data));
  }
}

/** A temporary folder that holds these files, and goes when the test ends. Objects are written as JSON. */
export function scratch(files = {}) {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "lore-test-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  write(folder, files);
  return folder;
}

/** An environment that knows nothing of the real user's home folder or config. */
export function environment(home: string, more = {}) {
  const { PATH, SystemRoot } = process.env;
  return {
    PATH,
    ...(SystemRoot && { SystemRoot }),
    HOME: home,
    USERPROFILE: home,
    APPDATA: path.join(home, "AppData"),
    ...more,
  };
}

const outcome = (status: number, stdout: string, stderr: string) => ({
  status,
  stdout,
  stderr,
  get json() {
    return JSON.parse(stdout);
  },
});

/** Runs the built bin to its end, in a process of its own. The home folder is `cwd` unless one is given. */
export function cli(args: string[], cwd: string, { home = cwd, env = {}, node = [], input = "" } = {}) {
  const options = { cwd, env: environment(home, env), input, encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, BIN, ...args], options);
  return outcome(status, stdout, stderr);
}

function builtProgram() {
  const chunks = path.join(PROJECT, "dist", "chunks");
  const program = fs.readdirSync(chunks).find((name) => name.startsWith("program-"));
  // Vitest would transform what is imported, and `require` loads the chunk as it was built.
  return createRequire(import.meta.url)(path.join(chunks, program));
}

/** Changes the variables in place, since `os.homedir` reads the real ones. */
function setEnvironment(variables: object) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, variables);
}

/**
 * As `cli`, but inside this process, which spares the start that is most of a command's time. Run one at a time. Use
 * `cli` for stdin, Node's flags, a server, and `brief`, whose deadline counts from the start of the process.
 */
export async function runCommand(args: string[], cwd: string, { home = cwd, env = {} } = {}) {
  const { runCommandLine } = builtProgram();
  const before = { cwd: process.cwd(), env: { ...process.env }, argv: process.argv };
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  try {
    process.chdir(cwd);
    setEnvironment(environment(home, env));
    process.argv = [process.execPath, BIN, ...args];
    const status = await runCommandLine(args);
    const [stdout, stderr] = spies.map(({ mock }) => mock.calls.map(([text]) => text).join(""));
    return outcome(status, stdout, stderr);
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.argv = before.argv;
    setEnvironment(before.env);
    process.chdir(before.cwd);
  }
}
