import { Client as NewClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NewStdioTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";
import { BIN, environment } from "./helpers";

// The SDKs are slow to load, so only the tests that talk to a server import them.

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
