import type http from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { Session } from "../calls/session";
import { createServer } from "../mcp/server";
import { logBug } from "../process/log";
import { withCurrentRefusal } from "./refusal";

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
