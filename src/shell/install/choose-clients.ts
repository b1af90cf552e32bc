import type { Flag, Flags } from "../terminal/command";
import { EXIT, type ExitCode, fail } from "../terminal/terminal";
import { canAsk, confirm } from "./ask";
import { allClients, type Client } from "./clients/clients";

export const YES_FLAG: Flag = { syntax: "-y, --yes", description: "With no client named, go ahead without asking" };

export const namesOf = (clients: readonly Client[]): string => clients.map(({ name }) => name).join(", ");

export function namedClients(names: readonly string[]): Client[] | ExitCode {
  const clients = allClients();
  const unknown = names.find((name) => !clients.some((client) => client.name === name));
  if (unknown === undefined) return clients.filter(({ name }) => names.includes(name));
  return fail(`There is no client "${unknown}". Choose from ${namesOf(clients)}.`, EXIT.usage);
}

/** Clients that the user did not name are changed only with consent. */
export async function withConsent(clients: Client[], action: string, flags: Flags): Promise<Client[] | ExitCode> {
  if (flags["yes"] || flags["dryRun"]) return clients;
  if (!canAsk())
    return fail(`Found ${namesOf(clients)}, but there is no terminal to ask on. Name them, or add --yes.`, EXIT.usage);
  return (await confirm(`${action} ${namesOf(clients)}?`)) ? clients : fail("Nothing was changed.");
}
