import { parse } from "yaml";

/** Reading JSON and YAML that other tools wrote: anything unparseable is simply undefined. */

// The YAML parser is slow and recursive, and no file of the kinds that we read comes near this.
const LONGEST_YAML = 256 * 1024;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseYaml(text: string): unknown {
  try {
    return text.length > LONGEST_YAML ? undefined : parse(text, { logLevel: "error" });
  } catch {
    return undefined;
  }
}

export const field = (value: unknown, key: string): unknown =>
  typeof value === "object" && value !== null && Object.hasOwn(value, key)
    ? (value as Record<string, unknown>)[key]
    : undefined;

/** A field as text: a list is joined, and anything that is not a word or number is empty. */
export function textField(value: unknown, key: string): string {
  const words = [field(value, key)].flat().filter((each) => typeof each === "string" || typeof each === "number");
  return words.join(" ").trim();
}
