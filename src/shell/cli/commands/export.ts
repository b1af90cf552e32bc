import { isProblem } from "../../../core/answers/problem";
import { exportDocuments } from "../../../core/commands/export";
import { graphWarnings, supersessionGraph } from "../../../core/commands/mermaid";
import { readingWarnings } from "../../../core/tools/repos";
import type { Command } from "../../terminal/command";
import { EXIT, fail, print, printJson, printWarnings } from "../../terminal/terminal";
import { readRepos, reportProblem } from "../repos";

export const exportCommand: Command = {
  name: "export",
  summary: "Print every decision-bearing document, or a graph of what superseded what",
  flags: [
    { syntax: "--json", description: "Each document with its status and rejected options (the default)" },
    { syntax: "--mermaid", description: "The supersession chains as a Mermaid flowchart" },
  ],
  examples: ["export --json > decisions.json", "export --mermaid"],
  async run(_, flags) {
    if (flags.json && flags["mermaid"]) return fail("Choose one of --json and --mermaid.", EXIT.usage);
    const read = await readRepos(flags);
    if (isProblem(read)) return reportProblem(read, flags);
    const { workspace, settings } = read;
    if (flags["mermaid"]) {
      const graph = supersessionGraph(workspace);
      print([graph]);
      printWarnings([...settings.warnings, ...readingWarnings(workspace), ...graphWarnings(graph)]);
    } else printJson(exportDocuments(workspace, settings.warnings));
    return workspace.repos.length > 0 ? EXIT.fine : EXIT.failed;
  },
};
