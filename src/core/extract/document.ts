import { memo } from "../base/memo";
import { clip, head, oneLine } from "../base/strings";
import { stemOf } from "../document/layout/paths";
import type { DocumentKind, Phase, Placement, Wave } from "../document/layout/placement";
import { inlineOf } from "../document/navigation";
import type { Outline, Passage, Section } from "../document/outline";
import type { LineRange } from "../document/text/content";
import type { GitFacts } from "../document/tree";
import { dateIn } from "../language/dates";
import type { Status } from "../language/statuses";
import { hasOneTop } from "./fields";
import { isTemplateHeading, wavesNamedBy } from "./headings";
import { asCorrected } from "./struck";

/** A record of a memory store: a fact, a dated entry, a card. Each is a match of its own. */
export interface Memory extends LineRange {
  readonly title: string;
  readonly date?: string | undefined;
  readonly status?: Status | undefined;
  /** A caveat that the status cannot carry, such as "contested". */
  readonly note?: string | undefined;
}

/** What a document says about itself. */
export interface Description {
  readonly title: string;
  /** Searched like the title: a summary, tags. */
  readonly keywords: string;
  /** From its path or front matter. A record's header is read by its `Decision`. */
  readonly date?: string | undefined;
  /** When set, only these lines are searched and shown. */
  readonly memories?: readonly Memory[] | undefined;
  /** Whether a word is one that its store writes into every record, and so no mention. */
  readonly isBoilerplate?: (passage: Passage, token: number) => boolean;
}

/** A file with its structure. */
export interface OutlinedFile {
  readonly path: string;
  readonly outline: Outline;
}

export interface Document extends Description {
  readonly repoName: string;
  readonly path: string;
  readonly kind: DocumentKind;
  readonly outline: Outline;
  readonly placement: Placement;
  /** The feature whose history this is part of, or, for an ADR, whose folder holds it. */
  readonly featureId?: string | undefined;
  readonly wave?: Wave | undefined;
  readonly git?: GitFacts | undefined;
  /** What a file beside a record gives as its status. */
  readonly listedStatus?: (() => Status | undefined) | undefined;
}

export const RELEVANCES = ["feature-level", "architecture-level", "repo-conventions"] as const;
export type Relevance = (typeof RELEVANCES)[number];

export const CATEGORIES = ["adr", "feature", "conventions", "memory", "other"] as const;
export type Category = (typeof CATEGORIES)[number];

/** The `kind` that callers see. */
export function categoryOf({ kind, featureId }: Document): Category {
  if (kind === "adr" || kind === "conventions" || kind === "memory") return kind;
  return featureId === undefined ? "other" : "feature";
}

export function relevanceOf(document: Document): Relevance {
  const category = categoryOf(document);
  if (category === "feature") return "feature-level";
  return category === "conventions" || category === "memory" ? "repo-conventions" : "architecture-level";
}

/** The waves of each section, by index. A wave lasts until the next begins, whatever the heading levels. */
export const sectionWavesOf = memo((document: Document): (readonly Wave[])[] => {
  const { sections } = document.outline;
  const hasWaveForm = sections.some(({ title }) => wavesNamedBy(title, true).length > 0);
  const isOrganisedByWave = document.kind === "decision-log" || document.kind === "delta";
  let current: Wave[] = [];
  return sections.map(({ title }) => {
    const named = wavesNamedBy(title, hasWaveForm || !isOrganisedByWave);
    if (named.length > 0) current = named;
    return current;
  });
});

/** Whether its sections, not its folder, say which wave they belong to. */
export const hasWaveSections = (document: Document): boolean =>
  categoryOf(document) === "feature" && document.kind !== "evolution" && document.wave === undefined;

const PHASE_OF_KIND: Partial<Record<DocumentKind, Phase>> = {
  adr: "architecture",
  architecture: "architecture",
  conventions: "claude-md",
  memory: "memory",
};

export function phaseOf(document: Document, section?: Section): Phase {
  if (categoryOf(document) !== "feature") return PHASE_OF_KIND[document.kind] ?? "docs";
  if (!hasWaveSections(document)) return document.wave ?? "evolution";
  return (section && sectionWavesOf(document)[section.index]?.[0]) ?? "feature";
}

/** Whether its text has yet to reach the default branch. */
export const isOffBranch = ({ git }: Document): boolean =>
  git?.checkout === "uncommitted" || git?.checkout === "unmerged";

/** Whether it is written to record decisions, unlike a guide or a feature's working notes. */
export const bearsDecisions = ({ kind }: Pick<Placement, "kind">): boolean =>
  kind !== "docs" && kind !== "feature-notes";

const FIELD_CHARS = 1000;
const SEARCHED_FRONT_MATTER = ["summary", "description", "area", "tags"];

/** The first heading, unless that only opens a section, as "## Context" does. */
function titleHeadingOf(outline: Outline, isRecord: boolean): string {
  const { firstHeading } = outline;
  const title = firstHeading ? oneLine(asCorrected(firstHeading).text) : "";
  const isTitle =
    firstHeading?.level === 1 ||
    /^\[?(?:ADR|RFC)(?![a-z])/i.test(title) ||
    (isRecord && !isTemplateHeading(title) && hasOneTop(outline));
  return isTitle ? title : "";
}

/** A document's title, keywords and date. Every document is asked for these, so its body is not read. */
export function describe({ path, outline }: OutlinedFile, { recordName }: Placement): Description {
  const { fields } = outline;
  const declared = (key: string): string => {
    const value = fields.get(key);
    return value ? oneLine(inlineOf(outline, head(value, FIELD_CHARS)).text) : "";
  };
  const heading = titleHeadingOf(outline, recordName !== undefined);
  // A template's "# Title" may be kept, with the title below it.
  const named = /^title$/i.test(heading) ? outline.passages.find(({ kind }) => kind === "paragraph") : undefined;
  const title =
    declared("title") ||
    (named?.section.level === 1 ? clip(oneLine(named.text)) : heading) ||
    (recordName ?? stemOf(path));
  const keywords = oneLine([title === heading ? "" : heading, ...SEARCHED_FRONT_MATTER.map(declared)].join(" "));
  return { title, keywords, date: dateIn(stemOf(path)) ?? dateIn(declared("date")) };
}
