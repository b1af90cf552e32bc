import { groupBy } from "../../core/base/collections";
import { CONFIG_NAME } from "../config/settings";
import type { Command, Flag, Flags } from "../terminal/command";
import {
  canAsk,
  confirm,
  EXIT,
  type ExitCode,
  fail,
  print,
  printAsides,
  printError,
  printWarnings,
} from "../terminal/terminal";
import { type Addition, exactBackupOf, hookAddition, serverAddition, UNEDITABLE } from "./clients/additions";
import { allClients, type Client, isDetected } from "./clients/clients";
import { launchFor } from "./clients/launch";
import { registrationOf } from "./clients/registration";
import { invocationOf, type Launch } from "./clients/server-definition";
import { applyChange, DRY_RUN_FLAG, reportRefusal, worstOf } from "./files/file-change";
import { parseSettings, readSettings } from "./files/settings-file";
import { isRefusal } from "./files/text-file";

/** The commands `install` and `uninstall`. */

const YES_FLAG: Flag = { syntax: "-y, --yes", description: "With no client named, go ahead without asking" };

const namesOf = (clients: readonly Client[]): string => clients.map(({ name }) => name).join(", ");

function namedClients(names: readonly string[]): Client[] | ExitCode {
  const clients = allClients();
  const unknown = names.find((name) => !clients.some((client) => client.name === name));
  if (unknown === undefined) return clients.filter(({ name }) => names.includes(name));
  return fail(`There is no client "${unknown}". Choose from ${namesOf(clients)}.`, EXIT.usage);
}

/** Clients that the user did not name are changed only with consent. */
async function withConsent(clients: Client[], action: string, flags: Flags): Promise<Client[] | ExitCode> {
  if (flags["yes"] || flags["dryRun"]) return clients;
  if (!canAsk())
    return fail(`Found ${namesOf(clients)}, but there is no terminal to ask on. Name them, or add --yes.`, EXIT.usage);
  return (await confirm(`${action} ${namesOf(clients)}?`)) ? clients : fail("Nothing was changed.");
}

/** Only the snippet goes to stdout, so that it can be piped. */
function printSnippet(heading: string, addition: Addition, launch: Launch): void {
  const text = addition.add({ text: "", value: {} }, launch);
  printError([[["bold", heading]]]);
  if (typeof text === "string") print([text.trimEnd()]);
}

function printSnippets(clients: readonly Client[], launch: Launch, withHook: boolean): void {
  for (const client of clients) {
    const { name, projectFile, files, hook } = client;
    const file = projectFile ?? files.join(" or ");
    const heading = projectFile ? `${name}, in ${file}:` : `${name} has no project-level file; in ${file}:`;
    printSnippet(heading, serverAddition(client, file), launch);
    if (withHook && hook)
      printSnippet(`${name}, in ${hook.projectFile}:`, hookAddition(hook.projectFile, hook), launch);
  }
  printError([
    'These paths are this machine\'s. In a file that you commit, make the command "lore-mcp" and drop them; each user then needs "lore-mcp init --user".',
  ]);
}

function addTo({ name }: Client, addition: Addition, launch: Launch, flags: Flags): ExitCode {
  const file = readSettings(addition.file);
  if (isRefusal(file)) return reportRefusal(addition.file, file);
  const text = addition.add(file, launch);
  if (isRefusal(text)) return reportRefusal(addition.file, text);
  if (text === file.text) {
    print([`${name}: the ${addition.noun} is already in ${addition.file}`]);
    return EXIT.fine;
  }
  const after = parseSettings(addition.file, text);
  if (isRefusal(after)) return reportRefusal(addition.file, UNEDITABLE);
  const done = `${name}: ${addition.isIn(file.value) ? "updated" : "added"} the ${addition.noun} in ${addition.file}`;
  return applyChange({ file, text, done, shownValues: [file.value, after.value].flatMap(addition.ownValues) }, flags);
}

