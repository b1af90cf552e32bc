import { AGENT_INSTRUCTIONS } from "../../../core/tools/guidance";
import { loadSettings } from "../../config/settings";
import { composeBrief } from "../../hook/brief";
import { HOOK_CLIENTS } from "../../hook/events";
import { runHook } from "../../hook/hook";
import { logBug } from "../../process/log";
import { type Command, JSON_FLAG } from "../../terminal/command";
import { EXIT, print, printJson } from "../../terminal/terminal";

/** `brief`, `hook` and `instructions`, which print text that an agent gets unasked. */

export const hook: Command = {
  name: "hook",
  summary: "Read a client's event on stdin, and print the decisions that bear on it; always exits 0",
  flags: [{ syntax: "--client <name>", description: `Whose JSON to print: ${Object.keys(HOOK_CLIENTS).join(", ")}` }],
  examples: ["hook --client codex < event.json"],
  run: (_, { config, client }) =>
    runHook(config, typeof client === "string" ? client : undefined).then(() => EXIT.fine),
};

export const brief: Command = {
  name: "brief",
  summary: "Print a digest of at most 4 KB for the start of an agent's work; always exits 0",
  flags: [JSON_FLAG],
  examples: ["brief"],
  async run(_, flags) {
    try {
      const text = await composeBrief(loadSettings(flags.config));
      if (flags.json) printJson({ brief: text });
      else print([text]);
    } catch (error) {
      logBug(error);
    }
    return EXIT.fine;
  },
};

export const instructions: Command = {
  name: "instructions",
  summary: "Print the block for CLAUDE.md or AGENTS.md that makes an agent look before it designs",
  flags: [JSON_FLAG],
  examples: ["instructions >> CLAUDE.md"],
  run(_, { json }) {
    if (json) printJson({ instructions: AGENT_INSTRUCTIONS });
    // The blank line sets it apart from the file that it is appended to.
    else print(["", AGENT_INSTRUCTIONS]);
    return EXIT.fine;
  },
};
