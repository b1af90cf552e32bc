import { sum } from "../../base/collections";
import { head } from "../../base/strings";
import { tokensIn } from "../../document/text/tokens";
import { affirmedIn } from "../../language/denial";
import { BM25 } from "../bm25";
import { type Hit, hitsInText } from "../hits";
import { type Query, queryOf, type SynonymGroups } from "../query";
import { isFraming } from "../terms";
import type { Rarity } from "./precedents";

const READ_CHARS = 500;

/** For each term, the weight of the best form in which some text has it, or 0. */
export type Met = readonly number[];

/** A point, or a plan's purpose, ready to be compared with what was decided. */
export class Probe {
  readonly text: string;
  readonly query: Query;
  /** What each term counts: about 1 for the rarest word. */
  readonly worths: readonly number[];
  /** For each term, whether the text is for it rather than against it. */
  readonly isAffirmed: readonly boolean[];

  constructor(written: string, synonyms: readonly SynonymGroups[], rarity: Rarity) {
    // In a plan, quotes ask for no exact phrase.
    this.text = head(written, READ_CHARS).replace(/["“”]|\[redacted\]/g, " ");
    this.query = queryOf(this.text, synonyms);
    const affirmed = new Set(tokensIn(affirmedIn(this.text)));
    this.isAffirmed = this.query.terms.map(({ words }) => words.every(({ token }) => affirmed.has(token)));
    this.worths = this.query.terms.map((term) => {
      const emphasis = (isFraming(term) ? BM25.framingWord : 1) / Math.sqrt(term.parts ?? 1);
      return emphasis * Math.max(...term.words.map(({ token }) => rarity(token)));
    });
  }

  /** A symbol such as C++ is a hit only where `text` has it. */
  hitsIn(tokens: Int32Array, text = ""): readonly Hit[] {
    return hitsInText(this.query, text, tokens);
  }

  metBy(...hits: (readonly Hit[])[]): Met {
    const met = this.worths.map(() => 0);
    for (const { form } of hits.flat())
      for (const term of form.terms) met[term] = Math.max(met[term] as number, form.isSynonym ? BM25.synonym : 1);
    return met;
  }

  /** The worth of the terms that count, each as far as it is met. */
  worthOf(counts: (term: number) => boolean = () => true, met?: Met): number {
    return sum(this.worths.map((worth, term) => (counts(term) ? worth * (met?.[term] ?? 1) : 0)));
  }
}
