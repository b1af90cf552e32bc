import { memo } from "../base/memo";
import { isInAdrFolder, isNamedLikeAnAdr, isAdrRecord } from "./adr-paths";
import type { DeclaredFolder } from "./markers";
import { fileNameOf, folderOf, isInside, MARKDOWN_EXTENSION, relativePath } from "./paths";
import { type Wave, waveNamed } from "./waves";

export type DocumentKind =
  "adr" | "decision-log" | "delta" | "evolution" | "feature-notes" | "architecture" | "docs" | "conventions" | "memory";

export const STORE_FORMATS = ["lumina-vault", "mindvault", "memvault"] as const;
export type StoreFormat = (typeof STORE_FORMATS)[number];

/** Where a repo keeps things. */
export interface Layout {
  /** Relative to the root; empty when it is the root. */
  readonly docsFolder: string;
  readonly declaredFolders: readonly DeclaredFolder[];
  /** Set when the "repo" is a memory store. */
  readonly format?: StoreFormat | undefined;
}

export interface Placement {
  readonly kind: DocumentKind | "execution-log";
  /** The feature whose folder holds the file. */
  readonly feature?: string | undefined;
  /** A name that may turn out to be a feature known from elsewhere. */
  readonly featureHint?: string | undefined;
  readonly wave?: Wave | undefined;
}

interface Rule {
  readonly kind: Placement["kind"];
  readonly pattern: RegExp;
}

const rule = (kind: Rule["kind"], pattern: string): Rule => ({ kind, pattern: new RegExp(`^${pattern}$`, "i") });
const kindBy = (rules: readonly Rule[], path: string): Rule["kind"] | undefined =>
  rules.find(({ pattern }) => pattern.test(path))?.kind;

const MD = String.raw`\.(?:md|markdown|mdx)`;
const ANY_FOLDERS = "(?:.*/)?";
const YEAR_FOLDER = "20[0-9][0-9]/";

/** Markdown under the docs folder. The first match wins, so narrow patterns come first. */
const DOCS_RULES: readonly Rule[] = [
  rule("decision-log", `.*wave-decisions[^/]*${MD}`),
  rule("decision-log", `(?:.*[-_/])?(?:decisions|decision-log)${MD}`),
  rule("delta", `${ANY_FOLDERS}(?:feature|epic)-delta[^/]*${MD}`),
  rule("docs", `evolution/(?:readme|index|template)${MD}`),
  rule("evolution", `evolution/(?:${YEAR_FOLDER})?[^/]+${MD}`),
  rule("feature-notes", `(?:features?|evolution)/[^/]+/.+${MD}`),
  rule("architecture", `(?:product/)?architecture(?:/.+)?${MD}`),
  rule("docs", `.+${MD}`),
];

/** Other files under the docs folder. */
const DATA_RULES: readonly Rule[] = [
  rule("execution-log", String.raw`features?/[^/]+/${ANY_FOLDERS}[^/]*execution-log[^/]*\.(?:json|ya?ml)`),
];

/** Paths from the repo root. */
const ROOT_RULES: readonly Rule[] = [
  rule("conventions", String.raw`(?:claude|agents)\.md`),
  rule("memory", String.raw`\.lumem/memory/(?:project|correction)\.md`),
];

const STORE_LAYOUTS: Record<StoreFormat, { readonly folders: readonly string[]; readonly files: Rule }> = {
  "lumina-vault": { folders: [""], files: rule("memory", `(?:[^/]+/)?[^/]+${MD}`) },
  mindvault: { folders: ["primary", "staging"], files: rule("memory", `(?:primary|staging)/[^/]+${MD}`) },
  memvault: { folders: ["memories"], files: rule("memory", `memories/[^/]+${MD}`) },
};

const ADR_TOOLS_DEFAULT = "doc/adr";
const FEATURE_FOLDER = /^features?\/([^/]+)\/(.*)/i;
const HINTED_FOLDER = /^(?:architecture|evolution)\/([^/]+)\//i;

/** The folders to list, whole; and those of which only the files directly inside can matter. */
export function foldersToList({ docsFolder, declaredFolders, format }: Layout): { deep: string[]; shallow: string[] } {
  if (format) return { deep: [...STORE_LAYOUTS[format].folders], shallow: [] };
  // An ADR folder declared as "." means the root's own files, not the whole repo.
  const declared = declaredFolders.map(({ path }) => path).filter((path) => path !== "");
  return { deep: [docsFolder, ...declared, ADR_TOOLS_DEFAULT], shallow: ["", ".lumem/memory"] };
}

/** Folders that hold tools' files or other people's code, never a team's docs. */
export const isForeignFolder = (name: string): boolean => name.startsWith(".") || name === "node_modules";

/** Never read, even when a link or a marker file leads there. */
export const isPrivatePath = (path: string): boolean => /(?:^|\/)(?:\.git|\.lumem\/local)(?:\/|$)/i.test(path);

export const declaredFolderOf = (layout: Layout, path: string): DeclaredFolder | undefined =>
  layout.declaredFolders.find((folder) => (folder.path === "" ? folderOf(path) === "" : isInside(folder.path, path)));

/** A declared folder may hold other pages too, so there the name decides. */
const isDeclaredAdr = (layout: Layout, path: string): boolean =>
  declaredFolderOf(layout, path) !== undefined && /^(?:\d|adr)/i.test(fileNameOf(path));

function classifyInDocs(layout: Layout, path: string): Placement | undefined {
  const inDocs = relativePath(layout.docsFolder, path);
  const isMarkdown = MARKDOWN_EXTENSION.test(path);
  const kind = kindBy(isMarkdown ? DOCS_RULES : DATA_RULES, inDocs);
  if (!kind) return undefined;
  const [, feature, inFeature] = FEATURE_FOLDER.exec(inDocs) ?? [];
  const wave = waveNamed(inFeature?.split("/")[0]);
  // A feature may be called anything, "decisions" and "integration-tests" included.
  const liesLikeAnAdr = isInAdrFolder(inFeature ?? path) || isNamedLikeAnAdr(path) || isDeclaredAdr(layout, path);
  if (liesLikeAnAdr && isMarkdown) return isAdrRecord(inFeature ?? inDocs) ? { kind: "adr", feature, wave } : undefined;
  return { kind, feature, wave, featureHint: HINTED_FOLDER.exec(inDocs)?.[1] };
}

function isAdrOutsideDocs(layout: Layout, path: string): boolean {
  const liesLikeAnAdr = isDeclaredAdr(layout, path) || isInAdrFolder(path);
  return liesLikeAnAdr && MARKDOWN_EXTENSION.test(path) && isAdrRecord(fileNameOf(path));
}

function placementOf(layout: Layout, path: string): Placement | undefined {
  const { format, docsFolder } = layout;
  const kind = kindBy(format ? [STORE_LAYOUTS[format].files] : ROOT_RULES, path);
  if (kind) return { kind };
  // Even with `.lumem` as the docs folder, only the two files above are meant for the team.
  if (format || /^\.lumem\//i.test(path)) return undefined;
  if (isInside(docsFolder, path)) return classifyInDocs(layout, path);
  return isAdrOutsideDocs(layout, path) ? { kind: "adr" } : undefined;
}

/** A path is asked about twice: when it is listed, and when it is catalogued. */
const placementsUnder = memo<Layout, Map<string, Placement>>(() => new Map());

/** What a path is, from its name alone. Undefined for a file that we do not read. */
export function classify(layout: Layout, path: string): Placement | undefined {
  const known = placementsUnder(layout);
  const placement = known.get(path) ?? placementOf(layout, path);
  if (placement) known.set(path, placement);
  return placement;
}
