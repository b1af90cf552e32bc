import os from "node:os";
import path from "node:path";
import { isFolder, namesIn } from "../../disk/path-probes";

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

/** The default installer for Windows makes a packaged app, which has an APPDATA of its own. */
export function claudeDesktopFolder(): string {
  const packages = path.join(fromVariable("LOCALAPPDATA", home("AppData", "Local")), "Packages");
  const packaged = (process.platform === "win32" ? namesIn(packages) : [])
    .filter((name) => name.startsWith("Claude_"))
    .map((name) => path.join(packages, name, "LocalCache", "Roaming", "Claude"));
  return packaged.find(isFolder) ?? appData("Claude");
}

export function clineFile(): string {
  const data = fromVariable("CLINE_DATA_DIR", path.join(fromVariable("CLINE_DIR", home(".cline")), "data"));
  return fromVariable("CLINE_MCP_SETTINGS_PATH", path.join(data, "settings", "cline_mcp_settings.json"));
}

export const codexFolder = (): string => fromVariable("CODEX_HOME", home(".codex"));

export function zedFolder(): string {
  if (process.platform === "win32") return appData("Zed");
  return process.platform === "darwin" ? home(".config", "zed") : xdgConfig("zed");
}
