import { AGENT_INSTRUCTIONS } from "../../../core/tools/guidance";
import { type Command, JSON_FLAG } from "../../terminal/command";
import { EXIT, print, printJson } from "../../terminal/terminal";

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
