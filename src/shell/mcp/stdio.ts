import { PassThrough } from "node:stream";
import { serveStdio as serveOn, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { log, logDebug } from "../process/log";
import { createServer } from "./server";

const MOST_LINE_BYTES = 10 * 1024 * 1024;

/** Holds no timer or handle, so the process ends by itself once stdin closes and the last call is answered. */
export function serveStdio(configFlag: string | undefined): void {
  // The SDK drops the calls under way when its input ends, so that input never does.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  const transport = new StdioServerTransport(input, process.stdout, { maxBufferSize: MOST_LINE_BYTES });
  // The SDK waits for "drain" once for each reply under way.
  process.stdout.setMaxListeners(0);
  serveOn(() => createServer({ configFlag }), {
    transport,
    onerror: (error) => logDebug(`protocol: ${error.message}`),
  });
  // After a line past the limit the SDK stops reading, and the client would wait for ever.
  input.on("pause", () => {
    log(`A message was larger than the limit of ${MOST_LINE_BYTES} bytes. Stopping.`);
    process.exit(1);
  });
}
