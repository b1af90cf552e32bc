import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type RequestMethod,
  type ServerContext,
} from "@modelcontextprotocol/server";
import manifest from "../../../package.json";
import { INTERNAL_ERROR } from "../../core/base/problem";
import type { Budget } from "../../core/present/budget";
import { SERVER_INSTRUCTIONS } from "../../core/tools/guidance";
import type { Session } from "../calls";
import { logBug } from "../process/log";

/** The MCP server, for any transport. `initialize` waits for this file, so it takes only fixed texts from the core. */

/** Clients that cut a long result, by the name that they give. Each cap leaves a margin. */
const RESULT_CAPS: readonly { readonly name: RegExp; readonly cap: Budget }[] = [
  // Saves anything over 50,000 characters to a file, and refuses over 25,000 tokens.
  { name: /^claude[- ]code/i, cap: { chars: 48_000, bytes: 64_000 } },
  // Cuts the middle out at 40 KB, after escaping our JSON once more.
  { name: /^codex/i, cap: { chars: 36_000, bytes: 36_000 } },
  // Loses a line of over 51,200 bytes whole.
  { name: /^opencode/i, cap: { chars: 50_000, bytes: 50_000 } },
  // Cuts at 40,000 characters.
  { name: /^gemini-cli/i, cap: { chars: 38_000 } },
  // Saves anything over 20 KB to a file.
  { name: /^copilot-cli/i, cap: { chars: 20_000, bytes: 20_000 } },
  // Cuts at 8,000 characters of the whole result, pretty-printed, with our JSON escaped once more.
  { name: /\bcline\b/i, cap: { chars: 6000 } },
  // Saves anything over 8,192 characters to a file.
  { name: /^(?:Visual Studio Code|Code - OSS)/i, cap: { chars: 7500 } },
];

/** Over HTTP, only a client of revision 2026-07-28 or later gives its name with a call. */
const MOST_CHARS_OVER_HTTP = 38_000;

function resultCapOf(clientName: string, isOverHttp: boolean): Budget | undefined {
  const cap = RESULT_CAPS.find(({ name }) => name.test(clientName))?.cap;
  return isOverHttp ? { ...cap, chars: Math.min(cap?.chars ?? Infinity, MOST_CHARS_OVER_HTTP) } : cap;
}

const FAILED_VALIDATION = /^Invalid (?:params for|tools\/call request)/;

/** The SDK would send its validator's text, and the message of any exception, to the caller. */
async function withSafeErrors<Result>(
  answer: Promise<Result>,
  method: string,
  example: object,
  { mcpReq }: ServerContext,
): Promise<Result> {
  try {
    return await answer;
  } catch (error) {
    mcpReq.signal.throwIfAborted();
    if (error instanceof ProtocolError)
      throw FAILED_VALIDATION.test(error.message)
        ? new ProtocolError(error.code, `${method} takes params such as ${JSON.stringify(example)}.`)
        : error;
    logBug(error);
    throw new ProtocolError(ProtocolErrorCode.InternalError, INTERNAL_ERROR.message);
  }
}

// Loaded on first use, so that the reply to `initialize` waits for none of them.
const tools = (): Promise<typeof import("./tool-handlers")> => import("./tool-handlers");
const resources = (): Promise<typeof import("./resource-handlers")> => import("./resource-handlers");
const prompts = (): Promise<typeof import("./prompt-handlers")> => import("./prompt-handlers");

const DOCUMENTS = {
  uriTemplate: "lore://{repo}/{+path}",
  name: "document",
  description: "A document, by its repo_name and source_file",
};

const EXAMPLE_PARAMS: Partial<Record<RequestMethod, object>> = {
  "tools/list": {},
  "tools/call": { name: "resolve_concern", arguments: { concern: "rate limiting" } },
  "resources/templates/list": {},
  "resources/list": {},
  "resources/read": { uri: "lore://billing/docs/adr/0001-ledger.md" },
  "completion/complete": {
    ref: { type: "ref/resource", uri: DOCUMENTS.uriTemplate },
    argument: { name: "repo", value: "" },
  },
  "prompts/list": {},
  "prompts/get": { name: "check_plan" },
};

/** These lists never give a cursor, so none that comes back is theirs. */
const ONE_PAGE_LISTS = ["tools/list", "resources/templates/list", "prompts/list"] as const;

/** The handlers are set directly: `registerTool` would answer bad arguments with the SDK's text, not our JSON. */
export function createServer(base: Session): McpServer {
  const mcp = new McpServer({ name: "lore-mcp", version: manifest.version }, { instructions: SERVER_INSTRUCTIONS });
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
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [DOCUMENTS] }));
  server.setRequestHandler("resources/list", async ({ params }, context) =>
    (await resources()).listResources(params?.cursor || undefined, session(context)),
  );
  server.setRequestHandler("resources/read", async ({ params }, context) =>
    (await resources()).readResource(params.uri, session(context)),
  );
  server.setRequestHandler("completion/complete", async ({ params }, context) => {
    if (params.ref.type === "ref/prompt") return (await prompts()).completePrompt(params.ref.name);
    if (params.ref.uri === DOCUMENTS.uriTemplate) return (await resources()).completeUri(params, session(context));
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `The only resource template is ${DOCUMENTS.uriTemplate}.`);
  });
  server.setRequestHandler("prompts/list", async () => (await prompts()).listPrompts());
  server.setRequestHandler("prompts/get", async ({ params }) => (await prompts()).getPrompt(params));

  for (const [method, example] of Object.entries(EXAMPLE_PARAMS))
    server.use(method, (request, context, next) => withSafeErrors(next(request, context), method, example, context));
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
