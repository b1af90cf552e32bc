import type { Problem } from "../base/problem";
import { clip } from "../base/strings";
import type { Workspace } from "../document/tree";
import { type Catalog, catalogOf } from "../register/catalog/catalog";
import { echo, type Tool } from "./tool";

export const findByName = <Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  name: string,
): Item | undefined =>
  items.find((item) => nameOf(item) === name) ??
  items.find((item) => nameOf(item).normalize().toLowerCase() === name.trim().normalize().toLowerCase());

/** Which of the configured repos a call reads. */
export function chooseRepos<Repo extends { readonly name: string }>(
  reads: Tool["reads"],
  name: string | undefined,
  configured: readonly Repo[],
  current: Repo | undefined,
): { repos: readonly Repo[]; warnings: string[] } | Problem {
  if (name === undefined) return { repos: configured, warnings: [] };
  const named = findByName(configured, (repo) => repo.name, name);
  if (named) return { repos: [named], warnings: [] };

  const available_repos = configured.map((repo) => repo.name);
  const unknown = `No repo is named "${echo(name)}".`;
  const listed = `Configured repos: ${clip(available_repos.join(", "), 1000) || "none"}.`;
  if (reads === "all") {
    return {
      error: "INVALID_ARGUMENT",
      message: `${unknown} Leave repo_name out to search all. ${listed}`,
      argument: "repo_name",
      available_repos,
    };
  }
  if (current)
    return {
      repos: [current],
      warnings: [`${unknown} Falling back to the current repo, "${current.name}". ${listed}`],
    };
  return {
    error: "REPO_PATH_NOT_FOUND",
    message: `${unknown} Use one of available_repos, or add it to the config.`,
    repo_name: echo(name),
    configured_path: null,
    available_repos,
  };
}

/** The one repo that a call is about. */
export function soleCatalog({ repos: [tree], unreachable: [lost], repoNames }: Workspace): Catalog | Problem {
  if (tree) return catalogOf(tree);
  return {
    error: "REPO_PATH_NOT_FOUND",
    message: `The ${lost?.key ?? "doc-path"} of "${lost?.name}" ${lost?.reason}. Clone the repo there or correct the config, or use another of available_repos.`,
    repo_name: lost?.name,
    configured_path: lost?.docPath,
    available_repos: repoNames.filter((name) => name !== lost?.name),
  };
}
