import type { SectionRole } from "../decisions/headings";
import type { DocumentKind } from "../layout/rules";

/** Every number that shapes the ranking. docs/figures.md says what each signal earns. */
export const WEIGHTS = {
  /** A synonym, against 1 for the word that was asked for. */
  synonym: 0.6,
  /** How fast repeats of a word stop counting (BM25's k1), and how much length counts against them (b). */
  saturation: 0.8,
  lengthPenalty: 0.4,
  /** A word in the headings above a passage, or in the document's title, as a count of uses in the passage. */
  heading: 0.7,
  title: 0.7,
  /** Added to the best passage's score: the whole document's, and the title's alone. */
  wholeDocument: 0.5,
  titleAlone: 0.4,
  /** Words that stand together in the passage as they do in the concern. */
  adjacency: 0.35,
  /** The concern is the record's id, its title, or an identifier spelled just so. */
  recordId: 4,
  exactName: 1.5,
  exactSpelling: 1.3,
  /** For a decision that no longer holds, and for each better match from the same repo. */
  dead: 0.8,
  sameRepo: 0.95,

  kind: {
    adr: 1,
    memory: 1,
    "decision-log": 0.95,
    conventions: 0.9,
    evolution: 0.85,
    delta: 0.9,
    architecture: 0.78,
    "feature-notes": 0.62,
    docs: 0.6,
  } satisfies Record<DocumentKind, number>,

  role: {
    decision: 1.3,
    plain: 1,
    alternatives: 0.9,
    background: 0.9,
    peripheral: 0.75,
  } satisfies Record<SectionRole, number>,

  /** A document that covers less of the concern than this share of what the best one covers is no match. */
  leastCoverage: 0.55,
  /** The share of the concern that one passage must cover for confidence to be high. */
  confidentCoverage: 0.6,
};
