import { anyOf, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import { slice, type Span } from "./clauses";
import { hasNamedLabel } from "./labels";
import type { Verdict } from "./option";

/** A sentence with what it may refer back to. */
export interface Sentence extends Span {
  readonly statement: Statement;
  readonly first: Span;
  readonly previous: Span | undefined;
}

/** The words that name an option. It was rejected, unless the verdict says otherwise. */
export interface Finding extends Span {
  readonly verdict?: Verdict;
  /** It stands before its verdict, so a remark on it says what it is, and not why it lost. */
  readonly isSubject?: boolean;
}

/** No subject is longer, and a bound keeps a sentence with many verdicts linear. */
const CLAUSE_CHARS = 300;
const LABEL_CHARS = "Alternative 10".length;
const CLAUSE_OPENER = pattern`^(?:[;:—–→]|, ${anyOf`and, but, so, while`}) `;

/** The clause that ends at `end`: back to a semicolon, dash, colon, or the bracket that it stands in. */
export function clauseBefore(span: Span, end: number): Span {
  const { text } = span;
  const earliest = Math.max(0, end - CLAUSE_CHARS);
  // The colon of "Option B: files" opens no clause.
  const followsLabel = (at: number): boolean => hasNamedLabel(text.slice(Math.max(0, at - LABEL_CHARS), at).trim());
  let depth = 0;
  for (let at = end - 1; at > earliest; at--) {
    if (text[at] === ")") depth++;
    if (text[at] === "(") depth--;
    const opensClause = depth < 0 || (depth === 0 && CLAUSE_OPENER.test(text.slice(at, end + 1)));
    if (opensClause && !followsLabel(at)) return slice(span, at + 1, end);
  }
  return slice(span, earliest, end);
}
