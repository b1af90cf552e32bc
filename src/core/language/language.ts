/** What a row of the lexicon holds. Each entry of a list is the source of a pattern. */

type Words = readonly string[];

export const words = (list: TemplateStringsArray, ...parts: string[]): Words =>
  String.raw(list, ...parts)
    .trim()
    .split(/,\s+/);

export interface WordLists {
  /** Labels of fields, and headings. */
  readonly statusLabel: Words;
  readonly dateLabel: Words;
  readonly decisionHeading: Words;
  /** The heading over a list of several decisions. */
  readonly decisionsHeading: Words;
  readonly contextHeading: Words;
  readonly consequencesHeading: Words;
  /** The heading over all that was weighed, the winner too; and that over the losers. */
  readonly optionsHeading: Words;
  readonly alternativesHeading: Words;
  /** What stands before the winner's name, as "Chosen option" does, and before an option's letter or number. */
  readonly chosenLabel: Words;
  readonly optionWord: Words;
  /** Labels of what speaks for an option, of what speaks against it, and of the grounds for its verdict. */
  readonly pros: Words;
  readonly cons: Words;
  readonly reasonLabel: Words;
  /** The words that lead from a verdict to its grounds. */
  readonly because: Words;

  /** Values of a status. */
  readonly accepted: Words;
  readonly proposed: Words;
  readonly rejected: Words;
  readonly deprecated: Words;
  readonly superseded: Words;
  /** Verdicts on an option. In a row without the first two, `accepted` and `rejected` serve. */
  readonly chosen: Words;
  readonly lost: Words;
  readonly deferred: Words;
  /** Verbs of choice, as they follow "we". */
  readonly chooses: Words;

  /** Verbs that propose their object, where they open a clause. The grammar of English is in `proposals.ts`. */
  readonly adopts: Words;

  /** Verbs of change, as a newer decision says them of an older one. */
  readonly supersedes: Words;
  readonly amends: Words;
  /** The same in the passive, with the word that leads to the newer one. */
  readonly supersededBy: Words;
  readonly amendedBy: Words;
  /** Participles that may stand alone, from the plainest to those that are mostly said of other things than decisions. */
  readonly overturned: Words;
  readonly withdrawn: Words;
  readonly removed: Words;
  readonly amended: Words;
  /** What stands between a subject and such a participle. */
  readonly is: Words;
  readonly partly: Words;

  /** The words that deny a verb, that deny a noun, and that stand between a winner and the loser after it. */
  readonly not: Words;
  readonly without: Words;
  readonly insteadOf: Words;
  /** The words that make no fact of the rest of their sentence, and of the verb after them. */
  readonly supposing: Words;
  readonly modals: Words;

  /** Plain words that carry a question but not its topic. */
  readonly stopWords: Words;
  /** January first. */
  readonly months: Words;
}

export interface Language extends Partial<WordLists> {
  /** Whether a verb comes after the record that it speaks of. */
  readonly hasVerbLast?: boolean;
}
