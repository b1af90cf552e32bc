import { Command as Parser, CommanderError, Option } from "commander";
import manifest from "../../../package.json";
import { init } from "../install/init/init";
import { install, uninstall } from "../install/install";
import type { Command, Flags } from "../terminal/command";
import { EXIT, type ExitCode, harmless } from "../terminal/terminal";
import { check } from "./commands/check-command";
import { doctor } from "./commands/doctor-command";
import { draft } from "./commands/draft-command";
import { exportCommand } from "./commands/export-command";
import { brief, hook, instructions } from "./commands/guidance-commands";
import { lint } from "./commands/lint-command";
import { serve } from "./commands/serve-command";
import { TOOL_COMMANDS } from "./commands/tool-commands";

/** The command line: the list of commands, and the parser that runs one. */

export const COMMANDS: readonly Command[] = [
  ...TOOL_COMMANDS,
  check,
  exportCommand,
  init,
  install,
  uninstall,
  doctor,
  lint,
  brief,
  hook,
  instructions,
  draft,
  serve,
];

const examplesHelp = (examples: readonly string[]): string =>
  `\nExamples:\n${examples.map((example) => `  lore-mcp ${example}`).join("\n")}`;

function register(program: Parser, command: Command, finish: (code: ExitCode) => void): void {
  const parser = program.command(`${command.name} ${command.operands ?? ""}`.trim()).description(command.summary);
  for (const { syntax, description, isRepeatable, choices, conflicts = [] } of command.flags) {
    const option = new Option(syntax, description).conflicts(conflicts);
    if (choices) option.choices(choices);
    if (isRepeatable) option.argParser((value: string, earlier: string[] = []) => [...earlier, value]);
    parser.addOption(option);
  }
  parser.addHelpText("after", examplesHelp(command.examples));
  parser.action(async () => finish(await command.run(parser.args, parser.optsWithGlobals<Flags>())));
}

export async function runCommandLine(args: readonly string[]): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.fine;
  const program = new Parser("lore-mcp")
    .description("What your team decided, and rejected, in its other repos. With no command, serves MCP on stdio.")
    .version(manifest.version)
    .option("--config <file>", "The config; default LORE_MCP_CONFIG, else the nearest lore-mcp.config.json")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(harmless(text)) })
    .showHelpAfterError("Add --help to see the usage and examples.")
    .addHelpText("after", examplesHelp(["init", "resolve rate limiting", "install claude-code", "doctor"]))
    .exitOverride();
  for (const command of COMMANDS) register(program, command, (code) => (exitCode = code));

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // A hook must never block an agent, even when it is called wrongly.
    return error.exitCode === 0 || ["brief", "hook"].includes(program.args[0] ?? "") ? EXIT.fine : EXIT.usage;
  }
}
