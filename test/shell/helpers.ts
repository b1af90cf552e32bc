import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Client as NewClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NewStdioTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";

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

/** Runs the built bin to its end. The home folder is `cwd` unless one is given. */
export function cli(args: string[], cwd: string, { home = cwd, env = {}, node = [], input = "" } = {}) {
  const options = { cwd, env: environment(home, env), input, encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, BIN, ...args], options);
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** The old client is SDK 1.x. The new one speaks only revision 2026-07-28. */
export const ERAS = ["old", "new"];

export async function clientOn(transport, name = "test", era = "old") {
  const info = { name, version: "1" };
  const client =
    era === "old" ? new Client(info) : new NewClient(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (tool: string, args = {}) =>
    JSON.parse((await client.callTool({ name: tool, arguments: args })).content[0].text);
  return { client, call };
}

/** The SDK's own client, talking to the built bin on stdio. */
export async function connect(
  cwd: string,
  { home = cwd, env = {}, name = "test", era = "old", command = [process.execPath, BIN] } = {},
) {
  const transport = new (era === "old" ? StdioClientTransport : NewStdioTransport)({
    command: command[0],
    args: command.slice(1),
    cwd,
    env: environment(home, env),
    stderr: "pipe",
  });
  let stderr = "";
  transport.stderr.on("data", (chunk) => (stderr += chunk));
  return { ...(await clientOn(transport, name, era)), stderr: () => stderr };
}
