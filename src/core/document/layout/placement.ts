export const WAVES = ["discover", "diverge", "discuss", "spike", "design", "devops", "distill", "deliver"] as const;
export type Wave = (typeof WAVES)[number];

/** In the order of a feature's history, then what belongs to the whole repo. */
export const PHASES = [...WAVES, "feature", "evolution", "architecture", "docs", "claude-md", "memory"] as const;
export type Phase = (typeof PHASES)[number];

export const waveNamed = (name: string | undefined): Wave | undefined =>
  WAVES.find((wave) => wave === name?.toLowerCase());

export const byPhase = (a: Phase, b: Phase): number => PHASES.indexOf(a) - PHASES.indexOf(b);

export type DocumentKind =
  "adr" | "decision-log" | "delta" | "evolution" | "feature-notes" | "architecture" | "docs" | "conventions" | "memory";

export const STORE_FORMATS = ["lumina-vault", "mindvault", "memvault"] as const;
export type StoreFormat = (typeof STORE_FORMATS)[number];

/** A folder of records that a marker file names. */
export interface DeclaredFolder {
  readonly path: string;
  readonly tool: "adr-tools" | "log4brains";
}

/** Where a repo keeps things. */
export interface Layout {
  /** Relative to the root; empty when it is the root. */
  readonly docsFolder: string;
  readonly declaredFolders: readonly DeclaredFolder[];
  /** Set when the "repo" is a memory store. */
  readonly format?: StoreFormat | undefined;
  /** Whether the usual places at the repo's top are read too, as they are for a `repo-path`. */
  readonly coversTop?: boolean | undefined;
  /** Globs from the root, for deeper places. Braces are already expanded. */
  readonly include?: readonly string[] | undefined;
  /** The same, for plain documents that are to count as conventions. */
  readonly conventions?: readonly string[] | undefined;
}

export type FolderStatus = "accepted" | "proposed" | "rejected" | "deprecated" | "superseded";

/** All that a file's path tells of it. */
export interface Placement {
  /** A manifest speaks of other files: a spec tool's JSON or YAML, a `kep.yaml`, the index of some records. */
  readonly kind: DocumentKind | "execution-log" | "manifest";
  /** The name of its row in the table of layouts. */
  readonly layoutName?: string | undefined;
  /** An `include` glob that covers it and its like. */
  readonly place?: string | undefined;
  /** The feature whose folder holds the file. */
  readonly feature?: string | undefined;
  /** A name that may turn out to be a feature known from elsewhere. */
  readonly featureHint?: string | undefined;
  readonly wave?: Wave | undefined;
  /** Set in a feature of spec-kit, OpenSpec or Kiro. */
  readonly isSpec?: boolean | undefined;
  /** Set in a feature that its tool has filed away as finished. */
  readonly isArchived?: boolean | undefined;
  /** A record's id as written: `ADR-012b`, `ODH-ADR-Operator-0007`, `0004`, or the name of its dated folder. */
  readonly recordId?: string | undefined;
  /** A record's stem, or its folder's name where each record has a folder. */
  readonly recordName?: string | undefined;
  /** What a folder such as `superseded/` says of a record. */
  readonly status?: FolderStatus | undefined;
  /** In ISO form. */
  readonly date?: string | undefined;
  /** What a numbered page is instead, if the files in its folder read like records. */
  readonly asRecord?: Placement | undefined;
  /** The conventions file whose `@` imports, directly or not, bring this one in. */
  readonly importedBy?: string | undefined;
  /** The subtree that a nested conventions file governs. One for the whole repo has none. */
  readonly governs?: string | undefined;
}

/** Whether a file is one decision as a whole. Its path tells, so this reads nothing, where `recordOf` outlines it. */
export const isRecordFile = ({ kind }: Pick<Placement, "kind">): boolean => kind === "adr";
