import { uniqueBy } from "../base/collections";
import { isInside } from "../document/layout/paths";
import type { Workspace } from "../document/tree";
import { governorsOf } from "../register/governing";
import type { Match } from "./order";
import type { Inquiry, Ranking, SearchRequest } from "./search";

/** A file's path as a concern. */

// "CI/CD", "HTTP/3" and "Node.js" are topics.
const PATH_FORMS = [
  /^\S*\/[^\s/]*\.[a-z]\w{0,7}$/i,
  /^(?:[^\s/]*\/){2,}[^\s/]*$/,
  /^[^\s/]+\/$/,
  /^[a-z][\w.-]*\.[a-z]\w{0,7}$/,
];

/** The path that a concern is, if it is one. */
export function pathIn(concern: string): string | undefined {
  const path = concern
    .trim()
    .replace(/^`(.*)`$/, "$1")
    .replaceAll("\\", "/")
    .replace(/^\.\/|:\d+(?::\d+)?$/g, "");
  return !path.includes("://") && PATH_FORMS.some((form) => form.test(path)) ? path : undefined;
}

/** "node.js" and "dev/staging/prod" may as well be topics. */
export function isSurelyAPath(path: string, workspace: Workspace): boolean {
  if (!path.includes("/")) return false;
  return (
    /^\.{0,2}\/|\/$|\.\w+$/.test(path) ||
    placesOf(path, workspace).some(([name, below]) =>
      workspace.filesIn?.(name).some((file) => isInside(below.split("/", 1).join(), file)),
    )
  );
}

/** The repos that a path may be in, each with the path from its root. An agent may give it from anywhere above that. */
function placesOf(path: string, { repos, currentRepo }: Workspace): (readonly [repoName: string, path: string])[] {
  const names = repos.map(({ name }) => name);
  const named = names.flatMap((name) => {
    const below = `/${path}`.split(`/${name}/`).slice(1);
    return below.map((_, from) => [name, below.slice(from).join(`/${name}/`)] as const);
  });
  const meant = currentRepo !== undefined && names.includes(currentRepo) ? [currentRepo] : names;
  return [...named, ...meant.map((name) => [name, path] as const)];
}

/** The decisions that govern it, those that hold first. Undefined when none does. */
export function governing(
  inquiry: Inquiry,
  workspace: Workspace,
  asked: string,
  isWanted: SearchRequest["isWanted"],
): Ranking | undefined {
  const { register, catalogs } = inquiry;
  const governors = placesOf(asked.replace(/\/$/, ""), workspace).flatMap(([name, path]) => {
    const catalog = catalogs.get(name);
    return catalog ? governorsOf(path, catalog, () => workspace.filesIn?.(name) ?? []) : [];
  });
  // Their order is given, so a score must not make one seem less wanted than another.
  const matches = uniqueBy(governors, ({ decision, document }) => decision ?? document)
    .filter((unit) => isWanted?.(unit) !== false)
    .sort((a, b) => Number(register.isOver(a.decision)) - Number(register.isOver(b.decision)) || a.breadth - b.breadth)
    .map(({ document, decision, passages, namedIn }): Match => ({
      document,
      decision,
      passages,
      namedIn,
      candidate: undefined,
      score: 0,
      restatements: [],
    }));
  return matches.length > 0 ? { ...inquiry, matches, further: [] } : undefined;
}
