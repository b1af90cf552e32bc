import os from "node:os";
import path from "node:path";

/** The folders in which clients keep their settings, on this platform and for this user. */

export const home = (...segments: string[]): string => path.join(os.homedir(), ...segments);

export const fromVariable = (name: string, fallback: string): string => path.resolve(process.env[name] || fallback);

export const xdgConfig = (...segments: string[]): string =>
  path.join(fromVariable("XDG_CONFIG_HOME", home(".config")), ...segments);

export function appData(...segments: string[]): string {
  if (process.platform === "darwin") return home("Library", "Application Support", ...segments);
  if (process.platform === "win32") return path.join(fromVariable("APPDATA", home("AppData", "Roaming")), ...segments);
  return xdgConfig(...segments);
}

export const claudeFolder = (): string => fromVariable("CLAUDE_CONFIG_DIR", home(".claude"));

export const codexFolder = (): string => fromVariable("CODEX_HOME", home(".codex"));

export function zedFolder(): string {
  if (process.platform === "win32") return appData("Zed");
  return process.platform === "darwin" ? home(".config", "zed") : xdgConfig("zed");
}
