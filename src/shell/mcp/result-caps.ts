import type { Budget } from "../../core/present/budget";

/** Clients that cut a long result, by the name that they give. Each cap leaves a margin. */
const RESULT_CAPS: readonly { readonly name: RegExp; readonly cap: Budget }[] = [
  // Saves anything over 50,000 characters to a file, and refuses over 25,000 tokens.
  { name: /^claude[- ]code/i, cap: { chars: 48_000, bytes: 64_000 } },
  // Cuts the middle out at 40 KB, after escaping our JSON once more.
  { name: /^codex/i, cap: { chars: 36_000, bytes: 36_000 } },
  // Loses a line of over 51,200 bytes whole.
  { name: /^opencode/i, cap: { chars: 50_000, bytes: 50_000 } },
  // Cuts at 40,000 characters.
  { name: /^gemini-cli/i, cap: { chars: 38_000 } },
  // Saves anything over 20 KB to a file.
  { name: /^copilot-cli/i, cap: { chars: 20_000, bytes: 20_000 } },
  // Cuts at 8,000 characters of the whole result, pretty-printed, with our JSON escaped once more.
  { name: /\bcline\b/i, cap: { chars: 6000 } },
  // Saves anything over 8,192 characters to a file.
  { name: /^(?:Visual Studio Code|Code - OSS)/i, cap: { chars: 7500 } },
];

/** Over HTTP, only a client of revision 2026-07-28 or later gives its name with a call. */
const MOST_CHARS_OVER_HTTP = 38_000;

export function resultCapOf(clientName: string, isOverHttp: boolean): Budget | undefined {
  const cap = RESULT_CAPS.find(({ name }) => name.test(clientName))?.cap;
  return isOverHttp ? { ...cap, chars: Math.min(cap?.chars ?? Infinity, MOST_CHARS_OVER_HTTP) } : cap;
}
