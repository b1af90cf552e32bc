import type { SectionRole } from "../decisions/headings";
import type { DocumentKind } from "../layout/rules";

/** The ranking's weights and thresholds. docs/figures.md says what each signal earns. */
export const WEIGHTS = {
  /** A synonym, against 1 for the word that was asked for. */
  synonym: 0.6,
  /** A framing word such as "strategy", against 1 for a word that names the topic. */
  framingWord: 0.4,
  /** How fast repeats of a word stop counting, and how much length counts against them: BM25's k1 and b. */
  saturation: 1.1,
  passageLength: 0.6,
  documentLength: 0.75,
  /** A word in the headings above a passage, in the title or in the repo's name, as so many uses in the passage. */
  heading: 0.7,
  title: 0.35,
  repoName: 0.7,
  /** Added to a passage's score for words that stand together as they do in the concern. */
  adjacency: 0.25,
  /** The power of its share of the concern by which a passage's score is multiplied: all the words beat one, often. */
  coverage: 0.5,
  /** Added to the best passage's score: the whole document's, and the title's alone. */
  wholeDocument: 0.5,
  titleAlone: 0.3,
  /** Factors for a concern that is the record's id, its title, or an identifier spelled just so. */
  recordId: 4,
  exactName: 1.5,
  exactSpelling: 1.3,
  /** Factors for a decision that no longer holds, and for each better match from the same repo. */
  dead: 0.8,
  sameRepo: 0.97,

  kind: {
    adr: 1,
    "decision-log": 1,
    conventions: 1,
    memory: 1,
    delta: 0.9,
    evolution: 0.9,
    architecture: 0.8,
    "feature-notes": 0.6,
    docs: 0.6,
  } satisfies Record<DocumentKind, number>,

  role: {
    decision: 1.3,
    plain: 1,
    background: 1,
    alternatives: 0.8,
    peripheral: 0.75,
  } satisfies Record<SectionRole, number>,

  /** In a snippet: how much a decision is preferred, and the share of the best passage's score that earns a place. */
  snippetDecision: 1.5,
  snippetJoin: 0.4,

  /** As shares of the best: a match must have this coverage, and with less than the best's, also this score. */
  leastCoverage: 0.3,
  leastPartialScore: 0.35,
  /** For high confidence: the share of the concern that one passage covers, and the best match's score. */
  confidentCoverage: 0.6,
  confidentScore: 0.5,
  /** From this score on, a match need not have the words of a short concern together. */
  convincingScore: 0.9,
  /** A term that no document mentions makes confidence low when it has this share of the concern. */
  doubtfulUnmatched: 0.25,
};
