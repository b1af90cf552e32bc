import { anyOf } from "../../base/pattern";
import type { Placement, StoreFormat, Wave } from "./placement";
import { DECISIONS, RECORD_FOLDER, RFC_FOLDER } from "./record-paths";

/** Every layout that we read. All patterns ignore case. */

/** A file that matches `name`, less its extension, is of `kind`. An `adr` must still pass `placeAmongRecords`. */
export type FileRule = readonly [name: string, kind: Placement["kind"] | "unread", wave?: Wave];

export interface Row {
  /** As `doctor` calls it, where the kinds of its files do not say enough. */
  readonly name?: string;
  /** Where `home` starts: in a docs folder, at the repo's root, or, by default, in any folder. */
  readonly under?: "docs" | "root";
  /** The folder that holds the layout. None for files that are known by their names alone. */
  readonly home?: string;
  /** A feature's folder, in `home`. Its groups give the `feature`, and may give a `date` and say `archived`. */
  readonly feature?: string;
  readonly isSpec?: true;
  /** Documents, by their path from there. The first match wins; with none, the next row is tried. */
  readonly files: readonly FileRule[];
  /** The same for JSON and YAML. */
  readonly data?: readonly FileRule[];
  /** What is listed for it at a repo's top: a pattern for each step of a path, and `**` for all below. */
  readonly top?: readonly string[];
  /** The part of that which a `doc-path` entry lists too. */
  readonly always?: readonly string[];
}

const ANY = "(?:.*/)?";
const NAME = "[^/]+";
const PROPOSAL_FOLDER = anyOf`(?:(?:design|enhancement)[-_])?proposals, enhancements, (?!d)[a-z]eps, [abcefk]ips`;
const NUMBERED = String.raw`${ANY}(?:[a-z]{2,8}[-_]?)?\d{3,8}(?:[-_.][^/]*)?(?:/(?:readme|index|proposal))?`;
const ADR_NUMBERED = String.raw`(?:[a-z]{1,12}[-_]){0,2}adr(?:[-_ ]?\d|(?:[-_][a-z]{1,20}){1,2}[-_]\d{3})[^/]*`;
const LOG = anyOf`(?:[^/]*[-_. ])?(?:${DECISIONS}|adr[-_]log), adrs?, decisions[-_](?:archive|20\d\d)`;
const RFC_SHELF = anyOf`text, accepted, approved, implemented, proposed, rejected, withdrawn, superseded`;
const PADDED = String.raw`(?:rfc[-_]?\d{3,4}|(?!19|20)\d{4})-`;
const PEP = String.raw`pep-\d{4}`;
const AGENT_FILE = anyOf`claude, agents, gemini`;
const DOCUMENT = String.raw`\.\w+`;

/** What any feature's folder may hold, whatever its tool. */
const IN_ANY_FEATURE: readonly FileRule[] = [
  [`${ANY}(?:${RECORD_FOLDER}/.+|adr[-_][^/]*|${ADR_NUMBERED})`, "adr"],
  [`.*wave-decisions[^/]*|${ANY}${LOG}`, "decision-log"],
];

const NOTES: FileRule = [".+", "feature-notes"];

const IN_A_SPEC: readonly FileRule[] = [
  ...IN_ANY_FEATURE,
  ["checklists/.+", "unread"],
  ["spec|proposal|requirements|bugfix", "delta", "discuss"],
  ["plan", "delta", "design"],
  ["research|design", "decision-log", "design"],
  ["specs/.+", "feature-notes", "discuss"],
  ["data-model|gap-analysis|contracts/.+", "feature-notes", "design"],
  ["tasks", "feature-notes", "deliver"],
  NOTES,
];
const SPEC = { isSpec: true, files: IN_A_SPEC } as const;

