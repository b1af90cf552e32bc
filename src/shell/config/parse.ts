import { closest, distance } from "fastest-levenshtein";
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import type * as z from "zod";
import { LIMITS } from "../../core/base/limits";
import type { Problem } from "../../core/base/problem";
import { clip } from "../../core/base/strings";
import { STORE_FORMATS } from "../../core/document/layout/placement";
import { statOf } from "../disk/path-probes";
import { exactText, NOT_TEXT, readBytes } from "../disk/read-file";
import { type BearerToken, type Entry, entrySchema, objectFormSchema, synonymGroupSchema, tokenSchema } from "./schema";

/**
 * Reads a config file. It looks at the keys as they were written, since a schema never sees repeats and misspellings,
 * and a slip must not serve what was meant to be hidden.
 */

interface WrittenKey {
  readonly key: string;
  readonly value: unknown;
  /** The entry's key, or `tokens`, that it is or looks like. */
  readonly meant: string | undefined;
  readonly fault: "unknown" | "repeated" | "unusable" | undefined;
}

/** Keys that are newer than some configs, where they and words like them were mere remarks. They hide nothing. */
const NEWER_KEYS = ["git", "url", "conventions"] as const;
const LIKELY_KEYS = [...Object.keys(entrySchema.shape), "tokens"].filter(
  (key) => !NEWER_KEYS.some((newer) => newer === key),
);
const [MOST_SLIPS, STEM_LENGTH] = [2, 6];

function keyMeantBy(key: string): string | undefined {
  if (LIKELY_KEYS.includes(key)) return key;
  const lower = key.trim().toLowerCase();
  const nearest = closest(lower, LIKELY_KEYS);
  return distance(lower, nearest) <= MOST_SLIPS
    ? nearest
    : LIKELY_KEYS.find((likely) => lower.startsWith(likely.slice(0, STEM_LENGTH)));
}

/** A `git` that holds no URL may be meant to turn git off. */
const isUnusable = (key: string, value: unknown): boolean =>
  key === "git"
    ? typeof value === "string" && /[/:]/.test(value)
    : NEWER_KEYS.some((newer) => newer === key && !entrySchema.shape[newer].safeParse(value).success);

const turnsGitOff = ({ key, value }: WrittenKey): boolean =>
  (/^[git]{2,4}$|git$/i.test(key.trim()) || distance(key.toLowerCase(), "git") <= 1) &&
  /^"?(?:true|false|no|off)"?$/i.test(JSON.stringify(value));

/** `known` has the keys that belong here. */
function keysOf(node: Node, known: object): WrittenKey[] {
  const seen = new Set<string>();
  return (node.type === "object" ? (node.children ?? []) : []).map(({ children: [name, value] = [] }) => {
    const [key, held] = [String(name?.value), value && (getNodeValue(value) as unknown)];
    const fault = !Object.hasOwn(known, key) ? "unknown" : seen.has(key) ? "repeated" : undefined;
    seen.add(key);
    return {
      key,
      value: held,
      meant: keyMeantBy(key),
      fault: fault ?? (isUnusable(key, held) ? "unusable" : undefined),
    };
  });
}

/** The strings that these keys hold, alone or in a list. */
const stringsIn = (keys: readonly WrittenKey[]): string[] =>
  keys.flatMap(({ value }) => value).filter((value): value is string => typeof value === "string" && value !== "");

/** Whether ignoring a faulty key could serve more than was meant. A remark such as `"owner": "Ann"` could not. */
function mayGuard({ value, meant }: WrittenKey): boolean {
  if (typeof value === "object" && value !== null) return Object.keys(value).length > 0;
  return meant !== undefined || STORE_FORMATS.some((format) => format === value);
}

