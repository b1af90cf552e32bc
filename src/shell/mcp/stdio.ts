import {
  type JSONRPCMessage,
  parseJSONRPCMessage,
  ProtocolErrorCode,
  type Transport,
} from "@modelcontextprotocol/server";
import { serveStdio as serveOn } from "@modelcontextprotocol/server/stdio";
import { log, logDebug } from "../process/log";
import { createServer } from "./server";

const MOST_LINE_BYTES = 10 * 1024 * 1024;
const LINE_FEED = 0x0a;

function readLines(onLine: (line: string) => void): void {
  let pieces: Buffer[] = [];
  let size = 0;
  const add = (piece: Buffer): void => {
    pieces.push(piece);
    size += piece.length;
    if (size <= MOST_LINE_BYTES) return;
    log(`A message was larger than the limit of ${MOST_LINE_BYTES} bytes. Stopping.`);
    process.exit(1);
  };
  const endLine = (): void => {
    const line = Buffer.concat(pieces).toString().trim();
    [pieces, size] = [[], 0];
    if (line !== "") onLine(line);
  };
  process.stdin.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      endLine();
    }
    add(chunk.subarray(start));
  });
  process.stdin.on("end", endLine);
  process.stdin.on("error", (error) => logDebug(`stdin: ${error.message}`));
}

const writeLine = (message: JSONRPCMessage | readonly JSONRPCMessage[]): void =>
  void process.stdout.write(`${JSON.stringify(message)}\n`);

/** A reply is never answered, or two peers could refuse each other's refusals for ever. */
const isReply = (value: unknown): boolean =>
  value instanceof Object && !("method" in value) && ("result" in value || "error" in value);

function idOf(value: unknown): string | number | undefined {
  const id = value instanceof Object && "id" in value && !isReply(value) ? value.id : undefined;
  return typeof id === "string" || typeof id === "number" ? id : undefined;
}

/** An unknown id is left out, as MCP says. The SDK's clients reject JSON-RPC's `null`. */
const refusal = (code: number, message: string, id?: string | number): JSONRPCMessage => ({
  jsonrpc: "2.0",
  id,
  error: { code, message },
});

/** Each request is refused under its own id, so that the client stops waiting for it. */
function refuseBatch(batch: readonly unknown[]): void {
  const refusalOf = (id?: string | number): JSONRPCMessage =>
    refusal(ProtocolErrorCode.InvalidRequest, "Batches are not served. Send each message on a line of its own.", id);
  const ids = batch.flatMap((item) => idOf(item) ?? []);
  writeLine(ids.length > 0 ? ids.map(refusalOf) : refusalOf());
}

function receive(line: string, deliver: (message: JSONRPCMessage) => void): void {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return writeLine(refusal(ProtocolErrorCode.ParseError, "The line is not valid JSON."));
  }
  if (Array.isArray(value)) return refuseBatch(value);
  try {
    deliver(parseJSONRPCMessage(value));
  } catch {
    const message = 'The line is not a JSON-RPC message, such as {"jsonrpc":"2.0","id":1,"method":"tools/list"}.';
    if (!isReply(value)) writeLine(refusal(ProtocolErrorCode.InvalidRequest, message, idOf(value)));
  }
}

/**
 * The SDK's own transport answers no line that it cannot read, and drops the calls under way when stdin ends. This one
 * holds no timer or handle, so the process ends by itself once stdin closes and the last call is answered.
 */
export function serveStdio(configFlag: string | undefined): void {
  const transport: Transport = {
    start: () => Promise.resolve(readLines((line) => receive(line, (message) => transport.onmessage?.(message)))),
    send: (message) => Promise.resolve(writeLine(message)),
    close: () => Promise.resolve(void process.stdin.destroy()),
  };
  serveOn(() => createServer({ configFlag }), {
    transport,
    onerror: (error) => logDebug(`protocol: ${error.message}`),
  });
}
