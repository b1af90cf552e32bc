import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { isProblem } from "../../core/answers/problem";
import { parseJson } from "../../core/base/structured";
import type { Session } from "../calls/session";
import type { TokenEntry } from "../config/schema";
import { loadSettings } from "../config/settings";
import { codeOf } from "../disk/probe";
import { UNKNOWN_CLIENT_CAP } from "../mcp/result-caps";
import { createServer } from "../mcp/server";
import { log, logBug } from "../process/log";
import { type Address, hostGuard, inUrlForm, isLoopback } from "./address";
import { faultInTokens, tokenPresented } from "./tokens";

const MOST_BODY_BYTES = 256 * 1024;
const MOST_CALLS = 64;
const REQUEST_TIMEOUT_MS = 30_000;

export interface HttpOptions {
  readonly address: Address;
  readonly allowedHosts: readonly string[];
  readonly configFlag: string | undefined;
}

function refuse(
  response: http.ServerResponse,
  status: number,
  message: string,
  headers: http.OutgoingHttpHeaders = {},
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32000, message } }));
}

/** The body as JSON, or undefined once a refusal has been sent. */
async function readMessage(request: http.IncomingMessage, response: http.ServerResponse): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MOST_BODY_BYTES) break;
    chunks.push(chunk);
  }
  if (size > MOST_BODY_BYTES) {
    // The rest is thrown away rather than cut off, or the client would see a reset in place of the refusal.
    request.resume();
    return refuse(response, 413, `The request body is larger than the limit of ${MOST_BODY_BYTES} bytes.`);
  }
  return parseJson(Buffer.concat(chunks).toString()) ?? refuse(response, 400, "The request body is not JSON.");
}

async function answer(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  message: unknown,
  session: Session,
): Promise<void> {
  const mcp = createServer(session);
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  response.once("close", () => void mcp.close());
  await mcp.connect(transport);
  await transport.handleRequest(request, response, message);
}

function handlerFor(
  { address, allowedHosts, configFlag }: HttpOptions,
  tokensAtStart: readonly TokenEntry[],
): (request: http.IncomingMessage, response: http.ServerResponse) => Promise<void> {
  const isExpected = hostGuard(address, allowedHosts);
  let tokens = tokensAtStart;
  let isGuarded = tokens.length > 0;
  let calls = 0;
  const admit = (count: number, response: http.ServerResponse): boolean => {
    if (calls + count > MOST_CALLS) {
      refuse(response, 429, `More than ${MOST_CALLS} calls are under way. Try again in a second.`, {
        "retry-after": "1",
      });
      return false;
    }
    calls += count;
    response.once("close", () => (calls -= count));
    return true;
  };

  return async (request, response) => {
    if (!isExpected(request.headers))
      return refuse(response, 403, "This Host or Origin is not allowed. The server takes --allow-host NAME.");
    if (request.url?.split("?")[0] !== "/mcp") return refuse(response, 404, "The MCP endpoint is /mcp.");

    // Tokens are live like the rest of the config, but a server that has needed one never falls open.
    const settings = loadSettings(configFlag);
    if (!isProblem(settings)) {
      tokens = typeof settings.tokens === "string" ? [] : settings.tokens;
      isGuarded ||= settings.tokens.length > 0;
    }
    const token = tokenPresented(request.headers.authorization, tokens);
    if (isGuarded && !token)
      return refuse(response, 401, "Send a valid token as Authorization: Bearer.", { "www-authenticate": "Bearer" });
    // A GET would hang open, waiting for messages that a stateless server never sends.
    if (request.method !== "POST") return refuse(response, 405, "Use POST.", { allow: "POST" });

    if (!admit(1, response)) return;
    const message = await readMessage(request, response);
    if (message === undefined || (Array.isArray(message) && !admit(message.length - 1, response))) return;
    await answer(request, response, message, {
      configFlag,
      clientCap: UNKNOWN_CLIENT_CAP,
      remote: { repos: token?.repos },
    });
  };
}

function tokensToStartWith({ address, configFlag }: HttpOptions): readonly TokenEntry[] | string {
  const settings = loadSettings(configFlag);
  for (const warning of isProblem(settings) ? [settings.message] : settings.warnings) log(warning);
  const tokens = isProblem(settings) ? [] : settings.tokens;
  if (typeof tokens === "string") return "Not starting with a token that cannot be read.";
  if (tokens.length === 0 && !isLoopback(address.host))
    return `Not listening on ${address.host} without "tokens" in the config: anyone who can reach it could read the docs.`;
  return faultInTokens(tokens) ?? tokens;
}

/** Serves until SIGTERM or SIGINT, and then until the calls under way are answered. Gives the reason if it cannot start. */
export async function serveHttp(options: HttpOptions): Promise<string | undefined> {
  const { host, port } = options.address;
  const tokens = tokensToStartWith(options);
  if (typeof tokens === "string") return tokens;

  const handle = handlerFor(options, tokens);
  const server = http.createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    response.once("finish", () => server.listening || request.socket.end());
    handle(request, response).catch((error: unknown) => {
      if (!request.errored) logBug(error);
      if (!response.headersSent) refuse(response, 500, "lore-mcp hit a bug; the details are on its stderr.");
    });
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    return `Cannot listen on ${host}:${port} (${codeOf(error)}). Choose another address.`;
  }
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => server.close());
  log(`listening on http://${inUrlForm(host)}:${(server.address() as AddressInfo).port}/mcp`);
  await once(server, "close");
  return undefined;
}
