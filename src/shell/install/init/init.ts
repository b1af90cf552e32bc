import path from "node:path";
import { howToInclude } from "../../../core/tools/unread";
import { currentRepo } from "../../config/current-repo";
import { type Repo, repoAt } from "../../config/repos";
import { CONFIG_NAME, locateConfig, userConfigPath } from "../../config/settings";
import { mainCheckoutOf } from "../../disk/git-folders";
import {
  isFolder,
  realOrGiven,
  realPathOf,
  relativeInside,
  resolveGiven,
  statOf,
  workingDirectory,
} from "../../disk/path-probes";
import type { Command, Flags } from "../../terminal/command";
import {
  canAsk,
  confirm,
  EXIT,
  type ExitCode,
  fail,
  print,
  printAsides,
  printWarnings,
  shortPath,
} from "../../terminal/terminal";
import { applyChange, DRY_RUN_FLAG } from "../files/file-change";
import { isRefusal } from "../files/text-file";
import { ConfigDraft } from "./config-draft";
import { foldersIn, inspect, isSystemFolder, subfoldersOf, surveyOf, VAULT_MARKER, vaultNamedBy } from "./discovery";

/** A `repo-path` that names the repo outright gets the `include` that it lacks. For any other entry, that is only shown. */
async function reviewKnown(known: Repo, roots: readonly string[], draft: ConfigDraft): Promise<void> {
  const { places } = await surveyOf(known, roots);
  const isWidened = places.length > 0 && draft.widen(known, places);
  print([["= ", ["bold", known.name], ` (${shortPath(known.root)}): already in the config`]]);
  if (isWidened) print([[["green", "  + "], places.join(", ")]]);
  else if (places.length > 0) print([`  Its entry misses some decisions. ${howToInclude(places)}`]);
}

function whyPassedOver(folder: string, roots: readonly string[]): string | undefined {
  const main = mainCheckoutOf(folder);
  if (main && roots.some((root) => realPathOf(root) === main)) return `it is a git worktree of ${shortPath(main)}`;
  return isSystemFolder(folder) ? "it is one of the home folder's own, and no repo" : undefined;
}

/** Returns whether the folder is in the config, or will be. */
async function considerRepo(
  folder: string,
  isNamed: boolean,
  roots: readonly string[],
  draft: ConfigDraft,
): Promise<boolean> {
  const known = draft.covering(repoAt(folder));
  if (known) {
    await reviewKnown(known, roots, draft);
    return true;
  }
  const whyNot = isNamed ? undefined : whyPassedOver(folder, roots);
  const found = whyNot === undefined ? await inspect(folder, roots) : { whyNot, notes: [] };
  if ("whyNot" in found) printAsides([`${shortPath(folder)}: left out, as ${found.whyNot}`]);
  else {
    print([[["green", "+ "], ["bold", draft.add(found.entry)], ` (${shortPath(folder)}): ${found.summary}`]]);
    printAsides(found.entry.include?.map((place) => `includes ${place}`) ?? []);
  }
  printAsides(found.notes);
  return "entry" in found;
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

/** A config in the working directory is found only from there and below. */
function reachWarnings({ file, roots }: ConfigDraft, flags: Flags): string[] {
  const inUse = locateConfig(flags.config);
  if (inUse && inUse.path !== file.path)
    return [`From here the config in use is still ${inUse.path}, because ${inUse.why}.`];
  const isBelow = (root: string): boolean => relativeInside(path.dirname(file.path), root) !== undefined;
  return flags["user"] || flags.config || roots.every(isBelow)
    ? []
    : [
        'This config is found only from this folder and below. For one that every repo finds, run "lore-mcp init --user".',
      ];
}

function save(draft: ConfigDraft, flags: Flags): ExitCode {
  const code = applyChange(
    { file: draft.file, text: draft.text, done: `${draft.summary} ${shortPath(draft.file.path)}` },
    flags,
  );
  if (code !== EXIT.fine || flags["dryRun"]) return code;
  printWarnings(reachWarnings(draft, flags));
  print([`Next, register the server in your clients: lore-mcp install${flags.config ? " --config FILE" : ""}`]);
  return EXIT.fine;
}

export const init: Command = {
  name: "init",
  operands: "[dir...]",
  summary: `Find repos with decisions in each dir (default: beside the current repo) and add them to ./${CONFIG_NAME}`,
  flags: [
    { syntax: "--user", description: "Write the user-level config instead, which is found from any folder" },
    DRY_RUN_FLAG,
  ],
  examples: ["init --user", "init ~/code ~/work --user", "init --dry-run", "init .. --config team.json"],
  async run(dirs, flags) {
    if (flags["user"] && flags.config) return fail("Give --user or --config, not both.", EXIT.usage);
    const missing = dirs.find((dir) => !isFolder(resolveGiven(dir)));
    if (missing !== undefined) return fail(`${missing} is not a folder.`);
    const draft = ConfigDraft.open(flags["user"] ? userConfigPath() : resolveGiven(flags.config ?? CONFIG_NAME));
    if (typeof draft === "string") return fail(draft);

    const current = currentRepo([]);
    const parents =
      dirs.length > 0 ? dirs.map(resolveGiven) : [current ? path.dirname(current.root) : workingDirectory()];
    const folders = [...new Set(parents.flatMap(dirs.length > 0 ? foldersIn : subfoldersOf))];
    const roots = [...folders, ...draft.roots];
    const named = parents.map((folder) => realOrGiven(folder));
    let hasRepos = false;
    for (const folder of folders)
      hasRepos = (await considerRepo(folder, named.includes(folder), roots, draft)) || hasRepos;
    const markers = [...new Set([...parents, ...folders])].map((folder) => path.join(folder, VAULT_MARKER));
    for (const marker of markers.filter(statOf)) await proposeVault(marker, draft, flags);

    if (draft.text !== draft.file.text) return save(draft, flags);
    if (!hasRepos)
      return fail(
        `No repo with decisions in a known layout is in ${parents.join(", ")}. Name the folder that holds your repos.`,
      );
    print([`Nothing to add to ${shortPath(draft.file.path)}`]);
    return EXIT.fine;
  },
};
