import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { INTERNAL_ERROR } from "@modelcontextprotocol/server";
import { isProblem } from "../../core/base/problem";
import { loadSettings, type Settings } from "../config/settings";
import { codeOf } from "../disk/path-probes";
import { log, logBug } from "../process/log";
import { isLoopback } from "../process/loopback";
import { type Address, hostGuard, inUrlForm } from "./address";
import { Admission } from "./admission";
import { emptyGrants, faultInTokens, tokenPresented } from "./bearer-tokens";
import { exchange } from "./exchange";
import { refuse } from "./refusal";

const TIMEOUTS = { requestTimeout: 30_000, connectionsCheckingInterval: 1000 };
/** Less than the ten seconds after which Docker kills. */
const GRACE_MS = 5000;

export interface HttpOptions {
  readonly address: Address;
  readonly allowedHosts: readonly string[];
  readonly configFlag: string | undefined;
}

const accessFaults = (settings: Settings): string[] =>
  typeof settings.tokens === "string" ? [`Refusing every request. ${settings.tokens}`] : emptyGrants(settings);

function handlerFor(
  { address, allowedHosts }: HttpOptions,
  atStart: Settings,
): (request: http.IncomingMessage, response: http.ServerResponse) => Promise<void> {
  const isExpected = hostGuard(address, allowedHosts);
  // If the file went missing, a new search could find a config that guards less.
  const configFlag = atStart.location?.path;
  let { tokens } = atStart;
  let isGuarded = tokens.length > 0;
  let faults = accessFaults(atStart);
  const admission = new Admission();

  return async (request, response) => {
    if (!isExpected(request.headers))
      return refuse(response, 403, "This Host or Origin is not allowed. The server takes --allow-host NAME.");
    if (request.url?.split("?")[0] !== "/mcp") return refuse(response, 404, "The MCP endpoint is /mcp.");

    // Tokens are live like the rest of the config, but a server that has needed one never falls open.
    const settings = loadSettings(configFlag);
    if (!isProblem(settings)) {
      tokens = settings.tokens;
      isGuarded ||= typeof tokens !== "string" && tokens.length > 0;
      const told = faults;
      faults = accessFaults(settings);
      for (const fault of faults) if (!told.includes(fault)) log(fault);
    }
    const token = typeof tokens === "string" ? undefined : tokenPresented(request.headers.authorization, tokens);
    if (!token && (isGuarded || typeof tokens === "string"))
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

function settingsToStartWith({ address, configFlag }: HttpOptions): Settings | string {
  const settings = loadSettings(configFlag);
  if (isProblem(settings)) return `Not starting with a config that cannot be read. ${settings.message}`;
  for (const warning of [...settings.warnings, ...emptyGrants(settings)]) log(warning);
  const { tokens } = settings;
  if (typeof tokens === "string") return `Not starting, as there may be a token that cannot be read. ${tokens}`;
  if (tokens.length === 0 && !isLoopback(address.host))
    return `Not listening on ${address.host} without "tokens" in the config: anyone who can reach it could read the docs.`;
  return faultInTokens(tokens) ?? settings;
}

/** Serves until SIGTERM or SIGINT, and gives the calls under way a grace period. Gives the reason if it cannot start. */
export async function serveHttp(options: HttpOptions): Promise<string | undefined> {
  const { host, port } = options.address;
  const settings = settingsToStartWith(options);
  if (typeof settings === "string") return settings;

  const handle = handlerFor(options, settings);
  const server = http.createServer(TIMEOUTS, (request, response) => {
    response.once("finish", () => server.listening || request.socket.end());
    handle(request, response).catch((error: unknown) => {
      if (!request.errored) logBug(error);
      if (!response.headersSent)
        refuse(response, 500, "lore-mcp hit a bug; the details are on its stderr.", { code: INTERNAL_ERROR });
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