function installIn(client: Client, found: Launch, flags: Flags): ExitCode {
  const { name, hook, isVerified, advice } = client;
  const { file, definition, hooks } = registrationOf(client);
  // Installing again from elsewhere, say after an upgrade of Node, must not cost the server its config.
  const launch = { ...found, config: found.config ?? invocationOf(definition).config };
  const code = addTo(client, serverAddition(client, file), launch, flags);
  if (code !== EXIT.fine) return code;
  if (!isVerified) printAsides(["Not verified with the real client: check that it lists lore-mcp."]);
  if (advice) printAsides([advice]);
  if (launch.config === undefined)
    printWarnings([
      `No ${CONFIG_NAME} was found, and ${name} may not start the server in your project. Run "lore-mcp init --user" for a config that is found from any folder.`,
    ]);
  // A hook that is there already is kept in step with the server.
  if (!hook || !(flags["hook"] || hooks.length > 0)) return EXIT.fine;
  const hookCode = addTo(client, hookAddition(hook.file, hook), launch, flags);
  if (hookCode === EXIT.fine && hook.advice) printAsides([hook.advice]);
  return hookCode;
}

async function detectedClients(flags: Flags): Promise<Client[] | ExitCode> {
  // Other clients read Claude Code's project file too.
  if (flags["print"]) return namedClients(["claude-code"]);
  const detected = allClients().filter(isDetected);
  if (detected.length === 0) return fail(`No client was detected. Name one of ${namesOf(allClients())}.`);
  return withConsent(detected, "Register lore-mcp in", flags);
}

export const install: Command = {
  name: "install",
  operands: "[client...]",
  summary: `Register the server for this user in the clients named, else in those detected: ${namesOf(allClients())}`,
  flags: [
    YES_FLAG,
    DRY_RUN_FLAG,
    {
      syntax: "--hook",
      description: `Also speak up at the start, at an edit and at a plan, in ${namesOf(allClients().filter(({ hook }) => hook))}`,
    },
    { syntax: "--print", description: "Print the snippet for a project-level file, and write nothing" },
  ],
  examples: ["install", "install claude-code codex --hook", "install --yes --dry-run", "install cursor --print"],
  async run(names, flags) {
    const named = namedClients(names);
    if (typeof named === "number") return named;
    const launch = launchFor(flags.config);
    if (typeof launch === "string") return fail(launch);
    const clients = named.length > 0 ? named : await detectedClients(flags);
    if (typeof clients === "number") return clients;

    const hookless = flags["hook"] ? clients.filter(({ hook }) => !hook) : [];
    if (hookless.length > 0) printWarnings([`--hook does nothing for ${namesOf(hookless)}.`]);
    if (!flags["print"]) return worstOf(clients.map((client) => installIn(client, launch, flags)));
    printSnippets(clients, launch, flags["hook"] === true);
    return EXIT.fine;
  },
};

/** In the reverse of `install`'s order, so that in a file with both, each removal leads back to a backup. */
const additionsOf = (client: Client, { hook: onlyHook }: Flags): Addition[] => [
  ...(client.hook ? [hookAddition(client.hook.file, client.hook)] : []),
  ...(onlyHook ? [] : client.files.map((file) => serverAddition(client, file))),
];

/** Gives undefined when there is nothing to remove. */
function removeFrom({ name }: Client, addition: Addition, flags: Flags): ExitCode | undefined {
  const file = readSettings(addition.file);
  if (isRefusal(file)) return reportRefusal(addition.file, file);
  if (!addition.isIn(file.value)) return undefined;
  const removed = addition.remove(file);
  if (isRefusal(removed)) return reportRefusal(addition.file, removed);
  const text = exactBackupOf(addition, removed) ?? removed;
  const done = `${name}: removed the ${addition.noun} from ${addition.file}`;
  return applyChange({ file, text, done, shownValues: addition.ownValues(file.value) }, flags);
}

function uninstallFrom(client: Client, flags: Flags): ExitCode {
  const codes = new Map<string, ExitCode>();
  for (const addition of additionsOf(client, flags)) {
    const code = codes.get(addition.file) === EXIT.failed ? undefined : removeFrom(client, addition, flags);
    if (code !== undefined) codes.set(addition.file, code);
  }
  if (codes.size === 0) print([`${client.name}: nothing of ours to remove`]);
  return worstOf([...codes.values()]);
}

function hasAny([path, additions]: [string, Addition[]]): boolean {
  const file = readSettings(path);
  if (isRefusal(file)) printWarnings([`${path} ${file.refusal}, so it was not looked into.`]);
  return !isRefusal(file) && additions.some(({ isIn }) => isIn(file.value));
}

async function clientsThatHaveUs(flags: Flags): Promise<Client[] | ExitCode> {
  const clients = allClients().filter((client) =>
    [...groupBy(additionsOf(client, flags), ({ file }) => file)].some(hasAny),
  );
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
