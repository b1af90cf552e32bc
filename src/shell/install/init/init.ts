import path from "node:path";
import { isForeignFolder } from "../../../core/layout/rules";
import { currentRepo } from "../../config/current-repo";
import { CONFIG_NAME, expandHome, locateConfig, userConfigPath } from "../../config/locate";
import { docsFolderIn, repoAt } from "../../config/repos";
import { isFolder, namesIn, realPathOf, statOf, workingDirectory } from "../../disk/probe";
import type { Command, Flags } from "../../terminal/command";
import { shortPath } from "../../terminal/short-path";
import { EXIT, type ExitCode, fail, print, printWarnings } from "../../terminal/terminal";
import { apply, DRY_RUN_FLAG } from "../apply";
import { canAsk, confirm } from "../ask";
import { isRefusal } from "../clients/text-file";
import { ConfigDraft } from "./config-draft";
import { survey } from "./inspect";
import { VAULT_MARKER, vaultNamedBy } from "./vault-marker";

const absolute = (written: string): string => path.resolve(workingDirectory(), expandHome(written));

const childrenOf = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => !isForeignFolder(name))
    .map((name) => path.join(folder, name))
    .filter(isFolder);

/** Someone who names a repo means that repo too, and not only its sub-projects. */
function foldersIn(named: string): string[] {
  const folder = realPathOf(named) ?? named;
  const docs = docsFolderIn(folder);
  if (docs === undefined && !statOf(path.join(folder, ".git"))) return childrenOf(folder);
  return [folder, ...childrenOf(folder).filter((child) => path.basename(child) !== docs)];
}

/** Returns whether the folder is in the config, or will be. */
async function considerRepo(folder: string, draft: ConfigDraft): Promise<boolean> {
  const found = await survey(folder);
  if (!found) return false;
  if ("whyNot" in found) {
    print([[["dim", `  ${shortPath(folder)}: left out, as ${found.whyNot}`]]]);
    return false;
  }
  const known = draft.covering(found.repo);
  const name = known?.name ?? draft.add(found.entry);
  const where = `${shortPath(found.repo.docPath)}${known ? ", already in the config" : ""}`;
  print([[known ? "= " : ["green", "+ "], ["bold", name], ` (${where}): ${found.summary}`]]);
  return true;
}

/** A marker is repo content, and points outside the repo, so only a person may act on it. */
async function proposeVault(marker: string, draft: ConfigDraft, flags: Flags): Promise<void> {
  const vault = vaultNamedBy(marker);
  if (isRefusal(vault)) return printWarnings([`${shortPath(marker)} ${vault.refusal}.`]);
  const entry = { "repo-name": vault.name, "doc-path": vault.folder, format: "lumina-vault" } as const;
  if (draft.covering(repoAt(vault.folder, entry))) return;
  print([
    [["yellow", "? "], `${shortPath(marker)} points to a Lumina Vault. To serve it, the config needs:`],
    `    ${JSON.stringify(draft.written(entry))}`,
  ]);
  if (flags["dryRun"] || !canAsk()) print(["  It is not added unless you confirm it on a terminal."]);
  else if (await confirm(`Let agents read ${vault.folder}?`)) draft.add(entry);
}

function save(draft: ConfigDraft, flags: Flags): ExitCode {
  const { file, added } = draft;
  const done = `Added ${added.length} ${added.length === 1 ? "entry" : "entries"} to ${shortPath(file.path)}`;
  const code = apply({ file, text: draft.text(), done }, flags);
  if (code !== EXIT.fine || flags["dryRun"]) return code;
  const inUse = locateConfig(flags.config);
  if (inUse && inUse.path !== file.path)
    printWarnings([`From here the config in use is still ${inUse.path}, because ${inUse.why}.`]);
  print([`Next, register the server in your clients: lore-mcp install${flags.config ? " --config FILE" : ""}`]);
  return EXIT.fine;
}

export const init: Command = {
  name: "init",
  operands: "[dir...]",
  summary: `Find repos with docs in each dir (default: beside the current repo) and add them to ./${CONFIG_NAME}`,
  flags: [{ syntax: "--user", description: "Write the user-level config instead" }, DRY_RUN_FLAG],
  examples: ["init", "init ~/code ~/work --user", "init --dry-run", "init .. --config team.json"],
  async run(dirs, flags) {
    if (flags["user"] && flags.config) return fail("Give --user or --config, not both.", EXIT.usage);
    const missing = dirs.find((dir) => !isFolder(absolute(dir)));
    if (missing !== undefined) return fail(`${missing} is not a folder.`);
    const draft = ConfigDraft.open(flags["user"] ? userConfigPath() : absolute(flags.config ?? CONFIG_NAME));
    if (typeof draft === "string") return fail(draft);

    const current = currentRepo([]);
    const parents = dirs.length > 0 ? dirs.map(absolute) : [current ? path.dirname(current.root) : workingDirectory()];
    const folders = new Set(parents.flatMap(dirs.length > 0 ? foldersIn : childrenOf));
    let hasRepos = false;
    for (const folder of folders) hasRepos = (await considerRepo(folder, draft)) || hasRepos;
    const markers = [...new Set([...parents, ...folders])].map((folder) => path.join(folder, VAULT_MARKER));
    for (const marker of markers.filter(statOf)) await proposeVault(marker, draft, flags);

    if (draft.added.length > 0) return save(draft, flags);
    if (!hasRepos)
      return fail(
        `No repo with docs in a known layout is in ${parents.join(", ")}. Name the folder that holds your repos.`,
      );
    print([`Nothing to add to ${shortPath(draft.file.path)}`]);
    return EXIT.fine;
  },
};
