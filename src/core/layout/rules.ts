import type { DeclaredFolder } from "./markers";
import { fileNameOf, folderOf, isInside, MARKDOWN_EXTENSION, stemOf } from "./paths";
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
const MD = String.raw`\.(?:md|markdown|mdx)`;
const ANY_FOLDERS = "(?:.*/)?";

/** Paths under the docs folder. The first match wins, so narrow patterns come first. */
const DOCS_RULES: readonly Rule[] = [
  rule("execution-log", String.raw`features?/[^/]+/${ANY_FOLDERS}[^/]*execution-log[^/]*\.(?:json|ya?ml)`),
  rule("decision-log", `${ANY_FOLDERS}(?:[^/]*wave-decisions[^/]*|(?:[^/]*[-_])?decisions|decision-log)${MD}`),
  rule("delta", `${ANY_FOLDERS}(?:feature|epic)-delta[^/]*${MD}`),
  rule("evolution", `evolution/(?!(?:readme|index|template)\\.)[^/]+${MD}`),
  rule("feature-notes", `(?:features?|evolution)/[^/]+/.+${MD}`),
  rule("architecture", `(?:product/)?architecture(?:/.+)?${MD}`),
  rule("docs", `.+${MD}`),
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
const ADR_FOLDER =
  /(?:^|\/)(?:adrs?|decisions|(?:architectur(?:e|al)[-_])?decision[-_]records|architectur(?:e|al)[-_]decisions)\//i;
const NUMBERED_ADR = /(?:^|\/)(?:adr[-_ ]?\d|architecture\/\d{3,4}-(?!\d))[^/]*$/i;
const NAMED_ADR = /(?:^|\/)(?:architecture|design|features?)\/(?:.*\/)?adr[-_][^/]*$/i;
const NOT_A_RECORD =
  /^(?:_.*|(?:adrs?[-_])?(?:readme|index|toc|backlog|summary)|(?:m?adr[-_]?)?(?:(?:0+|x+|n+)[-_])?(?:m?adr[-_]|decision[-_])?template(?:[-_](?:bare|minimal|full|short|long|bare-minimal))?)$/i;
const SAMPLE_FOLDER = /(?:^|\/)(?:_*fixtures?_*|test-?data|(?:integration-|e2e-)?tests?|_*templates?)\//i;
const FEATURE_FOLDER = /^features?\/([^/]+)\/(?:([^/]+)\/)?/i;
const HINTED_FOLDER = /^(?:architecture|evolution)\/([^/]+)\//i;

/** The folders to list, whole; and those of which only the files directly inside can matter. */
export function foldersToList({ docsFolder, declaredFolders, format }: Layout): { deep: string[]; shallow: string[] } {
  if (format) return { deep: [...STORE_LAYOUTS[format].folders], shallow: [] };
  const declared = declaredFolders.map(({ path }) => path).filter((path) => path !== "");
  return { deep: [docsFolder, ...declared, ADR_TOOLS_DEFAULT], shallow: ["", ".lumem/memory"] };
}

/** Folders that hold tools' files or other people's code, never a team's docs. */
export const isForeignFolder = (name: string): boolean => name.startsWith(".") || name === "node_modules";

/** Never read, even when a link or a marker file leads there. */
export const isPrivatePath = (path: string): boolean => /(?:^|\/)(?:\.git|\.lumem\/local)(?:\/|$)/i.test(path);

export const declaredFolderOf = (layout: Layout, path: string): DeclaredFolder | undefined =>
  layout.declaredFolders.find((folder) => (folder.path === "" ? folderOf(path) === "" : isInside(folder.path, path)));

function liesLikeAnAdr(layout: Layout, path: string, outsideFeature: string): boolean {
  if (declaredFolderOf(layout, path) && /^(?:\d|adr)/i.test(fileNameOf(path))) return true;
  return ADR_FOLDER.test(outsideFeature) || NUMBERED_ADR.test(path) || NAMED_ADR.test(path);
}

/** What a path is, from its name alone. Undefined for a file that we do not read. */
export function classify(layout: Layout, path: string): Placement | undefined {
  if (layout.format) return STORE_LAYOUTS[layout.format].files.pattern.test(path) ? { kind: "memory" } : undefined;
  const atRoot = ROOT_RULES.find(({ pattern }) => pattern.test(path));
  if (atRoot) return { kind: atRoot.kind };

  const { docsFolder } = layout;
  const inDocs = isInside(docsFolder, path) ? path.slice(docsFolder === "" ? 0 : docsFolder.length + 1) : undefined;
  const [featureFolder = "", feature, subfolder] = FEATURE_FOLDER.exec(inDocs ?? "") ?? [];
  const place = { feature, wave: waveNamed(subfolder) };
  // A feature may be called anything, "decisions" and "integration-tests" included.
  const withoutFeature = (text: string): string =>
    feature ? text.replace(featureFolder, `${subfolder ?? ""}/`) : text;

  if (MARKDOWN_EXTENSION.test(path) && liesLikeAnAdr(layout, path, withoutFeature(path))) {
    const isSample = SAMPLE_FOLDER.test(withoutFeature(inDocs ?? "")) || NOT_A_RECORD.test(stemOf(path));
    const isOutOfView = inDocs === undefined && folderOf(path) === "" && !declaredFolderOf(layout, path);
    return isSample || isOutOfView ? undefined : { kind: "adr", ...place };
  }
  const kind = DOCS_RULES.find(({ pattern }) => pattern.test(inDocs ?? ""))?.kind;
  return kind && { kind, ...place, featureHint: HINTED_FOLDER.exec(inDocs ?? "")?.[1] };
}
