import net from "node:net";

export interface Address {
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

export const inUrlForm = (host: string): string => (net.isIPv6(host) ? `[${host}]` : host);

function hostNameIn(url: string): string | undefined {
  return URL.canParse(url) && !url.includes("@") ? new URL(url).hostname : undefined;
}

/**
 * Guards against DNS rebinding and against other sites' pages. Ports are not compared, since a container or a
 * proxy maps them.
 */
export function hostGuard(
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
