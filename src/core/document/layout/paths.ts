import { pattern } from "../../base/pattern";

/** Paths inside a repo: relative to its root, with `/` on every platform. */

const EXTENSIONS = { markdown: "md|markdown|mdx|mdc", rst: "rst", asciidoc: "adoc|asciidoc" };

export type FormatName = keyof typeof EXTENSIONS;

/** The source of a pattern for the extension of any document. */
export const ANY_EXTENSION = `(?:${Object.values(EXTENSIONS).join("|")})`;
export const DOCUMENT_EXTENSION = pattern`\.${ANY_EXTENSION}$`;

export const FORMAT_NAMES = Object.keys(EXTENSIONS) as FormatName[];
const ENDINGS = FORMAT_NAMES.map((name) => pattern`\.(?:${EXTENSIONS[name]})$`);

export const formatNameOf = (path: string): FormatName | undefined =>
  FORMAT_NAMES.find((_, place) => ENDINGS[place]?.test(path));

export const DATA_EXTENSION = /\.(?:json|ya?ml)$/i;

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** Nearest first, up to the root. */
export const foldersAbove = (path: string): string[] =>
  path === "" ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];

export const stemOf = (path: string): string => fileNameOf(path).replace(DOCUMENT_EXTENSION, "");

export const joinPath = (folder: string, name: string): string => (folder === "" ? name : `${folder}/${name}`);

export const isInside = (folder: string, path: string): boolean => folder === "" || path.startsWith(`${folder}/`);

/** Follows `relative` from `folder`. Undefined when it is absolute or climbs out of the repo. */
export function resolvePath(folder: string, relative: string): string | undefined {
  if (/^(?:[/\\~]|[a-z]:)/i.test(relative)) return undefined;
  const segments: string[] = [];
  for (const segment of `${folder}/${relative}`.split(/[/\\]/)) {
    if (segment === "..") {
      if (segments.pop() === undefined) return undefined;
    } else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

/** The link from a file in `folder` to `path`. */
export function relativePath(folder: string, path: string): string {
  if (isInside(folder, path)) return folder === "" ? path : path.slice(folder.length + 1);
  return `../${relativePath(folderOf(folder), path)}`;
}
