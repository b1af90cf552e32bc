import type http from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import {
  createMcpHandler,
  INVALID_REQUEST,
  isLegacyRequest,
  PARSE_ERROR,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { field, isObject, parseJson } from "../../core/base/structured";
import type { Session } from "../calls";
import { readStream } from "../disk/read-file";
import { createServer } from "../mcp/server";
import { logBug } from "../process/log";

/** One HTTP request that has been let in: its limits, its answer, and the form of a refusal. */

/** Since revision 2026-07-28, an error that answers no known request has no `id`, and this code is not to be used. */
const RETIRED_CODE = -32000;

export function sendRefusal(
  response: http.ServerResponse,
  status: number,
  message: string,
  { code = INVALID_REQUEST, headers }: { code?: number; headers?: http.OutgoingHttpHeaders } = {},
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify({ jsonrpc: "2.0", error: { code, message } }));
}

/** The SDK's own refusals have `id: null`, which its own client rejects, and the retired code. */
async function withCurrentRefusal(response: Response): Promise<Response> {
  if (response.ok || !response.headers.get("content-type")?.includes("json")) return response;
  const body: unknown = await response.json();
  const error = field(body, "error");
  const current = isObject(error) && error["code"] === RETIRED_CODE ? { ...error, code: INVALID_REQUEST } : error;
  return Response.json({ jsonrpc: "2.0", id: field(body, "id") ?? undefined, error: current }, response);
}

const MOST_BODY_BYTES = 256 * 1024;
const MOST_CALLS = 64;

/** The body as JSON, or undefined once a refusal has been sent. */
async function readMessage(request: http.IncomingMessage, response: http.ServerResponse): Promise<unknown> {
  const body = await readStream(request.iterator({ destroyOnReturn: false }), MOST_BODY_BYTES);
  if (body.length > MOST_BODY_BYTES) {
    // The rest is thrown away rather than cut off, or the client would see a reset in place of the refusal.
    request.resume();
    return sendRefusal(response, 413, `The request body is larger than the limit of ${MOST_BODY_BYTES} bytes.`);
  }
  const message = parseJson(new TextDecoder().decode(body));
  if (message === undefined) sendRefusal(response, 400, "The request body is not JSON.", { code: PARSE_ERROR });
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
      return sendRefusal(response, 413, `A batch holds at most ${MOST_CALLS} calls. Split it.`);
    return this.#take(caller, message.length - 1, response) ? message : undefined;
  }

  #take(caller: string, count: number, response: http.ServerResponse): boolean {
    const calls = (): number => this.#calls.get(caller) ?? 0;
    // A closed response would never give its places back.
    if (response.closed) return false;
    if (calls() + count > MOST_CALLS) {
      sendRefusal(response, 429, `More than ${MOST_CALLS} calls are under way. Try again in a second.`, {
        headers: { "retry-after": "1" },
      });
      return false;
    }
    this.#calls.set(caller, calls() + count);
    response.once("close", () => this.#calls.set(caller, calls() - count));
    return true;
  }
}

/** The SDK's own fallback answers with an event stream, where scripts expect plain JSON. */
async function answerOlderRevision(request: Request, parsedBody: unknown, session: Session): Promise<Response> {
  const mcp = createServer(session);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  request.signal.addEventListener("abort", () => void mcp.close());
  await mcp.connect(transport);
  return transport.handleRequest(request, { parsedBody });
}

/** Answers one request with a server of its own, which sees only what the session may. */
export function exchange(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  parsedBody: unknown,
  session: Session,
): Promise<void> {
  const answer = async (webRequest: Request): Promise<Response> =>
    (await isLegacyRequest(webRequest, parsedBody))
      ? answerOlderRevision(webRequest, parsedBody, session)
      : createMcpHandler(() => createServer(session), { legacy: "reject" }).fetch(webRequest, { parsedBody });
  const fetch = (webRequest: Request): Promise<Response> => answer(webRequest).then(withCurrentRefusal);
  return toNodeHandler({ fetch }, { onerror: logBug })(request, response, parsedBody);
}
