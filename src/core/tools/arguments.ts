import * as z from "zod";
import type { Problem } from "../answers/problem";
import { LIMITS } from "../base/limits";
import { field } from "../base/structured";
import { clip } from "../text/clipping";
import { maskSecrets } from "../text/secrets/secrets";
import type { CommonArguments, Tool } from "./tool";

/** A caller's own words, safe to send back. */
export const echo = (text: string, limit = 100): string =>
  clip(maskSecrets(text.slice(0, 2 * LIMITS.argumentChars)), limit);

const required = (schema: z.ZodType): z.ZodType =>
  schema instanceof z.ZodOptional ? (schema.unwrap() as z.ZodType) : schema;

const isListOfWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === "string");

/** Clients send `null`, `""` or `"null"` for an argument that is unset, numbers as strings, and arrays for lists. */
function asMeant(value: unknown, schema: z.ZodType, isSubject: boolean): unknown {
  const isOptional = schema instanceof z.ZodOptional && !isSubject;
  if (value === null || (isOptional && (value === "" || value === "null"))) return undefined;
  if (isListOfWords(value) && required(schema).description?.includes("comma-separated")) return value.join(", ");
  if (typeof value !== "string") return value;
  if (required(schema) instanceof z.ZodBoolean && /^(?:true|false)$/i.test(value)) return /^t/i.test(value);
  if (required(schema) instanceof z.ZodNumber && /^\s*-?\d{1,15}\s*$/.test(value)) return Number(value);
  return required(schema) instanceof z.ZodEnum ? value.trim().toLowerCase() : value;
}

function expectation(schema: z.ZodType): string {
  if (schema instanceof z.ZodEnum) return `one of ${schema.options.join(", ")}`;
  if (schema instanceof z.ZodBoolean) return "true or false";
  return schema instanceof z.ZodNumber
    ? "a positive whole number"
    : schema instanceof z.ZodString && schema.maxLength
      ? `text of at most ${schema.maxLength} characters`
      : "text";
}

export function parseArguments<Arguments extends CommonArguments>(
  tool: Tool<Arguments>,
  raw: unknown,
): { args: Arguments; warnings: string[] } | Problem {
  const schemas = new Map(Object.entries<z.ZodType>(tool.input.shape));
  const meant = Object.fromEntries(
    [...schemas].map(([name, schema]) => [
      name,
      asMeant(field(raw, name), schema, tool.subjects?.includes(name) === true),
    ]),
  );
  const parsed = tool.input.safeParse(meant);
  if (!parsed.success) {
    const argument = String(parsed.error.issues[0]?.path[0]);
    const wanted = expectation(required(schemas.get(argument) ?? z.string()));
    const fault = meant[argument] === undefined ? `is missing; it takes ${wanted}` : `must be ${wanted}`;
    return {
      error: "INVALID_ARGUMENT",
      message: `${argument} ${fault}. Call ${tool.name} again as in the example.`,
      argument,
    };
  }
  const args = parsed.data as Arguments;
  const unknown = Object.keys(typeof raw === "object" ? (raw ?? {}) : {}).filter((name) => !schemas.has(name));
  const warnings =
    unknown.length > 0
      ? [`Ignored ${echo(unknown.join(", "))}: ${tool.name} takes ${[...schemas.keys()].join(", ")}.`]
      : [];
  return tool.check?.(args) ?? { args, warnings };
}
