import type http from "node:http";
import { INVALID_REQUEST } from "@modelcontextprotocol/server";
import { field, isRecord } from "../../core/base/structured";

/** Since revision 2026-07-28, an error that answers no known request has no `id`, and this code is not to be used. */
const RETIRED_CODE = -32000;

export function refuse(
  response: http.ServerResponse,
  status: number,
  message: string,
  { code = INVALID_REQUEST, headers }: { code?: number; headers?: http.OutgoingHttpHeaders } = {},
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify({ jsonrpc: "2.0", error: { code, message } }));
}

/** The SDK's own refusals have `id: null`, which its own client rejects, and the retired code. */
export async function withCurrentRefusal(response: Response): Promise<Response> {
  if (response.ok || !response.headers.get("content-type")?.includes("json")) return response;
  const body: unknown = await response.json();
  const error = field(body, "error");
  const current = isRecord(error) && error["code"] === RETIRED_CODE ? { ...error, code: INVALID_REQUEST } : error;
  return Response.json({ jsonrpc: "2.0", id: field(body, "id") ?? undefined, error: current }, response);
}
