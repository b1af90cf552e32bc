import {
  type CallToolRequest,
  type CallToolResult,
  type ListToolsResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerNotification,
} from "@modelcontextprotocol/server";
import { invalid, isProblem } from "../../core/base/problem";
import { budgetFor, failure, type ToolResponse } from "../../core/tools/respond";
import { echo, inputSchemaOf, type Tool } from "../../core/tools/tool";
import { TOOLS } from "../../core/tools/tools";
import { callTool, type Session } from "../calls";
import { leavesTheMachine } from "../embeddings/endpoint";

const PROGRESS_EVERY_MS = 100;
// Codex asks for approval of a tool that lacks these, and refuses it when nobody is there to ask.
const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

/** There is no output schema and no structured content: clients disagree on both, and all read one text block. */
export const listTools = (): ListToolsResult => ({
  tools: TOOLS.map((tool) => ({
    name: tool.name,
    title: tool.title,
    description: tool.description,
    inputSchema: inputSchemaOf(tool),
    annotations: tool.ranksByMeaning && leavesTheMachine() ? { ...READ_ONLY, openWorldHint: true } : READ_ONLY,
  })),
});

function toolNamed(name: unknown): Tool {
  const tool = TOOLS.find((each) => each.name === name);
  if (tool) return tool;
  const fault = typeof name === "string" ? `No tool is named "${echo(name)}"` : "The call names no tool";
  const names = TOOLS.map((each) => each.name).join(", ");
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${fault}. The tools are ${names}.`);
}

const resultOf = (response: ToolResponse): CallToolResult => ({
  content: [{ type: "text", text: JSON.stringify(response) }],
  ...(isProblem(response) && { isError: true }),
});

/** The answer to a call whose `arguments` is a list, a text or the like. */
export function refuseArguments(name: unknown, { clientCap }: Session): CallToolResult {
  const tool = toolNamed(name);
  const message = `arguments must be an object, such as ${JSON.stringify(tool.example)}. Call ${tool.name} again.`;
  const problem = invalid("arguments", message);
  return resultOf(failure(tool, problem, budgetFor(tool, undefined, clientCap)));
}

export async function runTool(
  params: CallToolRequest["params"],
  session: Session,
  notify: (notification: ServerNotification) => Promise<void>,
): Promise<CallToolResult> {
  const tool = toolNamed(params.name);
  const progressToken = params._meta?.progressToken;
  let reportedAt = -Infinity;
  const onProgress = (progress: number, message: string): void => {
    if (progressToken === undefined || performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    // A client that has gone away needs no progress.
    notify({ method: "notifications/progress", params: { progressToken, progress, message } }).catch(() => undefined);
  };
  const { response } = await callTool(tool, params.arguments, { ...session, onProgress });
  return resultOf(response);
}
