import { isProblem } from "../../../core/base/problem";
import { exportDocuments, exportWarnings } from "../../../core/commands/export";
import { registerData, registerHtml } from "../../../core/commands/html-export";
import { graphWarnings, supersessionGraph } from "../../../core/commands/mermaid";
import type { Workspace } from "../../../core/document/tree";
import { readingWarnings } from "../../../core/tools/unread";
import type { Command } from "../../terminal/command";
import { EXIT, print, printJson, printWarnings } from "../../terminal/terminal";
import { withSlowFacts } from "../../workspace/on-demand";
import type { ReadWorkspace } from "../../workspace/read-workspace";
import { readRepos, reportProblem, sessionOf } from "../read-repos";

function printGraph(workspace: Workspace, warnings: readonly string[]): void {
  const graph = supersessionGraph(workspace);
  print([graph]);
  printWarnings([...warnings, ...readingWarnings(workspace), ...graphWarnings(graph)]);
}

async function printPage(workspace: ReadWorkspace, configWarnings: readonly string[]): Promise<void> {
  const { SCRIPT, STYLE } = await import("../built-page");
  const warnings = [...configWarnings, ...exportWarnings(workspace)];
  print([registerHtml(await withSlowFacts(workspace, (dated) => registerData(dated, warnings.length)), SCRIPT, STYLE)]);
  printWarnings(warnings);
}

export const exportCommand: Command = {
  name: "export",
  summary: "Print every decision: as data, as a graph of what superseded what, or as a page",
  flags: [
    { syntax: "--json", description: "Each document with its decisions and rejected options (the default)" },
    { syntax: "--mermaid", description: "The supersession chains as a Mermaid flowchart", conflicts: ["json", "html"] },
    { syntax: "--html", description: "The register: one self-contained page to search and share", conflicts: ["json"] },
  ],
  examples: ["export --html > decisions.html", "export --json > decisions.json", "export --mermaid"],
  async run(_, flags) {
    const read = await readRepos(flags, [], { ...sessionOf(flags), isShared: true });
    if (isProblem(read)) return reportProblem(read, flags);
    const { workspace, settings } = read;
    if (flags["mermaid"]) printGraph(workspace, settings.warnings);
    else if (flags["html"]) await printPage(workspace, settings.warnings);
    else printJson(await withSlowFacts(workspace, (dated) => exportDocuments(dated, settings.warnings)));
    printWarnings(workspace.unshared);
    return workspace.repos.length > 0 ? EXIT.fine : EXIT.failed;
  },
};
