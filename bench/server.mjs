import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../dist/lore-mcp.js", import.meta.url));

/** Without NODE_* variables, some of which make Node start three times slower. */
export const environmentFor = (config) => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_"))),
  ...(config && { LORE_MCP_CONFIG: config }),
});

export function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "lore-bench-"));
  process.once("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function configOf(entries) {
  const config = path.join(temporaryFolder(), "lore-mcp.config.json");
  fs.writeFileSync(config, JSON.stringify(entries));
  return config;
}

export const labels = (name) =>
  fs
    .readFileSync(new URL(`labels/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Starts the built bin and waits for its `initialize` reply. Speaks bare JSON-RPC, so that no client's time is counted. */
export async function startServer(config) {
  const child = spawn(process.execPath, [BIN], { env: environmentFor(config), stdio: ["pipe", "pipe", "inherit"] });
  const replies = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  const ask = async (method, params) => {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
    const { result, error } = JSON.parse((await replies.next()).value ?? '{"error":{"message":"the server ended"}}');
    if (error) throw new Error(error.message);
    return result;
  };
  await ask("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  return {
    /** The response, as text. */
    call: async (name, args) => (await ask("tools/call", { name, arguments: args })).content[0].text,
    /** `VmHWM` is the peak and `VmRSS` the present size. Linux only. */
    megabytes: (field) =>
      Math.round(parseInt(fs.readFileSync(`/proc/${child.pid}/status`, "utf8").split(`${field}:`)[1]) / 1024),
    stop: () => child.kill(),
  };
}

export const rounded = (value) => Number(value.toFixed(2));

export async function millisecondsOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
