import type { Budget } from "../../core/answers/budget";

/**
 * Clients that cut a long result, by the name that they give at `initialize`. Each cap leaves a margin. The first three
 * were seen to send "claude-code", "codex-mcp-client" and "opencode"; the other names are unverified.
 */
const RESULT_CAPS: readonly { readonly name: RegExp; readonly cap: Budget }[] = [
  // Saves anything over 50,000 characters to a file, and refuses over 25,000 tokens.
  { name: /^claude[- ]code/i, cap: { chars: 48_000, bytes: 64_000 } },
  // Cuts the middle out at 40 KB, after escaping our JSON once more.
  { name: /^codex/i, cap: { chars: 36_000, bytes: 36_000 } },
  // Loses a line of over 51,200 bytes whole.
  { name: /^opencode/i, cap: { chars: 50_000, bytes: 50_000 } },
  // Cuts at 40,000 characters.
  { name: /^gemini-cli/i, cap: { chars: 38_000 } },
  // Cuts at 8,000 characters.
  { name: /\bcline\b/i, cap: { chars: 7000 } },
];

/** Stateless HTTP forgets `initialize`, so the client is unknown. */
export const UNKNOWN_CLIENT_CAP: Budget = { chars: 38_000 };

export const resultCapOf = (clientName = ""): Budget | undefined =>
  RESULT_CAPS.find(({ name }) => name.test(clientName))?.cap;
