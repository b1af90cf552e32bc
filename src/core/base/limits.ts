import { DEEPEST_NESTING } from "../kernels";

const MB = 1024 * 1024;

/** Bounds on input. Each is far above real use: the largest real document we know of is 730 KB. */
export const LIMITS = {
  fileBytes: 8 * MB,
  fileLines: 200_000,
  repoBytes: 256 * MB,
  filesInRepo: 20_000,
  folderDepth: 24,
  includeGlobs: 1000,
  importsInFile: 200,
  /** Files and folders that `init` and `doctor` look at in one repo. */
  surveyedEntries: 5_000_000,
  /** remark overflows the stack on deep nesting and is quadratic on some long inputs. */
  parsedNesting: DEEPEST_NESTING,
  parsedPassageChars: 8000,
  /** How far down a file its front matter, fields or attributes are looked for. */
  headerLines: 500,
  tableColumns: 64,
  /** A pattern that repeats without a bound overflows the stack on a run of megabytes. */
  secretChars: 4000,
  parsedPassagesInDocument: 500,
  /** Each decision is held against every mention of its id, and against every other decision with that id. */
  mentionsOfAnId: 1000,
  decisionsWithAnId: 30,
  /** A search keeps every mention of its words until a document has this many, and then only some more of each. */
  hitsInDocument: 100_000,
  furtherHitsOfAWord: 1000,
  /** The YAML parser is slow and recursive. */
  yamlChars: 256 * 1024,
  configBytes: MB,
  concernChars: 500,
  planChars: 200_000,
  planPoints: 10_000,
  argumentChars: 1000,
  patchBytes: 64 * MB,
  /** For the hook: its event, the end of a transcript that it looks through, and the files of one edit. */
  eventBytes: 32 * MB,
  transcriptBytes: 64 * MB,
  filesInAnEdit: 50,
  /** For ranking by meaning: one text, the texts of one call, one reply, and all the vectors that are kept. */
  embeddedChars: 300,
  embeddedTexts: 4000,
  embeddingsReplyBytes: 16 * MB,
  keptVectorBytes: 64 * MB,
} as const;

export const megabytes = (bytes: number): string => `${bytes / MB} MB`;
