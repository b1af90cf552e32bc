import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { logDebug } from "../process/log";
import { createServer } from "./server";

/** Holds no timer or handle, so the process ends by itself once stdin closes and the last call is answered. */
export async function serveStdio(configFlag: string | undefined): Promise<void> {
  const mcp = createServer({ configFlag });
  mcp.server.onerror = (error) => logDebug(`protocol: ${error.message}`);
  // The SDK waits for "drain" once for each reply under way.
  process.stdout.setMaxListeners(0);
  await mcp.connect(new StdioServerTransport());
}
