import { once } from "node:events";
import http from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { conceptsIn } from "../core/concepts";

/** An embeddings server on loopback, and the variables that name it. */

export const KEY = "key-0123456789";

export const set = (variables: Record<string, string>) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(`LORE_MCP_EMBEDDINGS_${name}`, value);
  onTestFinished(() => void vi.unstubAllEnvs());
};

export const listOf = (vectors) => ({ data: vectors.map((embedding, index) => ({ index, embedding })).reverse() });
export const sound = (input: string[]) => listOf(input.map(conceptsIn));

/** `reply` gives a status, a body, or nothing, which leaves the request to it. */
export async function standIn(reply: (input: string[], response: http.ServerResponse) => unknown = sound) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, authorization: request.headers.authorization, ...body });
    const given = reply(body.input, response);
    if (typeof given === "number") response.writeHead(given, { location: "/moved" }).end(`Bad key ${KEY}`);
    else if (given) response.end(typeof given === "string" ? given : JSON.stringify(given));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  set({ URL: url });
  return { url, requests, stop, sent: () => requests.splice(0).flatMap(({ input }) => input) };
}