export interface Config {
  readonly entries: readonly Entry[];
  /** The path and name of each entry that was skipped, as far as they can be made out. */
  readonly skipped: readonly Entry[];
  readonly hasSkippedEntry: boolean;
  readonly synonyms: readonly (readonly string[])[];
  /** A string says why they cannot be relied on. Skipping a bad or misplaced one could leave a server open. */
  readonly tokens: readonly BearerToken[] | string;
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

const itemsOf = (list: Node | undefined): Node[] =>
  list?.type === "array" ? (list.children ?? []) : list ? [list] : [];

const nameOf = ({ key, fault }: WrittenKey): string => `the ${fault} key "${clip(key)}"`;

/** An item of a list, or a warning that says why it is skipped. */
function parseItem<Item extends object>(value: unknown, label: string, schema: z.ZodType<Item>): Item | string {
  const parsed = schema.safeParse(value);
  return parsed.success ? parsed.data : `Config: skipped ${label}, as ${faultOf(parsed.error, value)}.`;
}

function pathsAndNamesIn(keys: readonly WrittenKey[]): Entry[] {
  const [name] = stringsIn(keys.filter(({ meant }) => meant === "repo-name"));
  return keys
    .filter(({ key, meant }) => /path$/i.test(meant ?? key))
    .flatMap((key) =>
      stringsIn([key]).map((path) => ({
        "repo-name": name,
        [key.meant === "doc-path" ? key.meant : "repo-path"]: path,
      })),
    );
}

function readEntry(node: Node, index: number): { entry?: Entry; keys: WrittenKey[]; warnings: string[] } {
  const [label, keys] = [`entry ${index + 1}`, keysOf(node, entrySchema.shape)];
  const faulty = keys.filter(({ fault }) => fault);
  const risky = faulty.find((key) => key.fault === "repeated" || mayGuard(key) || turnsGitOff(key));
  const usable = Object.fromEntries(keys.flatMap(({ key, value, fault }) => (fault ? [] : [[key, value]])));
  const entry = risky
    ? `Config: ${nameOf(risky)} in ${label} may be meant to hide something, so its folder is not served.`
    : parseItem(node.type === "object" ? usable : null, label, entrySchema);
  const ignored = risky ? [] : faulty.map((key) => `Config: ignored ${nameOf(key)} in ${label}.`);
  return typeof entry === "string" ? { keys, warnings: [entry, ...ignored] } : { entry, keys, warnings: ignored };
}

function readTokens(list: Node | undefined): { tokens: BearerToken[]; faults: string[] } {
  const parsed = itemsOf(list).map((node, index) => {
    const repeated = keysOf(node, tokenSchema.shape).find(({ fault }) => fault === "repeated");
    const label = `token ${index + 1}`;
    return repeated
      ? `Config: skipped ${label}, as it has ${nameOf(repeated)}.`
      : parseItem(getNodeValue(node), label, tokenSchema);
  });
  return {
    tokens: parsed.filter((each) => typeof each !== "string"),
    faults: parsed.filter((each) => typeof each === "string"),
  };
}

function interpret(root: Node, repos: Node): Config {
  const faultyAtTop = keysOf(root, objectFormSchema.shape).filter(({ fault }) => fault);
  const read = itemsOf(repos).map(readEntry);
  const skippedKeys = read.flatMap(({ entry, keys }) => (entry ? [] : [keys]));
  const ofNoFolder = [...faultyAtTop, ...skippedKeys.filter((keys) => pathsAndNamesIn(keys).length === 0).flat()];
  const strayExclude = stringsIn(ofNoFolder.filter(({ meant }) => meant === "exclude"));
  const groups = itemsOf(findNodeAtLocation(root, ["synonyms"])).map((node, index) =>
    parseItem(getNodeValue(node), `synonym group ${index + 1}`, synonymGroupSchema),
  );

  const list = findNodeAtLocation(root, ["tokens"]);
  const { tokens, faults } = readTokens(list);
  const misplaced = read.flatMap(({ keys }) => keys).find(({ key, meant }) => meant === "tokens" || key === "env");
  const [tokenFault] = [
    ...faultyAtTop.map((key) => `Config: it has ${nameOf(key)}.`),
    ...faults,
    ...(misplaced
      ? [`Config: an entry has ${nameOf(misplaced)}; "tokens" goes beside "repos", in the object form.`]
      : []),
    ...(list && tokens.length === 0 ? ['Config: "tokens" is empty. Add one, or remove the key to need none.'] : []),
  ];
  return {
    entries: read.flatMap(({ entry }) =>
      entry ? [{ ...entry, exclude: [...(entry.exclude ?? []), ...strayExclude] }] : [],
    ),
    skipped: skippedKeys.flatMap(pathsAndNamesIn),
    hasSkippedEntry: read.some(({ entry }) => !entry),
    synonyms: groups.filter((group) => typeof group !== "string"),
    tokens: tokenFault ?? tokens,
    warnings: [
      ...faultyAtTop
        .filter(({ meant }) => meant !== "exclude" || strayExclude.length === 0)
        .map((key) => `Config: ignored ${nameOf(key)}.`),
      ...read.flatMap(({ warnings }) => warnings),
      ...(strayExclude.length > 0 ? ['Config: an "exclude" has no path beside it, so it holds for every entry.'] : []),
      ...groups.filter((group) => typeof group === "string"),
      ...faults,
    ],
  };
}

function parseConfig(path: string, text: string): Config | Problem {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first || !root) {
    const words = (first ? printParseErrorCode(first.error) : "value expected")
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
  if (keysOf(root, objectFormSchema.shape).some(({ key, fault }) => key === "repos" && fault))
    return configError(path, 'has "repos" twice');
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
