import { isLoopback } from "../process/loopback";

/** Where texts are sent for their vectors. Only the environment can say, since a file may come with a cloned repo. */

export interface Endpoint {
  readonly url: URL;
  readonly model: string | undefined;
  readonly key: string | undefined;
  /** How long one call may wait in all. */
  readonly seconds: number;
}

/** A fault's message completes "The embeddings endpoint …", and repeats nothing of the environment or of a reply. */
export class EndpointFault extends Error {}

const [USUAL_SECONDS, MOST_SECONDS] = [20, 3600];

const variable = (name: string): string | undefined => process.env[`LORE_MCP_EMBEDDINGS_${name}`]?.trim() || undefined;

export const isMeaningOn = (): boolean => variable("URL") !== undefined;

function namedUrl(): URL | undefined {
  const written = variable("URL") ?? "";
  // With the host left out, as by an unset variable, the path's first name would be taken for it.
  return /^https?:\/\/[^/\\]/i.test(written) && URL.canParse(written) ? new URL(written) : undefined;
}

export function leavesTheMachine(): boolean {
  const url = namedUrl();
  return url !== undefined && !isLoopback(url.hostname.replace(/^\[|\]$/g, ""));
}

export function namedEndpoint(): Endpoint {
  const [url, key, seconds] = [namedUrl(), variable("KEY"), Number(variable("TIMEOUT") ?? USUAL_SECONDS)];
  const fault = (name: string, why: string): Error =>
    new EndpointFault(`is set up wrongly: LORE_MCP_EMBEDDINGS_${name} ${why}`);
  if (!url) throw fault("URL", "must be a URL that starts with http:// or https://");
  if (url.username || url.password) throw fault("URL", "holds a login; put a key in LORE_MCP_EMBEDDINGS_KEY");
  if (key && /[^ -~]/.test(key)) throw fault("KEY", "holds a character that no key has");
  if (!(seconds > 0 && seconds <= MOST_SECONDS)) throw fault("TIMEOUT", `must be seconds, up to ${MOST_SECONDS}`);
  url.pathname = `${url.pathname.replace(/\/$/, "").replace(/\/embeddings$/, "")}/embeddings`;
  return { url, model: variable("MODEL"), key, seconds };
}
