import { field } from "../../../core/base/structured";

/** Our entry in a client's list of servers. */

export const ENTRY_NAME = "lore-mcp";
const CONFIG_VARIABLE = "LORE_MCP_CONFIG";

/** How a client starts the server. */
export interface Launch {
  readonly node: string;
  readonly bin: string;
  readonly config: string | undefined;
}

export type EntryShape = (launch: Launch) => Record<string, unknown>;

const variables = (key: string, config: string | undefined): object =>
  config === undefined ? {} : { [key]: { [CONFIG_VARIABLE]: config } };

export const plainEntry: EntryShape = ({ node, bin, config }) => ({
  command: node,
  args: [bin],
  ...variables("env", config),
});

export const typedEntry: EntryShape = (launch) => ({ type: "stdio", ...plainEntry(launch) });

export const openCodeEntry: EntryShape = ({ node, bin, config }) => ({
  type: "local",
  command: [node, bin],
  ...variables("environment", config),
});

/** What an entry or a hook runs, whoever wrote it. */
export interface Invocation {
  readonly words: readonly string[];
  readonly config: string | undefined;
}

export function invocationOf(entry: unknown): Invocation {
  const words = [field(entry, "command"), field(entry, "args")].flat().filter((word) => typeof word === "string");
  const variable = field(field(entry, "env") ?? field(entry, "environment"), CONFIG_VARIABLE);
  const config = words.includes("--config") ? words[words.indexOf("--config") + 1] : variable;
  return { words, config: typeof config === "string" ? config : undefined };
}

export const isOurBin = (word = ""): boolean => /[/\\]lore-mcp\.js$/.test(word);

/** An entry for a team's HTTP server may bear our name, but `install` never writes one. */
export const isRemote = (entry: unknown): boolean =>
  ["url", "httpUrl", "serverUrl"].some((key) => field(entry, key) !== undefined);
