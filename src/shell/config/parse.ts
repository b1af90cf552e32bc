import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import type * as z from "zod";
import type { Problem } from "../../core/answers/problem";
import { LIMITS } from "../../core/base/limits";
import { clip } from "../../core/text/clipping";
import { statOf } from "../disk/path-probes";
import { readBytes } from "../disk/read-file";
import { exactText, NOT_TEXT } from "./exact-text";
import { type Entry, entrySchema, objectFormSchema, synonymGroupSchema, type TokenEntry, tokenSchema } from "./schema";

export interface Config {
  readonly entries: readonly Entry[];
  readonly synonyms: readonly (readonly string[])[];
  /** A string says why they cannot be used. Skipping a bad one could leave a server open. */
  readonly tokens: readonly TokenEntry[] | string;
  readonly warnings: readonly string[];
}

function configError(path: string, fault: string, text = "", offset = 0): Problem {
  const lines = text.slice(0, offset).split("\n");
  const [line, column] = [lines.length, (lines.at(-1)?.length ?? 0) + 1];
  const where = text === "" ? "" : ` at line ${line}, column ${column}`;
  return {
    error: "CONFIG_ERROR",
    message: `The config ${path} ${fault}${where}. Fix it and call again; no restart is needed.`,
    path,
    line,
    column,
  };
}

function faultOf({ issues: [issue] }: z.ZodError, value: unknown): string {
  const key = issue?.path[0];
  if (key === undefined || typeof key === "number")
    return issue?.code === "unrecognized_keys" ? `it has the unknown key "${issue.keys[0]}"` : "it has the wrong shape";
  return `"${String(key)}" is ${typeof value === "object" && value !== null && key in value ? "not valid" : "missing"}`;
}

const unknownKeys = (node: Node | undefined, known: object): string[] =>
  node?.type === "object"
    ? (node.children ?? [])
        .map((property) => String(property.children?.[0]?.value))
        .filter((key) => !Object.hasOwn(known, key))
    : [];

function interpret(root: Node, repos: Node): Config {
  const warnings = unknownKeys(root, objectFormSchema.shape).map(
    (key) => `Config: ignored the unknown key "${clip(key)}".`,
  );
  const validItems = <Item>(list: Node | undefined, noun: string, schema: z.ZodType<Item>): Item[] =>
    (list?.type === "array" ? (list.children ?? []) : list ? [list] : []).flatMap((node, index) => {
      const value: unknown = getNodeValue(node);
      const parsed = schema.safeParse(value);
      if (!parsed.success) warnings.push(`Config: skipped ${noun} ${index + 1}, as ${faultOf(parsed.error, value)}.`);
      return parsed.success ? [parsed.data] : [];
    });

  const entries = validItems(repos, "entry", entrySchema);
  for (const [index, node] of (repos.children ?? []).entries()) {
    warnings.push(
      ...unknownKeys(node, entrySchema.shape).map(
        (key) => `Config: ignored the unknown key "${clip(key)}" in entry ${index + 1}.`,
      ),
    );
  }
  const synonyms = validItems(findNodeAtLocation(root, ["synonyms"]), "synonym group", synonymGroupSchema);
  const earlier = warnings.length;
  const tokens = validItems(findNodeAtLocation(root, ["tokens"]), "token", tokenSchema);
  return { entries, synonyms, tokens: warnings[earlier] ?? tokens, warnings };
}

function parseConfig(path: string, text: string): Config | Problem {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first || !root) {
    const words = printParseErrorCode(first?.error ?? 4)
      .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
      .toLowerCase();
    const hint = /escape|unicode/.test(words) ? "; write paths with /" : "";
    return configError(path, `is not valid JSON (${words}${hint})`, text, first?.offset);
  }
  const repos = root.type === "array" ? root : findNodeAtLocation(root, ["repos"]);
  if (repos?.type !== "array")
    return configError(
      path,
      'must be an array of entries, or an object with a "repos" array',
      text,
      (repos ?? root).offset,
    );
  return interpret(root, repos);
}

export function readConfig(path: string): Config | Problem {
  const bytes = statOf(path) ? readBytes(path, LIMITS.configBytes) : 'does not exist ("lore-mcp init" writes one)';
  if (typeof bytes === "string") return configError(path, bytes);
  const text = exactText(bytes)?.text;
  if (text === undefined) return configError(path, NOT_TEXT);
  try {
    return parseConfig(path, text);
  } catch (error) {
    if (error instanceof RangeError) return configError(path, "is nested too deeply");
    throw error;
  }
}
