import type http from "node:http";
import { PARSE_ERROR } from "@modelcontextprotocol/server";
import { parseJson } from "../../core/base/structured";
import { refuse } from "./refusal";

const MOST_BODY_BYTES = 256 * 1024;
const MOST_CALLS = 64;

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
  const message = parseJson(new TextDecoder().decode(Buffer.concat(chunks)));
  if (message === undefined) refuse(response, 400, "The request body is not JSON.", { code: PARSE_ERROR });
  return message;
}

/** Counts the calls under way for each caller apart, so that none can shut out another. */
export class Admission {
  readonly #calls = new Map<string, number>();

  /** The request's message, or undefined once a refusal has been sent. A call counts from before its body is read. */
  async admit(caller: string, request: http.IncomingMessage, response: http.ServerResponse): Promise<unknown> {
    if (!this.#take(caller, 1, response)) return undefined;
    const message = await readMessage(request, response);
    if (!Array.isArray(message) || message.length === 0) return message;
    if (message.length > MOST_CALLS)
      return refuse(response, 413, `A batch holds at most ${MOST_CALLS} calls. Split it.`);
    return this.#take(caller, message.length - 1, response) ? message : undefined;
  }

  #take(caller: string, count: number, response: http.ServerResponse): boolean {
    const calls = (): number => this.#calls.get(caller) ?? 0;
    // It would never give its places back.
    if (response.closed) return false;
    if (calls() + count > MOST_CALLS) {
      refuse(response, 429, `More than ${MOST_CALLS} calls are under way. Try again in a second.`, {
        headers: { "retry-after": "1" },
      });
      return false;
    }
    this.#calls.set(caller, calls() + count);
    response.once("close", () => this.#calls.set(caller, calls() - count));
    return true;
  }
}
