import os from "node:os";
import path from "node:path";
import { ancestorsOf, linkStatOf, workingDirectory } from "../disk/path-probes";

export const CONFIG_NAME = "lore-mcp.config.json";

export interface ConfigLocation {
  readonly path: string;
  /** Completes "it is used because …". */
  readonly why: string;
}

/** MCP clients start servers without a shell, so nothing else would expand these. */
export const expandHome = (file: string): string =>
  file.replace(/^(?:~|\$HOME|\$\{HOME\}|HOME(?=[/\\]))(?=[/\\]|$)/, () => os.homedir());

export const userConfigPath = (): string =>
  path.join(process.env["XDG_CONFIG_HOME"] || path.join(os.homedir(), ".config"), "lore-mcp", CONFIG_NAME);

/** A config that was named or linked to is returned even if it is missing: the next one may serve more. */
export function locateConfig(flag: string | undefined): ConfigLocation | undefined {
  const cwd = workingDirectory();
  const variable = process.env["LORE_MCP_CONFIG"];
  if (flag !== undefined) return { path: path.resolve(cwd, expandHome(flag)), why: "--config names it" };
  if (variable) return { path: path.resolve(cwd, expandHome(variable)), why: "LORE_MCP_CONFIG names it" };
  const nearest = ancestorsOf(cwd).map((folder) => ({
    path: path.join(folder, CONFIG_NAME),
    why: "it is the nearest from the working directory upwards",
  }));
  return [
    ...nearest,
    { path: userConfigPath(), why: "it is the user-level config, and no other was named or found" },
  ].find((each) => linkStatOf(each.path));
}
