import {
  type CompleteResult,
  type GetPromptRequest,
  type GetPromptResult,
  type ListPromptsResult,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import { PROMPTS } from "../../core/tools/guidance";

export const listPrompts = (): ListPromptsResult => ({
  prompts: PROMPTS.map(({ name, title, description, argument }) => ({
    name,
    title,
    description,
    arguments: [{ ...argument, required: false }],
  })),
});

function promptNamed(name: string): (typeof PROMPTS)[number] {
  const prompt = PROMPTS.find((each) => each.name === name);
  if (prompt) return prompt;
  const names = PROMPTS.map((each) => each.name).join(" and ");
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, `The prompts are ${names}.`);
}

/** A prompt's argument is free text, so there is nothing to offer. */
export function completePrompt(name: string): CompleteResult {
  promptNamed(name);
  return { completion: { values: [], total: 0, hasMore: false } };
}

export function getPrompt(params: GetPromptRequest["params"]): GetPromptResult {
  const prompt = promptNamed(params.name);
  const text = prompt.text(params.arguments?.[prompt.argument.name]?.trim() || undefined);
  return { description: prompt.description, messages: [{ role: "user", content: { type: "text", text } }] };
}
