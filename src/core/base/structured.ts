import { parse } from "yaml";
import { LIMITS } from "./limits";

/** Reading JSON and YAML that other tools wrote: anything unparseable is simply undefined. */

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseYaml(text: string, schema: "core" | "failsafe" = "core"): unknown {
  if (text.length > LIMITS.yamlChars) return undefined;
  try {
    // A repeated key wins, as it does for the tools that write these files. Checking for one is quadratic.
    return parse(text, { logLevel: "error", uniqueKeys: false, schema });
  } catch {
    return undefined;
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export const field = (value: unknown, key: string): unknown =>
  isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;

/** A field as text: a list is joined, and anything that is not a word or number is empty. */
export function textField(value: unknown, key: string): string {
  const words = [field(value, key)].flat().filter((each) => typeof each === "string" || typeof each === "number");
  return words.join(" ").trim();
}
