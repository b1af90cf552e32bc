import * as z from "zod";
import { type Budget, LARGEST_BUDGET, SMALLEST_BUDGET } from "../answers/budget";
import type { Problem } from "../answers/problem";
import { LIMITS } from "../base/limits";
import type { Compare } from "../search/meaning/likeness";
import type { Workspace } from "../tree";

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
