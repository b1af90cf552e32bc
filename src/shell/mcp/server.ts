import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as protocol from "@modelcontextprotocol/sdk/types.js";
import { SERVER_INSTRUCTIONS } from "../../core/tools/guidance/instructions";
import type { Session } from "../calls/session";
import { VERSION } from "../process/version";
import { resultCapOf } from "./result-caps";

// Loaded on first use, so that the reply to `initialize` waits for none of them.
const tools = (): Promise<typeof import("./tools")> => import("./tools");
const resources = (): Promise<typeof import("./resources")> => import("./resources");
const prompts = (): Promise<typeof import("./prompts")> => import("./prompts");

/** The handlers are set directly: `registerTool` would answer bad arguments with the SDK's text, not our JSON. */
export function createServer(base: Session): McpServer {
  const mcp = new McpServer({ name: "lore-mcp", version: VERSION }, { instructions: SERVER_INSTRUCTIONS });
  const { server } = mcp;
  const session = (signal: AbortSignal): Session => ({
    ...base,
    signal,
    clientCap: base.clientCap ?? resultCapOf(server.getClientVersion()?.name),
  });

  server.registerCapabilities({ tools: {}, resources: {}, prompts: {}, completions: {} });
  server.setRequestHandler(protocol.ListToolsRequestSchema, async () => (await tools()).listTools());
  server.setRequestHandler(protocol.CallToolRequestSchema, async ({ params }, { signal, sendNotification }) =>
    (await tools()).runTool(params, session(signal), sendNotification),
  );
  server.setRequestHandler(protocol.ListResourceTemplatesRequestSchema, async () =>
    (await resources()).listTemplates(),
  );
  server.setRequestHandler(protocol.ListResourcesRequestSchema, async ({ params }, { signal }) =>
    (await resources()).listResources(params?.cursor, session(signal)),
  );
  server.setRequestHandler(protocol.ReadResourceRequestSchema, async ({ params }, { signal }) =>
    (await resources()).readResource(params.uri, session(signal)),
  );
  server.setRequestHandler(protocol.CompleteRequestSchema, async ({ params }, { signal }) =>
    (await resources()).complete(params, session(signal)),
  );
  server.setRequestHandler(protocol.ListPromptsRequestSchema, async () => (await prompts()).listPrompts());
  server.setRequestHandler(protocol.GetPromptRequestSchema, async ({ params }) => (await prompts()).getPrompt(params));
  return mcp;
}
