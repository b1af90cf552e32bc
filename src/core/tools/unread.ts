import { groupBy } from "../base/collections";
import type { Problem } from "../base/problem";
import { clip, counted } from "../base/strings";
import type { RepoTree, Workspace } from "../document/tree";
import { bearsDecisions } from "../extract/document";
import { type Catalog, catalogOf, garbledIn } from "../register/catalog/catalog";

/** What an answer says of the files and places that were not read. */

const NAMED_SKIPS = 3;

export const noLore = (tree: RepoTree): Problem => ({
  error: "NO_NWAVE_STRUCTURE",
  message: `"${tree.name}" has no nWave feature, ADR, decision log, conventions file or memory store. ${unreadPlaces({ repos: [tree] }).join(" ") || "Check its entry; resolve_concern still searches its other documents."}`,
  repo_name: tree.name,
  configured_path: tree.docPath,
});

/** Where none has any documents, those that were looked at and found to have no docs folder. */
export const searchedRepos = ({ repos, unreachable }: Workspace): string[] =>
  (repos.length > 0 ? repos : unreachable.filter(({ lacksDocs }) => lacksDocs)).map(({ name }) => name);

export const onlyConventionsWarning = ({ tree, features, adrs, documents }: Catalog): string[] =>
  features.length + adrs.length === 0 &&
  documents.filter(bearsDecisions).every(({ kind }) => kind === "conventions") &&
  documents.some(({ kind }) => kind === "conventions")
    ? [`"${tree.name}" has no feature or ADR, so there is only CLAUDE.md-level context.`]
    : [];

function withheldWarning(tree: RepoTree): string[] {
  const { withheld } = catalogOf(tree);
  const why = `for a privacy_level above its "trust-level" of ${tree.reader.trustLevel} in the config`;
  return withheld > 0 ? [`${tree.name}: ${counted(withheld, "card")} withheld, ${why}.`] : [];
}

/** What could not be read. Files skipped for one reason share a warning, so a thousand give a count. */
export function readingWarnings({ repos, unreachable, isLocal }: Workspace): string[] {
  const skips = repos.flatMap((tree) =>
    catalogOf(tree).skipped.map(({ path, reason }) => ({ name: `${tree.name}: ${path}`, reason })),
  );
  const garbled = repos.flatMap((tree) => garbledIn(tree).map((path) => `${tree.name}: ${path}`));
  const listed = (names: readonly string[]): string =>
    names
      .slice(0, NAMED_SKIPS)
      .map((name) => clip(name, 200))
      .join(", ") +
    (names.length > NAMED_SKIPS ? ` and ${names.length - NAMED_SKIPS} more (${names.length} in all)` : "");
  return [
    ...[...groupBy(unreachable, ({ key = "doc-path", reason }) => `${key} ${reason}`)].map(
      ([reason, lost]) => `Not searched: ${listed(lost.map(({ name }) => name))}, whose ${reason}.`,
    ),
    ...unreachable
      .slice(0, NAMED_SKIPS)
      .flatMap(({ name, cloneCommand }) => (cloneCommand ? `To get ${name}, run: ${cloneCommand}` : [])),
    ...[...groupBy(repos, ({ caveat }) => caveat)].flatMap(([caveat, own]) =>
      caveat ? `${listed(own.map(({ name }) => name))}: ${caveat}.` : [],
    ),
    ...[...groupBy(skips, ({ reason }) => reason)].map(
      ([reason, own]) => `Skipped ${listed(own.map(({ name }) => name))}: ${own.length > 1 ? "each" : "it"} ${reason}.`,
    ),
    ...(isLocal ? repos.flatMap(withheldWarning) : []),
    ...(garbled.length > 0
      ? [`Not valid text, so some words may be missed: ${listed(garbled)}. Save it as UTF-8.`]
      : []),
  ];
}

/** A config may list the siblings alone, so this is said only where their silence could pass for the current repo's. */
export const unlistedRemark = ({ unlistedRepo }: Pick<Workspace, "unlistedRepo">): string[] =>
  unlistedRepo === undefined
    ? []
    : [
        `The current repo, "${clip(unlistedRepo)}", is not in the config, so it is not searched; "lore-mcp init" adds it.`,
      ];

export const howToInclude = (places: readonly string[]): string =>
  `To read them, add to its entry in the config: "include": ${JSON.stringify(places)}`;

/** What a look at the repos' tops shows to be unread, so that "not found" is not taken for "undecided". */
export function unreadPlaces({ repos }: Pick<Workspace, "repos">): string[] {
  const partial = repos.filter(({ uncovered = [] }) => uncovered.length > 0);
  const sentences = partial.slice(0, NAMED_SKIPS).map(({ name, uncovered = [] }) => {
    const places = uncovered.slice(0, NAMED_SKIPS).map((place) => clip(place.replace(/\*\*$/, ""), 80));
    const more = uncovered.length > NAMED_SKIPS ? " and more" : "";
    return `"${clip(name)}" has decisions that were not read, in ${places.join(", ")}${more}.`;
  });
  const others = partial.length - sentences.length;
  return [
    ...sentences,
    ...(others > 0 ? [`So ${others > 1 ? "have" : "has"} ${counted(others, "other repo")}.`] : []),
    ...(partial.length > 0
      ? ['A "repo-path" entry in place of "doc-path" reads them; "lore-mcp doctor" shows all.']
      : []),
  ];
}
