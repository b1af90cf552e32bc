import { print, printError } from "../terminal/terminal";
import type { Client } from "./clients/clients";
import type { Launch } from "./clients/entry";
import { hookPart } from "./hook-part";
import type { Part } from "./part";
import { serverPart } from "./server-part";

/** Only the snippet goes to stdout, so that it can be piped. */
function printSnippet(heading: string, part: Part, launch: Launch): void {
  const text = part.add({ text: "", value: {} }, launch);
  printError([[["bold", heading]]]);
  if (typeof text === "string") print([text.trimEnd()]);
}

export function printSnippets(clients: readonly Client[], launch: Launch, withHook: boolean): void {
  for (const client of clients) {
    const { name, projectFile, files, hook } = client;
    const file = projectFile ?? files.join(" or ");
    const heading = projectFile ? `${name}, in ${file}:` : `${name} has no project-level file; in ${file}:`;
    printSnippet(heading, serverPart(client, file), launch);
    if (withHook && hook)
      printSnippet(`${name}, in ${hook.projectFile}:`, hookPart(hook.projectFile, hook.form), launch);
  }
  printError([
    'These paths are this machine\'s. In a file that you commit, make the command "lore-mcp" and drop them; each user then needs "lore-mcp init --user".',
  ]);
}
