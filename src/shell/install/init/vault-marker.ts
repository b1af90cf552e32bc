import path from "node:path";
import { LIMITS } from "../../../core/base/limits";
import { field, parseJson } from "../../../core/base/structured";
import { decodeText } from "../../../core/document/text/encoding";
import { expandHome } from "../../config/locate";
import { isFolder, realPathOf } from "../../disk/path-probes";
import { readBytes } from "../../disk/read-file";
import { home } from "../clients/places";
import type { Refusal } from "../clients/text-file";

export const VAULT_MARKER = ".luminavault.json";

const isVaultName = (name: unknown): name is string => typeof name === "string" && /^[\w-]+$/.test(name);

/** The Lumina Vault that a marker points to, with links resolved so that the user sees where it really is. */
export function vaultNamedBy(marker: string): { name: string; folder: string } | Refusal {
  const bytes = readBytes(marker, LIMITS.configBytes);
  if (typeof bytes === "string") return { refusal: bytes };
  const settings = parseJson(decodeText(bytes));
  const names = [field(settings, "project"), field(settings, "subproject") || []].flat();
  if (!names.every(isVaultName)) return { refusal: "names no valid project" };
  const written = field(settings, "path") || process.env["LUMINAVAULT_BASE_PATH"];
  const base = typeof written === "string" && written ? expandHome(written) : home(".lumina-vault", "knowledge");
  const folder = path.resolve(path.dirname(marker), base, ...names);
  if (!isFolder(folder)) return { refusal: `names the vault ${folder}, which does not exist` };
  return { name: `${names.join("-")}-vault`, folder: realPathOf(folder) ?? folder };
}
