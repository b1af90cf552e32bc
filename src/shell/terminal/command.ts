import type { ExitCode } from "./terminal";

/** Flags by their camelCase names. Every command takes `--config`. */
export interface Flags {
  readonly config?: string;
  readonly json?: boolean;
  readonly [flag: string]: string | boolean | readonly string[] | undefined;
}

export interface Flag {
  /** In commander's notation: `--limit <n>`. */
  readonly syntax: string;
  readonly description: string;
  readonly isRepeatable?: boolean;
  readonly choices?: readonly string[];
  /** The flags that it cannot go with, by their names in `Flags`. */
  readonly conflicts?: string[];
}

/** A command is data; program.ts is the only file that knows the parser. */
export interface Command {
  readonly name: string;
  /** In commander's notation: `<repo> [feature]`. */
  readonly operands?: string;
  readonly summary: string;
  readonly flags: readonly Flag[];
  /** Without the leading `lore-mcp`. */
  readonly examples: readonly string[];
  readonly run: (operands: readonly string[], flags: Flags) => ExitCode | Promise<ExitCode>;
}

export const JSON_FLAG: Flag = { syntax: "--json", description: "Print JSON" };
