import { memo } from "../../base/memo";
import type { Outline, Passage, Section } from "../../formats/outline";
import type { DocumentKind, Placement } from "../../layout/placement";
import type { Phase, Wave } from "../../layout/waves";
import type { LineRange } from "../../text/content";
import { wavesNamedBy } from "../headings";
import type { Status } from "../status";

/** A record of a memory store: a fact, a dated entry, a card. Each is a match of its own. */
export interface Entry extends LineRange {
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
  readonly entries?: readonly Entry[] | undefined;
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

/** Whether it is written to record decisions, unlike a guide or a feature's working notes. */
export const bearsDecisions = ({ kind }: Document): boolean => kind !== "docs" && kind !== "feature-notes";