/** The first row that places a file wins, so features come before records: one may be called "decisions". */
export const LAYOUTS: readonly Row[] = [
  {
    name: "lumem memory",
    under: "root",
    home: String.raw`\.lumem`,
    files: [
      ["memory/(?:project|correction)", "memory"],
      [".+", "unread"],
    ],
    always: [String.raw`\.lumem/memory/.*`],
  },
  {
    name: "OpenSpec",
    home: "openspec",
    feature: String.raw`changes/(?<archived>archive/(?:(?<date>\d{4}-\d\d-\d\d)-)?)?(?!archive/)(?<feature>${NAME})`,
    ...SPEC,
    data: [[String.raw`\.openspec`, "manifest"]],
  },
  {
    name: "OpenSpec",
    home: "openspec",
    files: [["project", "conventions"], ["agents|schemas/.+", "unread"], ...IN_ANY_FEATURE, [".+", "docs"]],
    top: ["openspec/**", String.raw`openspec/changes/.*/\.openspec\.yaml`],
  },
  {
    name: "Kiro",
    home: String.raw`\.kiro/specs`,
    feature: `(?<feature>${NAME})`,
    ...SPEC,
    data: [["spec", "manifest"]],
  },
  {
    name: "Kiro",
    home: String.raw`\.kiro`,
    files: [["steering/.+", "conventions"]],
    top: [String.raw`\.kiro/specs|steering/**`],
  },
  {
    name: "spec-kit",
    home: String.raw`(?:\.specify/)?specs`,
    feature: String.raw`(?:(?<archived>_?archived?|completed|done)/)?(?<feature>\d{3,}-${NAME})`,
    ...SPEC,
    top: [String.raw`specs/\d{3,}-.*|_?archived?|completed|done/**`, String.raw`\.specify/specs/**`],
  },
  // Without numbers, "specs" is as often a folder of tests or of protocols, so only the tools' own file names count.
  {
    name: "specs",
    home: "specs",
    feature: `(?<feature>${NAME})(?=/(?:spec|plan|research|design|requirements|data-model|tasks)${DOCUMENT}$)`,
    ...SPEC,
  },
  {
    name: "spec-kit",
    home: String.raw`(?:\.specify/)?memory`,
    files: [["constitution", "conventions"]],
    top: [String.raw`\.specify/memory/constitution\.md`, String.raw`memory/constitution\.md`],
  },
  {
    under: "docs",
    home: "features?|epics?",
    feature: `(?<feature>${NAME})`,
    files: [
      ...IN_ANY_FEATURE,
      [`${ANY}(?:feature|epic)-delta[^/]*|brief`, "delta"],
      ["architecture", "decision-log"],
      NOTES,
    ],
    data: [[`${ANY}[^/]*execution-log[^/]*`, "execution-log"]],
  },
  {
    home: String.raw`\.claude|\.gemini`,
    files: [[`${AGENT_FILE}|rules/.+`, "conventions"]],
    top: [String.raw`\.claude|\.gemini/${AGENT_FILE}\.md`, String.raw`\.claude/rules/**`],
  },
  {
    files: [[AGENT_FILE, "conventions"]],
    top: [String.raw`gemini\.md`],
    always: [String.raw`(?:claude|agents)\.md`],
  },
  {
    home: String.raw`\.github`,
    files: [[String.raw`copilot-instructions|instructions/.+\.instructions`, "conventions"]],
    top: [String.raw`\.github/copilot-instructions\.md`, String.raw`\.github/instructions/**`],
  },
  { home: String.raw`\.cursor`, files: [["rules/.+", "conventions"]], top: [String.raw`\.cursor/rules/**`] },
  {
    home: RECORD_FOLDER,
    files: [[".+", "adr"]],
    top: [`${RECORD_FOLDER}/**`, String.raw`\.archgate|\.github|docs?|documentation/${RECORD_FOLDER}/**`],
    always: ["doc/adr/**"],
  },
  { name: "RFCs", home: RFC_FOLDER, files: [[".+", "adr"]], top: [`${RFC_FOLDER}/**`] },
  {
    name: "numbered proposals",
    home: PROPOSAL_FOLDER,
    files: [[NUMBERED, "adr"]],
    data: [[`${ANY}kep`, "manifest"]],
    top: ["(?:(?:design|enhancement)[-_])?proposals|enhancements|[kp]eps/**"],
  },
  // A repo that holds nothing but records.
  {
    name: "RFCs",
    under: "root",
    home: RFC_SHELF,
    files: [[`${PADDED}${NAME}(?:/readme)?`, "adr"]],
    top: [`${RFC_SHELF}/${PADDED}.*/**`],
  },
  { under: "root", files: [[`${PADDED}${NAME}|${PEP}`, "adr"]], top: [`(?:${PADDED}.*|${PEP})${DOCUMENT}`] },
  { files: [[ADR_NUMBERED, "adr"]], top: [String.raw`.*adr[-_ ]?.*\d.*${DOCUMENT}`] },
  // Without a number, only where design is recorded: elsewhere "adr-guide.md" is about ADRs.
  { home: "architecture|design", files: [[`${ANY}adr[-_][^/]*`, "adr"]] },
  { home: "architecture|design|docs?", files: [[`${ANY}${ADR_NUMBERED}/(?:readme|index)`, "adr"]] },
  // Numbered as adr-tools does it, which a year or a date is not.
  { home: "architecture", files: [[String.raw`(?!20\d\d)\d{3,4}-${NAME}`, "adr"]] },
  {
    files: [[`${LOG}|[^/]*wave-decisions[^/]*`, "decision-log"]],
    top: [String.raw`.*(?:${DECISIONS}|adr).*${DOCUMENT}`],
  },
  { under: "docs", files: [[`${ANY}(?:feature|epic)-delta[^/]*`, "delta"]] },
  {
    under: "docs",
    home: "evolution",
    files: [["readme|index|template", "docs"], [String.raw`(?:20\d\d/)?${NAME}`, "evolution"], NOTES],
  },
  { under: "docs", files: [["(?:product/)?architecture(?:/.+)?", "architecture"]] },
  {
    under: "root",
    home: "architecture",
    files: [[".+", "architecture"]],
    top: ["architecture/**"],
  },
];

export const PROSE_FOLDER = anyOf`docs?, documentation, guides, handbook, wiki`;

/** What a `repo-path` reads besides, as plain documents. */
export const TOP_PROSE = [`${PROSE_FOLDER}/**`, `(?:readme|contributing|architecture)${DOCUMENT}`];

/** A memory store is read by its own row alone. */
export const STORES: Record<StoreFormat, Row> = {
  "lumina-vault": { under: "root", files: [[`(?:${NAME}/)?${NAME}`, "memory"]], always: ["**"] },
  mindvault: { under: "root", home: "primary|staging", files: [[NAME, "memory"]], always: ["primary|staging/**"] },
  memvault: { under: "root", home: "memories", files: [[NAME, "memory"]], always: ["memories/**"] },
};
