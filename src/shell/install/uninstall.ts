import type { Command, Flags } from "../terminal/command";
import { EXIT, type ExitCode, print, printWarnings } from "../terminal/terminal";
import { apply, DRY_RUN_FLAG, refuse, worstOf } from "./apply";
import { namedClients, withConsent, YES_FLAG } from "./choose-clients";
import { allClients, type Client } from "./clients/clients";
import { readSettings } from "./clients/settings-file";
import { isRefusal } from "./clients/text-file";
import { hookPart } from "./hook-part";
import { originalOf } from "./original";
import type { Part } from "./part";
import { serverPart } from "./server-part";

const partsOf = (client: Client, { hook: onlyHook }: Flags): Part[] => [
  ...(onlyHook ? [] : client.files.map((file) => serverPart(client, file))),
  ...(client.hook ? [hookPart(client.hook.file, client.hook.form)] : []),
];

/** Undefined when the part is not there. */
function removePart({ name }: Client, part: Part, flags: Flags): ExitCode | undefined {
  const file = readSettings(part.file);
  if (isRefusal(file)) return refuse(part.file, file);
  if (!part.isIn(file.value)) return undefined;
  const removed = part.remove(file);
  if (isRefusal(removed)) return refuse(part.file, removed);
  const text = originalOf(part, removed) ?? removed;
  const done = `${name}: removed the ${part.noun} from ${part.file}`;
  return apply({ file, text, done, shownValues: part.ownValues(file.value) }, flags);
}

function uninstallFrom(client: Client, flags: Flags): ExitCode {
  const codes = partsOf(client, flags).flatMap((part) => removePart(client, part, flags) ?? []);
  if (codes.length === 0) print([`${client.name}: nothing of ours to remove`]);
  return worstOf(codes);
}

function isPresent(part: Part): boolean {
  const file = readSettings(part.file);
  if (isRefusal(file)) printWarnings([`${part.file} ${file.refusal}, so it was not looked into.`]);
  return !isRefusal(file) && part.isIn(file.value);
}

async function clientsThatHaveUs(flags: Flags): Promise<Client[] | ExitCode> {
  const clients = allClients().filter((client) => partsOf(client, flags).some(isPresent));
  if (clients.length > 0) return withConsent(clients, "Remove lore-mcp from", flags);
  print(["No client has anything of ours to remove."]);
  return EXIT.fine;
}

export const uninstall: Command = {
  name: "uninstall",
  operands: "[client...]",
  summary: "Remove the server and its hook from the clients named, else from all that have them",
  flags: [YES_FLAG, DRY_RUN_FLAG, { syntax: "--hook", description: "Remove only the hook, and keep the server" }],
  examples: ["uninstall", "uninstall cursor --dry-run", "uninstall claude-code --hook"],
  async run(names, flags) {
    const clients = names.length > 0 ? namedClients(names) : await clientsThatHaveUs(flags);
    return typeof clients === "number" ? clients : worstOf(clients.map((client) => uninstallFrom(client, flags)));
  },
};
