import { backupsOf } from "./backups";
import { parseSettings } from "./clients/settings-file";
import { isRefusal } from "./clients/text-file";
import type { Parsed, Part } from "./part";

const ANY_LAUNCH = { node: "node", bin: "/lore-mcp.js", config: undefined };

function parsed({ file }: Part, text: unknown): Parsed | undefined {
  if (typeof text !== "string") return undefined;
  const settings = parseSettings(file, text);
  return isRefusal(settings) ? undefined : { text, ...settings };
}

function afterRoundTrip(part: Part, text: string): unknown {
  const before = parsed(part, text);
  const installed = before && !part.isIn(before.value) ? parsed(part, part.add(before, ANY_LAUNCH)) : undefined;
  return installed && part.remove(installed);
}

/**
 * Removal leaves traces, such as an empty "mcpServers" that the user may or may not have had. If installing into a
 * backup and removing again gives the very same text, the user has changed nothing since, and the backup is exact.
 */
export const originalOf = (part: Part, afterRemoval: string): string | undefined =>
  backupsOf(part.file)
    .map(({ text }) => text)
    .find((text) => afterRoundTrip(part, text) === afterRemoval);
