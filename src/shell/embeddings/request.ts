import { LIMITS, megabytes } from "../../core/base/limits";
import { field, parseJson } from "../../core/base/structured";
import { readStream } from "../disk/read-file";
import { type Endpoint, EndpointFault } from "./endpoint";

/** One request to OpenAI's embeddings API. This is the only module that calls out over the network. */

/** The texts may be the cause: for one that is too long, OpenAI answers 400 and llama.cpp 500. */
export class TextFault extends EndpointFault {}

const MAY_BLAME_A_TEXT = [400, 413, 422, 500];
/** A reply's own words are never shown, since they may repeat the key or a document. */
const HINTS: Record<number, string> = {
  400: "; check LORE_MCP_EMBEDDINGS_MODEL",
  401: "; check LORE_MCP_EMBEDDINGS_KEY",
  403: "; check LORE_MCP_EMBEDDINGS_KEY",
  404: "; check LORE_MCP_EMBEDDINGS_MODEL, and that the URL ends as the API's base does, often in /v1",
  429: " (too many requests, or no quota left)",
};

function faultFor(status: number): EndpointFault {
  const hint = status >= 300 && status < 400 ? ", a redirect, which is not followed" : (HINTS[status] ?? "");
  return new (MAY_BLAME_A_TEXT.includes(status) ? TextFault : EndpointFault)(`answered with status ${status}${hint}`);
}

async function textIn(body: AsyncIterable<Uint8Array> | null): Promise<string> {
  const bytes = await readStream(body, LIMITS.embeddingsReplyBytes);
  if (bytes.length <= LIMITS.embeddingsReplyBytes) return bytes.toString();
  throw new EndpointFault(`sent a reply of more than ${megabytes(LIMITS.embeddingsReplyBytes)}`);
}

async function post(
  endpoint: Endpoint,
  texts: readonly string[],
  signal: AbortSignal,
  isRetry = false,
): Promise<string> {
  const { url, model, key } = endpoint;
  // Half of a surrogate pair makes llama.cpp refuse the request.
  const input = texts.map((text) => text.toWellFormed());
  try {
    const { ok, status, body } = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, input, encoding_format: "float" }),
      redirect: "manual",
      signal,
    });
    if (ok) return await textIn(body);
    await body?.cancel();
    throw faultFor(status);
  } catch (error) {
    if (error instanceof EndpointFault || signal.aborted) throw error;
    const code = field(field(error, "cause"), "code");
    // The server may have closed an idle connection while we were too busy to notice.
    if (!isRetry && (code === "UND_ERR_SOCKET" || code === "ECONNRESET" || code === "EPIPE"))
      return post(endpoint, texts, signal, true);
    if (code === "ECONNREFUSED") throw new EndpointFault("refused the connection (ECONNREFUSED)");
    throw new EndpointFault(`could not be reached${typeof code === "string" ? ` (${code})` : ""}`);
  }
}

function unitVectorOf(numbers: unknown): Float32Array {
  if (!Array.isArray(numbers) || !numbers.every((each): each is number => Number.isFinite(each)))
    throw new EndpointFault("sent a vector that is not a list of numbers");
  const length = Math.sqrt(numbers.reduce((total, each) => total + each * each, 0));
  if (length === 0) throw new EndpointFault("sent a vector of zeros");
  return Float32Array.from(numbers, (each) => each / length);
}

/** The vectors in the order of the texts, which a reply need not keep. */
export async function requestVectors(
  endpoint: Endpoint,
  texts: readonly string[],
  signal: AbortSignal,
): Promise<Float32Array[]> {
  const reply = parseJson(await post(endpoint, texts, signal));
  if (reply === undefined) throw new EndpointFault("sent a reply that is not JSON");
  const data = field(reply, "data");
  const items: unknown[] = Array.isArray(data) ? data : [];
  if (items.length !== texts.length)
    throw new EndpointFault(
      `sent too ${items.length < texts.length ? "few" : "many"} vectors: ${items.length} for ${texts.length} texts`,
    );
  const byIndex = new Map(items.map((item, place) => [field(item, "index") ?? place, field(item, "embedding")]));
  return texts.map((_, index) => unitVectorOf(byIndex.get(index)));
}
