import { isProblem } from "../../../core/answers/problem";
import type { Finding } from "../../../core/commands/finding";
import { healthOf, unreachableFinding } from "../../../core/commands/health";
import { catalogOf } from "../../../core/decisions/catalog/catalog";
import { locateConfig } from "../../config/locate";
import type { Settings } from "../../config/settings";
import { faultInTokens } from "../../http/tokens";
import { clientFindings } from "../../install/clients/findings";
import { type Command, JSON_FLAG } from "../../terminal/command";
import { reportFindings } from "../findings";
import { locatorFor, readRepos } from "../repos";

function settingsFindings({ location, warnings, tokens }: Settings): Finding[] {
  const fix = location ? `Edit ${location.path}.` : 'Run "lore-mcp init".';
  const tokenFault = typeof tokens === "string" ? undefined : faultInTokens(tokens);
  return [
    ...warnings.map((message): Finding => ({ rule: "config", severity: location ? "error" : "note", message, fix })),
    ...(tokenFault
      ? [{ rule: "tokens", severity: "note", message: tokenFault, fix: 'Set it where "serve --http" runs.' } as const]
      : []),
  ];
}

export const doctor: Command = {
  name: "doctor",
  summary: "Check the config, each repo and each client, with a fix for whatever is wrong",
  flags: [JSON_FLAG],
  examples: ["doctor", "doctor --config ~/code/lore-mcp.config.json"],
  async run(_, flags) {
    const location = locateConfig(flags.config);
    const inUse: Finding[] = location
      ? [{ rule: "config", severity: "info", message: `The config is ${location.path}, because ${location.why}.` }]
      : [];
    const read = await readRepos(flags);
    const checked: Finding[] = isProblem(read)
      ? [
          {
            rule: "config",
            severity: "error",
            message: read.message,
            fix: 'Correct the file, or write a new one with "lore-mcp init".',
          },
        ]
      : [
          ...settingsFindings(read.settings),
          ...read.workspace.unreachable.map(unreachableFinding),
          ...read.workspace.repos.flatMap((tree) => healthOf(catalogOf(tree))),
        ];
    const findings = [...inUse, ...checked, ...clientFindings()];
    return reportFindings(findings, flags, locatorFor(isProblem(read) ? [] : read.settings.repos));
  },
};
