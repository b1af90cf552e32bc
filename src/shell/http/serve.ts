import { once } from "node:events";
import http from "node:http";
import net, { type AddressInfo } from "node:net";
import { INTERNAL_ERROR } from "@modelcontextprotocol/server";
import { isProblem } from "../../core/base/problem";
import { loadSettings, type Settings } from "../config/settings";
import { codeOf } from "../disk/path-probes";
import { log, logBug } from "../process/log";
import { isLoopback } from "../process/loopback";
import { emptyGrants, faultInTokens, tokenPresented } from "./bearer-tokens";
import { Admission, exchange, sendRefusal } from "./exchange";

/** The HTTP server: where it listens, and whom it lets in. */

interface Address {
  readonly host: string;
  readonly port: number;
}

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const HIGHEST_PORT = 65_535;

/** `PORT`, `HOST:PORT` or `[IPv6]:PORT`. */
export function parseAddress(text: string): Address | undefined {
  const [, name, ipv6, port] = /^(?:(?:([\w.-]+)|\[([\da-f:.]+)\]):)?(\d{1,5})$/i.exec(text) ?? [];
  return port === undefined || Number(port) > HIGHEST_PORT
    ? undefined
    : { host: name ?? ipv6 ?? "127.0.0.1", port: Number(port) };
}

const inUrlForm = (host: string): string => (net.isIPv6(host) ? `[${host}]` : host);

function hostNameIn(url: string): string | undefined {
  return URL.canParse(url) && !url.includes("@") ? new URL(url).hostname : undefined;
}

/**
 * Guards against DNS rebinding and against other sites' pages. Ports are not compared, since a container or a
 * proxy maps them.
 */
function hostGuard(
  { host }: Address,
  extraHosts: readonly string[],
): (headers: { host?: string | undefined; origin?: string | undefined }) => boolean {
  const own = host === "0.0.0.0" || host === "::" ? [] : [host];
  const allowed = new Set(
    [...LOOPBACK_NAMES, ...own, ...extraHosts].map((name) =>
      hostNameIn(name.includes("://") ? name : `http://${inUrlForm(name)}`),
    ),
  );
  const isAllowed = (url: string): boolean => hostNameIn(url) !== undefined && allowed.has(hostNameIn(url));
  return (headers) =>
    isAllowed(`http://${headers.host ?? ""}`) && (headers.origin === undefined || isAllowed(headers.origin));
}

const TIMEOUTS = { requestTimeout: 30_000, connectionsCheckingInterval: 1000 };
/** Less than the ten seconds after which Docker kills. */
const GRACE_MS = 5000;

interface HttpOptions {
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
      return sendRefusal(response, 403, "This Host or Origin is not allowed. The server takes --allow-host NAME.");
    if (request.url?.split("?")[0] !== "/mcp") return sendRefusal(response, 404, "The MCP endpoint is /mcp.");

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
      return sendRefusal(response, 401, "Send a valid token as Authorization: Bearer.", {
        headers: { "www-authenticate": "Bearer" },
      });
    // A GET would hang open, waiting for messages that a stateless server never sends.
    if (request.method !== "POST") return sendRefusal(response, 405, "Use POST.", { headers: { allow: "POST" } });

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

/** Serves until SIGTERM or SIGINT, then lets the calls under way finish. Gives the reason if it cannot start. */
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
        sendRefusal(response, 500, "lore-mcp hit a bug; the details are on its stderr.", { code: INTERNAL_ERROR });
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
