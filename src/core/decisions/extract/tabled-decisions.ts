import { anyOf, pattern } from "../../base/pattern";
import { headerOf } from "../../formats/navigation";
import type { Passage } from "../../formats/outline";
import { anyIdIn, decisionIdIn, questionIdIn } from "../ids";
import { columnsOf } from "./columns";
import type { Shape } from "./found";
import type { Listing } from "./listed-decisions";
import { tellingCellsOf, wordingOfRow } from "./row-wording";

/** Decisions that have a row each. */

/** "libc | bundled" lists a part, and says nothing of what it is for. */
const FEWEST_WORDS = 3;
/** An inventory says that a thing is there already. */
const NOTHING_DECIDED = pattern`^${anyOf`reused?, extend, existing, unchanged, no change, none, n/a, tbd`}(?:$|[.,;]| [(—–-])`;

/** Without an id, a row must say what was chosen, and for what. */
function isEntry(row: Passage): boolean {
  const [first, second] = tellingCellsOf(row, undefined);
  const words = [first, second].flatMap((cell) => cell?.text.split(" ") ?? []).length;
  const isSaid = second?.role === "choice" || words >= FEWEST_WORDS + (second ? 0 : 1);
  return isSaid && ![first, second].some((cell) => NOTHING_DECIDED.test(cell?.text ?? ""));
}

/** Outside a list of decisions, and without a column of them, an id may only refer to one. */
export function rowDecision(row: Passage, listing: Listing): Shape | undefined {
  const header = headerOf(row);
  if (!header) return undefined;
  const { hasDecisions, isOfOtherThings } = columnsOf(header);
  if (isOfOtherThings || (listing === "none" && !hasDecisions)) return undefined;
  const { text = "", marks = [] } = row.cells[0] ?? {};
  const opening = text.replace(/^\[/, "");
  const id =
    decisionIdIn(opening) ??
    (hasDecisions ? questionIdIn(opening) : undefined) ??
    (listing === "none" ? undefined : anyIdIn(opening));
  // A row of an index only points at a record or an entry.
  if (/^ADR\b/i.test(opening) || marks.some(({ target }) => target?.startsWith("#"))) return undefined;
  const isListed = listing === "all" || (hasDecisions && (listing === "ids" || /^\d{4}-\d\d-\d\d$/.test(opening)));
  return id || (isListed && isEntry(row)) ? { id, passages: [row], word: () => wordingOfRow(row, id) } : undefined;
}
