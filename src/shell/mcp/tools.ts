import {
  type CallToolRequest,
  type CallToolResult,
  ErrorCode,
  type ListToolsResult,
  McpError,
  type ServerNotification,
} from "@modelcontextprotocol/sdk/types.js";
import { isProblem } from "../../core/answers/problem";
import { echo } from "../../core/tools/arguments";
import { inputSchemaOf } from "../../core/tools/tool";
import { TOOLS } from "../../core/tools/tools";
import { callTool } from "../calls/call-tool";
import type { Session } from "../calls/session";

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
    annotations: READ_ONLY,
  })),
});

export async function runTool(
  params: CallToolRequest["params"],
  session: Session,
  notify: (notification: ServerNotification) => Promise<void>,
): Promise<CallToolResult> {
  const tool = TOOLS.find(({ name }) => name === params.name);
  if (!tool)
    throw new McpError(
      ErrorCode.InvalidParams,
      `No tool is named "${echo(params.name)}". The tools are ${TOOLS.map(({ name }) => name).join(", ")}.`,
    );

  const progressToken = params._meta?.progressToken;
  let reportedAt = -Infinity;
  const onProgress = (progress: number, message: string): void => {
    if (progressToken === undefined || performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    // A client that has gone away needs no progress.
    notify({ method: "notifications/progress", params: { progressToken, progress, message } }).catch(() => undefined);
  };
  const { response } = await callTool(tool, params.arguments, { ...session, onProgress });
  return { content: [{ type: "text", text: JSON.stringify(response) }], ...(isProblem(response) && { isError: true }) };
}
