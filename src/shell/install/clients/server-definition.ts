import { field } from "../../../core/base/structured";

/** What stands under our name in a client's list of servers. */

export const SERVER_NAME = "lore-mcp";
const CONFIG_VARIABLE = "LORE_MCP_CONFIG";

/** How a client starts the server. */
export interface Launch {
  readonly node: string;
  readonly bin: string;
  readonly config: string | undefined;
}

export type DefinitionForm = (launch: Launch) => Record<string, unknown>;

const variables = (key: string, config: string | undefined): object =>
  config === undefined ? {} : { [key]: { [CONFIG_VARIABLE]: config } };

export const plainDefinition: DefinitionForm = ({ node, bin, config }) => ({
  command: node,
  args: [bin],
  ...variables("env", config),
});

export const typedDefinition: DefinitionForm = (launch) => ({ type: "stdio", ...plainDefinition(launch) });

export const openCodeDefinition: DefinitionForm = ({ node, bin, config }) => ({
  type: "local",
  command: [node, bin],
  ...variables("environment", config),
});

/** What a definition or a hook runs, whoever wrote it. */
export interface Invocation {
  readonly words: readonly string[];
  readonly config: string | undefined;
}

export function invocationOf(definition: unknown): Invocation {
  const words = [field(definition, "command"), field(definition, "args")]
    .flat()
    .filter((word) => typeof word === "string");
  const variable = field(field(definition, "env") ?? field(definition, "environment"), CONFIG_VARIABLE);
  const config = words.includes("--config") ? words[words.indexOf("--config") + 1] : variable;
  return { words, config: typeof config === "string" ? config : undefined };
}

export const isOurBin = (word = ""): boolean => /[/\\]lore-mcp\.js$/.test(word);

/** A definition of a team's HTTP server may bear our name, but `install` never writes one. */
export const isRemote = (definition: unknown): boolean =>
  ["url", "httpUrl", "serverUrl"].some((key) => field(definition, key) !== undefined);
