/** stdout carries the protocol or a command's result, so everything else goes to stderr. */

export function log(message: string): void {
  process.stderr.write(`lore-mcp: ${message}\n`);
}

export function logDebug(message: string): void {
  if (process.env["LORE_MCP_LOG"] === "debug") log(message);
}

export function logBug(error: unknown): void {
  log(error instanceof Error ? (error.stack ?? error.message) : String(error));
}
