import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** Questions about a path, for which "cannot tell" is as good as "no". */

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? "unknown error";

export function orUndefined<Value>(ask: () => Value): Value | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

export const statOf = (file: string): fs.Stats | undefined =>
  orUndefined(() => fs.statSync(file, { throwIfNoEntry: false }));

export const linkStatOf = (file: string): fs.Stats | undefined =>
  orUndefined(() => fs.lstatSync(file, { throwIfNoEntry: false }));

export const isFolder = (file: string): boolean => statOf(file)?.isDirectory() ?? false;

/** The native call fails on some Windows volumes. It goes first since only it follows `link/..` as the system does. */
export const realPathOf = (file: string): string | undefined =>
  orUndefined(() => fs.realpathSync.native(file)) ?? orUndefined(() => fs.realpathSync(file));

/** The real path, or that which a missing file would have. */
export const realOrGiven = (file: string): string =>
  (statOf(file) && realPathOf(file)) ??
  (path.dirname(file) === file ? file : path.join(realOrGiven(path.dirname(file)), path.basename(file)));

export const namesIn = (folder: string): string[] => orUndefined(() => fs.readdirSync(folder).sort()) ?? [];

export const withSlashes = (file: string): string => file.replaceAll(path.sep, "/");

export const relativeWithSlashes = (folder: string, file: string): string => withSlashes(path.relative(folder, file));

/** `file` relative to `folder`, with `/`; undefined when it is not inside. */
export function relativeInside(folder: string, file: string): string | undefined {
  const relative = relativeWithSlashes(folder, file);
  return relative.split("/")[0] === ".." || path.isAbsolute(relative) ? undefined : relative;
}

/** A folder and those above it, nearest first. */
export function ancestorsOf(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}

/** A server can outlive the folder that it was started in. */
export const workingDirectory = (): string => orUndefined(() => process.cwd()) ?? path.parse(process.execPath).root;

/** MCP clients start servers without a shell, so nothing else would expand these. */
export const expandHome = (file: string): string =>
  file.replace(/^(?:~|\$HOME|\$\{HOME\}|HOME(?=[/\\]))(?=[/\\]|$)/, () => os.homedir());

/** A path that a user gave on the command line or in a variable. */
export const resolveGiven = (file: string): string => path.resolve(workingDirectory(), expandHome(file));

export const configHome = (): string => process.env["XDG_CONFIG_HOME"] || path.join(os.homedir(), ".config");
