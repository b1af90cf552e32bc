import * as z from "zod";
import { LIMITS } from "../../core/base/limits";
import { STORE_FORMATS } from "../../core/document/layout/placement";

const globs = z.array(z.string().min(1).max(LIMITS.argumentChars)).max(LIMITS.includeGlobs).optional();

const entryKeys = z.object({
  "repo-name": z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe("The name that tools know it by; default the repo folder's name"),
  "repo-path": z
    .string()
    .min(1)
    .optional()
    .describe(
      "The repo, for its docs and the usual places at its top: absolute, relative to this file, under ~/, or a glob",
    ),
  "doc-path": z.string().min(1).optional().describe("In place of repo-path: the docs folder, in the same forms"),
  include: globs.describe("Globs from the repo root, for places that lie deeper"),
  conventions: globs.describe("Globs from the repo root, for documents that state the team's standing rules"),
  exclude: z
    .array(z.string())
    // A list of only negated globs would mean "all but these", which no reading of each glob alone can give.
    .refine((globs) => globs.length === 0 || !globs.every((glob) => /^\s*!(?!\()/.test(glob)))
    .optional()
    .describe("Globs of files to leave out, from the repo root or the docs folder"),
  format: z.enum(STORE_FORMATS).optional().describe("Makes this entry a memory store"),
  "trust-level": z.int().min(0).optional().describe("Mindvault only: the highest privacy_level to show; default 0"),
  git: z.boolean().optional().describe("false: start no git, and read the files as they lie; default true"),
  url: z
    .string()
    // It is shown in a command to run, where an option, a transport helper or an expansion would run something else.
    .regex(/^(?!-|[\w+.-]+::)[ !#%-_a-~]+$/)
    .max(LIMITS.argumentChars)
    .optional()
    .describe("Where the repo is cloned from, so that a warning can say how to get it"),
});

export const entrySchema = entryKeys
  .refine((entry) => entry["doc-path"] ?? entry["repo-path"], { path: ["doc-path"] })
  .meta({ anyOf: [{ required: ["repo-path"] }, { required: ["doc-path"] }] });

export const synonymGroupSchema = z.array(z.string().max(100)).min(2).max(50);

// Strict, because a misspelt "repos" would otherwise give a token every repo.
export const tokenSchema = z.strictObject({
  name: z.string().min(1).describe("Shown in messages, in place of the secret"),
  env: z.string().min(1).describe("The environment variable that holds the secret"),
  repos: z.array(z.string()).optional().describe("The repos that it may see; default all"),
});

export const objectFormSchema = z.object({
  $schema: z.string().optional(),
  repos: z.array(entrySchema),
  synonyms: z.array(synonymGroupSchema).optional().describe("Groups of terms that mean the same in this team"),
  tokens: z.array(tokenSchema).optional().describe("Bearer tokens for serve --http"),
});

export const configSchema = z.union([z.array(entrySchema), objectFormSchema]).meta({ title: "lore-mcp config" });

export type Entry = z.infer<typeof entrySchema>;
export type BearerToken = z.infer<typeof tokenSchema>;
