import * as z from "zod";
import { LIMITS } from "../base/limits";
import { invalid, type Problem } from "../base/problem";
import { clip } from "../base/strings";
import { field } from "../base/structured";
import { maskSecrets } from "../document/text/secrets";
import type { Workspace } from "../document/tree";
import { type Budget, LARGEST_BUDGET, SMALLEST_BUDGET } from "../present/budget";
import type { Compare } from "../search/meaning/vectors";

export interface Call {
  readonly workspace: Workspace;
  readonly budget: Budget;
  /** What went wrong on the way here, already bounded. They lead the response's own warnings. */
  readonly warnings: readonly string[];
  /** Given only where ranking by meaning is on. */
  readonly compare?: Compare | undefined;
}

export interface Answer {
  readonly warnings?: readonly string[] | undefined;
}

export interface CommonArguments {
  readonly repo_name?: string | undefined;
  readonly max_chars?: number | undefined;
}

/** One definition serves the MCP server, the command line and the reference. */
export interface Tool<Arguments extends CommonArguments = CommonArguments, Body extends Answer = Answer> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly input: z.ZodObject & z.ZodType<Arguments>;
  /** Arguments of which a call needs one. An empty one is then not taken for unset, but left to `check`. */
  readonly subjects?: readonly string[];
  readonly example: Arguments;
  readonly defaultBudget: number;
  /** "one" reads the named repo alone, or the current one for an unknown name; "all" takes the name as a filter. */
  readonly reads: "one" | "all";
  /** Then no other repo's records can change its answer, and they are not read. */
  readonly showsNoStatus?: true;
  /** Then `run` uses `compare`, and the texts that it compares are sent to the embeddings endpoint, if one is named. */
  readonly ranksByMeaning?: true;
  /** Does the slow part of `run` in steps, naming a repo after each, so that its caller can breathe in between. */
  prepare?(workspace: Workspace, args: Arguments): Iterable<string>;
  /** A problem that can be told from the arguments, before any file is read. */
  check?(args: Arguments): Problem | undefined;
  run(call: Call, args: Arguments): Body | Problem;
  /** For a tool that never fails: the answer that carries a problem as a warning. */
  recover?(warnings: readonly string[]): Body;
}

export const text = (description: string): z.ZodString => z.string().max(LIMITS.argumentChars).describe(description);

// Some clients strip bounds and defaults from a schema, so the descriptions carry them.
export const pagingArguments = (
  defaultBudget: number,
): { cursor: z.ZodOptional<z.ZodString>; max_chars: z.ZodOptional<z.ZodInt> } => ({
  cursor: text("next_cursor of the previous page, with the other arguments unchanged").optional(),
  max_chars: z
    .int()
    .optional()
    .describe(`Most characters in the response, ${SMALLEST_BUDGET} to ${LARGEST_BUDGET}; default ${defaultBudget}`),
});

export const inputSchemaOf = ({ input }: Tool): { type: "object" } & Record<string, unknown> => {
  const withoutSafeIntegerBounds = ({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void => {
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    delete jsonSchema.maxLength;
  };
  const { properties, required } = z.toJSONSchema(input, { io: "input", override: withoutSafeIntegerBounds });
  return { type: "object", properties, ...(required && { required }) };
};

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
    return invalid(argument, `${argument} ${fault}. Call ${tool.name} again as in the example.`);
  }
  const args = parsed.data as Arguments;
  const unknown = Object.keys(typeof raw === "object" ? (raw ?? {}) : {}).filter((name) => !schemas.has(name));
  const warnings =
    unknown.length > 0
      ? [`Ignored ${echo(unknown.join(", "))}: ${tool.name} takes ${[...schemas.keys()].join(", ")}.`]
      : [];
  return tool.check?.(args) ?? { args, warnings };
}

/** The `retrieved_at` of `resolve_concern`. */
export const LIVE = "live (no cache)";
