import path from "node:path";
import { uniqueBy } from "../../../core/base/collections";
import { field } from "../../../core/base/structured";
import type { Finding } from "../../../core/commands/finding";
import { expandHome, statOf } from "../../disk/path-probes";
import { readSettings, valueAt } from "../files/settings-file";
import { isRefusal } from "../files/text-file";
import { allClients, type Client, isDetected } from "./clients";
import { type FoundHook, ourHooksIn } from "./hook";
import { type Invocation, invocationOf, isRemote, SERVER_NAME } from "./server-definition";

/** What the clients' settings say about us now, and what `doctor` makes of it. */

/** What a client's settings say about us now. */
interface Registration {
  /** The file that has our definition, or that should get it. */
  readonly file: string;
  readonly definition: unknown;
  readonly hooks: readonly FoundHook[];
  readonly unreadable: readonly { readonly file: string; readonly refusal: string }[];
}

export function registrationOf({ files, key, hook }: Client): Registration {
  const unreadable: { file: string; refusal: string }[] = [];
  const settingsIn = (file: string): Record<string, unknown> => {
    const settings = readSettings(file);
    if (isRefusal(settings)) unreadable.push({ file, ...settings });
    return isRefusal(settings) ? {} : settings.value;
  };
  const found = files
    .map((file) => ({ file, definition: valueAt(settingsIn(file), [key, SERVER_NAME]) }))
    .find(({ definition }) => definition !== undefined);
  return {
    file: found?.file ?? files.find(statOf) ?? files.at(-1) ?? "",
    definition: found?.definition,
    hooks: hook ? ourHooksIn(settingsIn(hook.file), hook) : [],
    unreadable: uniqueBy(unreadable, ({ file }) => file),
  };
}

const note = (rule: string, message: string, fix: string): Finding => ({ rule, severity: "note", message, fix });

const installFix = ({ name }: Client): string => `Run "lore-mcp install ${name}".`;

function canRun(command: string): boolean {
  // A relative path or a variable means something only to the client.
  if (!path.isAbsolute(command) && /[/\\$%]/.test(command)) return true;
  const folders = path.isAbsolute(command) ? [""] : (process.env["PATH"] ?? "").split(path.delimiter);
  const endings = process.platform === "win32" ? ["", ".exe", ".cmd", ".bat"] : [""];
  return folders.some((folder) => endings.some((ending) => statOf(path.join(folder, command + ending))?.isFile()));
}

const isGone = (file = ""): boolean => path.isAbsolute(file) && !file.includes("${") && !statOf(file);

function missingPaths(client: Client, what: "server" | "hook", { words, config }: Invocation): Finding[] {
  const [command = "", bin] = words;
  const missing = (role: string, file = "", fix = installFix(client)): Finding => ({
    rule: `client-${role}`,
    severity: "error",
    message: `${client.name}: the ${what}'s ${role} ${file === "" ? "is not given" : `${file} does not exist`}.`,
    fix,
  });
  const configFix = `Run "lore-mcp install ${client.name} --config FILE"; "lore-mcp init" writes a config.`;
  return [
    ...(canRun(command) ? [] : [missing("command", command)]),
    ...(isGone(bin) ? [missing("bin", bin)] : []),
    ...(isGone(expandHome(config ?? "")) ? [missing("config", config, configFix)] : []),
  ];
}

function definitionFindings(client: Client, { file, definition }: Registration): Finding[] {
  const info = (detail: string): Finding => ({
    rule: "client",
    severity: "info",
    message: `${client.name}: has the server in ${file}, ${detail}.`,
  });
  if (isRemote(definition)) return [info("over HTTP")];
  const invocation = invocationOf(definition);
  const isOff = field(definition, "enabled") === false || field(definition, "disabled") === true;
  const usesNpx = invocation.words.some((word) => path.parse(word).name === "npx");
  return [
    info(invocation.config ? `with the config ${invocation.config}` : "with no config named"),
    ...missingPaths(client, "server", invocation),
    ...(isOff ? [note("client-disabled", `${client.name}: the server is switched off.`, `Enable it in ${file}.`)] : []),
    ...(usesNpx ? [note("client-npx", `${client.name}: npx starts the server too slowly.`, installFix(client))] : []),
  ];
}

function findingsFor(client: Client): Finding[] {
  const { name } = client;
  const registration = registrationOf(client);
  const { definition, hooks, unreadable } = registration;
  const isLacking = definition === undefined && unreadable.length === 0 && isDetected(client);
  return [
    ...unreadable.map(({ file, refusal }) => note("client-settings", `${name}: ${file} ${refusal}.`, "Mend the file.")),
    ...(isLacking ? [note("client-without-server", `${name}: does not have the server.`, installFix(client))] : []),
    ...(definition === undefined ? [] : definitionFindings(client, registration)),
    ...hooks.slice(0, 1).flatMap((hook): Finding[] => [
      {
        rule: "client-hook",
        severity: "info",
        message: `${name}: runs the hook on ${hooks.map(({ event }) => event).join(" and ")}.`,
      },
      ...missingPaths(client, "hook", hook),
    ]),
  ];
}

export function clientFindings(): Finding[] {
  const findings = allClients().flatMap(findingsFor);
  const fix = 'Run "lore-mcp install CLIENT"; its --help lists the clients.';
  return findings.length > 0 ? findings : [note("no-client", "No MCP client was detected for this user.", fix)];
}
