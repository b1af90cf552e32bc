/** Short forms for the tests of `resolve_concern`. */
import { treeOf, workspaceOf } from "../helpers";

export const filler = (count) => "Some other words fill this space. ".repeat(count).trim();

export const alternatives = (...names) =>
  `\n## Alternatives Considered\n\n${names.map((name) => `- **${name}**: it costs too much.`).join("\n")}\n`;

export const byRank = ({ matches = [] }) => matches.toSorted((a, b) => a.rank - b.rank);

/** The matches' file names, best first. */
export const files = (response) => byRank(response).map(({ source_file }) => source_file.replace(/.*\//, ""));

/** The same, without `.md`. */
export const stems = (response) => files(response).map((name) => name.replace(/\.md$/, ""));

export const rejected = (response) => response.rejected_paths.map(({ name }) => name);

/** A workspace of several repos, by their names. */
export const repos = (all, more = {}) =>
  workspaceOf(
    Object.entries(all).map(([name, files]) => treeOf(files, { name })),
    more,
  );
