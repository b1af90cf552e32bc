import type http from "node:http";

/** JSON-RPC leaves this code to the server. */
const SERVER_ERROR = -32000;

export function refuse(
  response: http.ServerResponse,
  status: number,
  message: string,
  { code = SERVER_ERROR, headers }: { code?: number; headers?: http.OutgoingHttpHeaders } = {},
): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code, message } }));
}
