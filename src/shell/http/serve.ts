import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { isProblem } from "../../core/answers/problem";
import type { TokenEntry } from "../config/schema";
import { loadSettings } from "../config/settings";
import { codeOf } from "../disk/path-probes";
import { log, logBug } from "../process/log";
import { isLoopback } from "../process/loopback";
import { type Address, hostGuard, inUrlForm } from "./address";
import { Admission } from "./admission";
import { exchange } from "./exchange";
import { refuse } from "./refusal";
import { faultInTokens, tokenPresented } from "./bearer-tokens";

const TIMEOUTS = { requestTimeout: 30_000, connectionsCheckingInterval: 1000 };
/** Less than the ten seconds after which Docker kills. */
const GRACE_MS = 5000;

export interface HttpOptions {
  readonly address: Address;
  readonly allowedHosts: readonly string[];
  readonly configFlag: string | undefined;
}

function handlerFor(
  { address, allowedHosts, configFlag }: HttpOptions,
  tokensAtStart: readonly TokenEntry[],
): (request: http.IncomingMessage, response: http.ServerResponse) => Promise<void> {
  const isExpected = hostGuard(address, allowedHosts);
  let tokens = tokensAtStart;
  let isGuarded = tokens.length > 0;
  const admission = new Admission();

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
      return refuse(response, 401, "Send a valid token as Authorization: Bearer.", {
        headers: { "www-authenticate": "Bearer" },
      });
    // A GET would hang open, waiting for messages that a stateless server never sends.
    if (request.method !== "POST") return refuse(response, 405, "Use POST.", { headers: { allow: "POST" } });

    const message = await admission.admit(token?.env ?? "", request, response);
    if (message === undefined) return;
    await exchange(request, response, message, { configFlag, remote: { repos: token?.repos } });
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

/** Serves until SIGTERM or SIGINT, and gives the calls under way a grace period. Gives the reason if it cannot start. */
export async function serveHttp(options: HttpOptions): Promise<string | undefined> {
  const { host, port } = options.address;
  const tokens = tokensToStartWith(options);
  if (typeof tokens === "string") return tokens;

  const handle = handlerFor(options, tokens);
  const server = http.createServer(TIMEOUTS, (request, response) => {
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
  const stop = (): void => {
    server.close();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  };
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, stop);
  log(`listening on http://${inUrlForm(host)}:${(server.address() as AddressInfo).port}/mcp`);
  await once(server, "close");
  return undefined;
}
