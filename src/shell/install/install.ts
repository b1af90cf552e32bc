import { CONFIG_NAME } from "../config/locate";
import type { Command, Flags } from "../terminal/command";
import { EXIT, type ExitCode, fail, print, printWarnings } from "../terminal/terminal";
import { apply, DRY_RUN_FLAG, refuse, worstOf } from "./apply";
import { namedClients, namesOf, withConsent, YES_FLAG } from "./choose-clients";
import { allClients, type Client, isDetected } from "./clients/clients";
import { invocationOf, type Launch } from "./clients/entry";
import { registrationOf } from "./clients/registration";
import { parseSettings, readSettings } from "./clients/settings-file";
import { isRefusal } from "./clients/text-file";
import { hookPart } from "./hook-part";
import { launchFor } from "./launch";
import { type Part, UNEDITABLE } from "./part";
import { serverPart } from "./server-part";
import { printSnippets } from "./snippets";

function addPart({ name }: Client, part: Part, launch: Launch, flags: Flags): ExitCode {
  const file = readSettings(part.file);
  if (isRefusal(file)) return refuse(part.file, file);
  const text = part.add(file, launch);
  if (isRefusal(text)) return refuse(part.file, text);
  if (text === file.text) {
    print([`${name}: the ${part.noun} is already in ${part.file}`]);
    return EXIT.fine;
  }
  const after = parseSettings(part.file, text);
  if (isRefusal(after)) return refuse(part.file, UNEDITABLE);
  const done = `${name}: ${part.isIn(file.value) ? "updated" : "added"} the ${part.noun} in ${part.file}`;
  return apply({ file, text, done, shownValues: [file.value, after.value].flatMap(part.ownValues) }, flags);
}

function installIn(client: Client, found: Launch, flags: Flags): ExitCode {
  const { name, hook, isVerified, advice } = client;
  const { file, entry, hooks } = registrationOf(client);
  // Installing again from elsewhere, say after an upgrade of Node, must not cost the entry its config.
  const launch = { ...found, config: found.config ?? invocationOf(entry).config };
  const code = addPart(client, serverPart(client, file), launch, flags);
  if (code !== EXIT.fine) return code;
  if (!isVerified) print([[["dim", "  Not verified with the real client: check that it lists lore-mcp."]]]);
  if (advice) print([[["dim", `  ${advice}`]]]);
  if (launch.config === undefined)
    printWarnings([
      `No ${CONFIG_NAME} was found, and ${name} may not start the server in your project. Run "lore-mcp init --user" for a config that is found from any folder.`,
    ]);
  // A hook that is there already is kept in step with the entry.
  if (!hook || !(flags["hook"] || hooks.length > 0)) return EXIT.fine;
  const hookCode = addPart(client, hookPart(hook.file, hook.form), launch, flags);
  if (hookCode === EXIT.fine && hook.advice) print([[["dim", `  ${hook.advice}`]]]);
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
    { syntax: "--hook", description: 'Also run "brief" when a session starts, in claude-code and codex' },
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
