import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type RequestMethod,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { SERVER_INSTRUCTIONS } from "../../core/tools/guidance";
import type { Session } from "../calls/session";
import { VERSION } from "../process/version";
import { inOwnWords } from "./own-words";
import { resultCapOf } from "./result-caps";

// Loaded on first use, so that the reply to `initialize` waits for none of them.
const tools = (): Promise<typeof import("./tool-handlers")> => import("./tool-handlers");
const resources = (): Promise<typeof import("./resource-handlers")> => import("./resource-handlers");
const prompts = (): Promise<typeof import("./prompt-handlers")> => import("./prompt-handlers");

const EXAMPLE_PARAMS: Partial<Record<RequestMethod, object>> = {
  "tools/list": {},
  "tools/call": { name: "resolve_concern", arguments: { concern: "rate limiting" } },
  "resources/templates/list": {},
  "resources/list": {},
  "resources/read": { uri: "lore://billing/docs/adr/0001-ledger.md" },
  "completion/complete": {
    ref: { type: "ref/resource", uri: "lore://{repo}/{+path}" },
    argument: { name: "repo", value: "" },
  },
  "prompts/list": {},
  "prompts/get": { name: "check_plan" },
};

/** These lists never give a cursor, so none that comes back is theirs. */
const ONE_PAGE_LISTS = ["tools/list", "resources/templates/list", "prompts/list"] as const;

/** The handlers are set directly: `registerTool` would answer bad arguments with the SDK's text, not our JSON. */
export function createServer(base: Session): McpServer {
  const mcp = new McpServer({ name: "lore-mcp", version: VERSION }, { instructions: SERVER_INSTRUCTIONS });
  const { server } = mcp;
  const session = ({ mcpReq }: ServerContext): Session => {
    const envelope: { [CLIENT_INFO_META_KEY]?: Implementation } | undefined = mcpReq.envelope;
    // Before 2026-07-28, a client names itself only at `initialize`.
    const client = envelope?.[CLIENT_INFO_META_KEY] ?? server.getClientVersion();
    return { ...base, signal: mcpReq.signal, clientCap: resultCapOf(client?.name ?? "", base.remote !== undefined) };
  };

  server.registerCapabilities({ tools: {}, resources: {}, prompts: {}, completions: {} });
  server.setRequestHandler("tools/list", async () => (await tools()).listTools());
  server.setRequestHandler("tools/call", async ({ params }, context) =>
    (await tools()).runTool(params, session(context), context.mcpReq.notify),
  );
  server.setRequestHandler("resources/templates/list", async () => (await resources()).listTemplates());
  server.setRequestHandler("resources/list", async ({ params }, context) =>
    (await resources()).listResources(params?.cursor || undefined, session(context)),
  );
  server.setRequestHandler("resources/read", async ({ params }, context) =>
    (await resources()).readResource(params.uri, session(context)),
  );
  server.setRequestHandler("completion/complete", async ({ params }, context) =>
    params.ref.type === "ref/prompt"
      ? (await prompts()).completePrompt(params.ref.name)
      : (await resources()).completeUri(params.ref.uri, params, session(context)),
  );
  server.setRequestHandler("prompts/list", async () => (await prompts()).listPrompts());
  server.setRequestHandler("prompts/get", async ({ params }) => (await prompts()).getPrompt(params));

  for (const [method, example] of Object.entries(EXAMPLE_PARAMS))
    server.use(method, (request, context, next) => inOwnWords(next(request, context), method, example, context));
  for (const method of ONE_PAGE_LISTS)
    server.use(method, (request, context, next) => {
      if (!request.params?.cursor) return next(request, context);
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${method} has only one page. Leave cursor out.`);
    });
  // The SDK would refuse these before the tool could.
  server.use("tools/call", async (request, context, next) => {
    const { name, arguments: args } = request.params ?? {};
    if (typeof args === "object" && !Array.isArray(args))
      return next({ ...request, params: { ...request.params, arguments: args ?? {} } }, context);
    return args === undefined ? next(request, context) : (await tools()).refuseArguments(name, session(context));
  });
  return mcp;
}
