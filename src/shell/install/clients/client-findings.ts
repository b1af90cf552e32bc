import path from "node:path";
import { field } from "../../../core/base/structured";
import type { Finding } from "../../../core/commands/finding";
import { expandHome } from "../../config/locate";
import { statOf } from "../../disk/path-probes";
import { allClients, type Client, isDetected } from "./clients";
import { type Invocation, invocationOf, isRemote } from "./entry";
import { type Registration, registrationOf } from "./registration";

/** What `doctor` says about the clients. */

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

function missingParts(client: Client, what: "server" | "hook", { words, config }: Invocation): Finding[] {
  const [command = "", bin] = words;
  const missing = (part: string, file = "", fix = installFix(client)): Finding => ({
    rule: `client-${part}`,
    severity: "error",
    message: `${client.name}: the ${what}'s ${part} ${file === "" ? "is not given" : `${file} does not exist`}.`,
    fix,
  });
  const configFix = `Run "lore-mcp install ${client.name} --config FILE"; "lore-mcp init" writes a config.`;
  return [
    ...(canRun(command) ? [] : [missing("command", command)]),
    ...(isGone(bin) ? [missing("bin", bin)] : []),
    ...(isGone(expandHome(config ?? "")) ? [missing("config", config, configFix)] : []),
  ];
}

function entryFindings(client: Client, { file, entry }: Registration): Finding[] {
  const info = (detail: string): Finding => ({
    rule: "client",
    severity: "info",
    message: `${client.name}: has the server in ${file}, ${detail}.`,
  });
  if (isRemote(entry)) return [info("over HTTP")];
  const invocation = invocationOf(entry);
  const isOff = field(entry, "enabled") === false || field(entry, "disabled") === true;
  const usesNpx = invocation.words.some((word) => path.parse(word).name === "npx");
  return [
    info(invocation.config ? `with the config ${invocation.config}` : "with no config named"),
    ...missingParts(client, "server", invocation),
    ...(isOff ? [note("client-disabled", `${client.name}: the server is switched off.`, `Enable it in ${file}.`)] : []),
    ...(usesNpx ? [note("client-npx", `${client.name}: npx starts the server too slowly.`, installFix(client))] : []),
  ];
}

function findingsFor(client: Client): Finding[] {
  const { name } = client;
  const registration = registrationOf(client);
  const { entry, hooks, unreadable } = registration;
  const isLacking = entry === undefined && unreadable.length === 0 && isDetected(client);
  return [
    ...unreadable.map(({ file, refusal }) => note("client-settings", `${name}: ${file} ${refusal}.`, "Mend the file.")),
    ...(isLacking ? [note("client-without-server", `${name}: does not have the server.`, installFix(client))] : []),
    ...(entry === undefined ? [] : entryFindings(client, registration)),
    ...hooks.flatMap((hook): Finding[] => [
      { rule: "client-hook", severity: "info", message: `${name}: runs "brief" when a session starts.` },
      ...missingParts(client, "hook", hook),
    ]),
  ];
}

export function clientFindings(): Finding[] {
  const findings = allClients().flatMap(findingsFor);
  const fix = 'Run "lore-mcp install CLIENT"; its --help lists the clients.';
  return findings.length > 0 ? findings : [note("no-client", "No MCP client was detected for this user.", fix)];
}
