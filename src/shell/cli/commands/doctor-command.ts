import { isProblem } from "../../../core/base/problem";
import {
  cutShortFinding,
  healthOf,
  proseFinding,
  uncoveredFinding,
  unreachableFinding,
} from "../../../core/commands/doctor";
import type { Finding } from "../../../core/commands/finding";
import { catalogOf } from "../../../core/register/catalog/catalog";
import { unlistedRemark } from "../../../core/tools/unread";
import { mayBeRepo } from "../../config/repos";
import { locateConfig, type Settings } from "../../config/settings";
import { isMeaningOn } from "../../embeddings/endpoint";
import { cloneFindings } from "../../git/clone-findings";
import { emptyGrants, faultInTokens } from "../../http/bearer-tokens";
import { clientFindings } from "../../install/clients/registration";
import { type Command, JSON_FLAG } from "../../terminal/command";
import type { ReadWorkspace } from "../../workspace/read-workspace";
import { Scheduler } from "../../workspace/scheduler";
import { surveyRepo, unmatchedExcludes } from "../../workspace/survey";
import { locatorFor, readRepos, sessionOf } from "../read-repos";
import { reportFindings } from "../views/findings";

function settingsFindings(settings: Settings): Finding[] {
  const { location, warnings, tokens } = settings;
  const fix = location ? `Edit ${location.path}.` : 'Run "lore-mcp init --user".';
  const tokenFault = typeof tokens === "string" ? undefined : faultInTokens(tokens);
  return [
    ...warnings.map((message): Finding => ({ rule: "config", severity: location ? "error" : "note", message, fix })),
    ...(tokenFault
      ? [{ rule: "tokens", severity: "note", message: tokenFault, fix: 'Set it where "serve --http" runs.' } as const]
      : []),
    ...(typeof tokens === "string" ? [`"serve --http" refuses this config. ${tokens}`] : emptyGrants(settings)).map(
      (message): Finding => ({ rule: "tokens", severity: "note", message, fix }),
    ),
  ];
}

async function repoFindings({ opened, repos }: ReadWorkspace): Promise<Finding[]> {
  const findings = opened.map(async ({ name, clone }) => {
    const tree = repos.find((each) => each.name === name);
    return [...(tree ? healthOf(catalogOf(tree)) : []), ...(clone ? await cloneFindings(name, clone, tree) : [])];
  });
  return (await Promise.all(findings)).flat();
}

async function excludeFindings({ repos }: Settings, scheduler: Scheduler): Promise<Finding[]> {
  return (await unmatchedExcludes(repos, scheduler)).map(({ written, entryPath }) => ({
    rule: "exclude",
    severity: "note",
    message: `The exclude "${written}" matches no document or folder in ${entryPath}.`,
    fix: "Write it from the repo root or the docs folder, or remove it.",
  }));
}

async function coverageFindings({ repos }: Settings, scheduler: Scheduler): Promise<Finding[]> {
  const findings: Finding[] = [];
  // The parent of a doc-path such as ~/notes is no repo.
  for (const repo of repos.filter(({ format, root }) => !format && mayBeRepo(root))) {
    const served = repos.flatMap((other) => (other === repo ? [] : [other.root, other.docPath]));
    const { places, prose, cutShort } = await surveyRepo(repo, served, scheduler);
    if (places.length > 0) findings.push(uncoveredFinding(repo.name, places));
    if (prose.length > 0) findings.push(proseFinding(repo.name, prose));
    if (cutShort) findings.push(cutShortFinding(repo.name, cutShort));
  }
  return findings;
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
          ...unlistedRemark(read.workspace).map((message): Finding => ({ rule: "config", severity: "info", message })),
          ...read.workspace.unreachable.map(unreachableFinding),
          ...(await repoFindings(read.workspace)),
          ...(await excludeFindings(read.settings, new Scheduler(sessionOf(flags)))),
          ...(await coverageFindings(read.settings, new Scheduler(sessionOf(flags)))),
        ];
    const meaning = isMeaningOn() ? await (await import("../../embeddings/endpoint-findings")).endpointFindings() : [];
    const findings = [...inUse, ...checked, ...meaning, ...clientFindings()];
    return reportFindings(findings, flags, locatorFor(isProblem(read) ? [] : read.settings.repos));
  },
};
