import {
  type GetPromptRequest,
  type GetPromptResult,
  type ListPromptsResult,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import { PROMPTS } from "../../core/tools/guidance/prompts";

export const listPrompts = (): ListPromptsResult => ({
  prompts: PROMPTS.map(({ name, title, description, argument }) => ({
    name,
    title,
    description,
    arguments: [{ ...argument, required: false }],
  })),
});

export function getPrompt(params: GetPromptRequest["params"]): GetPromptResult {
  const prompt = PROMPTS.find(({ name }) => name === params.name);
  if (!prompt)
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `The prompts are ${PROMPTS.map(({ name }) => name).join(" and ")}.`,
    );
  const text = prompt.text(params.arguments?.[prompt.argument.name]?.trim() || undefined);
  return { description: prompt.description, messages: [{ role: "user", content: { type: "text", text } }] };
}
