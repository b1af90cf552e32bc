import { anyOf, pattern } from "../../base/pattern";
import type { Decision } from "../../decisions/decision";
import { isPlaceholder } from "../../decisions/placeholders";
import { isTemplateHeading } from "../../decisions/template-headings";
import { isRepoDecision } from "../recency";

/** Which titles make sense away from their document. */

const FEWEST_WORDS = 3;
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]{4}/u;
const LEANS_BACK = pattern`^${anyOf`
  it, its, this, that, these, those, they, both, same, also, and, but, or, so, then, because, which, see, yes, as, per,
  unchanged, confirmed, done, n/a, answered, resolved, closed, withdrawn`}\b(?!-)|^no[,.:]`;
const BREAKS_OFF = pattern`(?:[…?,;:=→]|\s${anyOf`a, an, the, and, or, but, of, to, with, is, are, that, as, must, should`})$`;
/** "D7 stands" and "AC-3 is dropped" speak of something else, by a name that only its feature knows. */
const LOCAL_NAME = /\b(?:D{1,3}|[A-Z]{0,2}Q|[A-Z]?WD|AC|US|KPI)-?\d|\b[Ss]lice[ -]\d|\bOption [A-Z\d]\b|§/;

const isBalanced = (title: string): boolean =>
  title.split("(").length === title.split(")").length && title.split('"').length % 2 === 1;

/** A record's title is its author's, so it need only have been filled in. */
const isWritten = (title: string): boolean => /\p{L}/u.test(title) && !isPlaceholder(title);

/** A single decision's title is cut from its text, and may be a scrap of it. */
const standsAlone = (title: string): boolean =>
  isWritten(title) &&
  (title.split(" ").length >= FEWEST_WORDS || UNSPACED_SCRIPT.test(title)) &&
  !/^\p{Ll}+ |^[^\p{L}\p{N}"./@]|[=→|]/u.test(title) &&
  ![LEANS_BACK, BREAKS_OFF, LOCAL_NAME].some((sign) => sign.test(title)) &&
  !isTemplateHeading(title) &&
  isBalanced(title);

/** An entry of a repo's log has a heading that its author wrote, as a record has. */
const isAuthored = (decision: Decision): boolean =>
  isRepoDecision(decision) && (decision.form !== "single" || decision.passages[0]?.kind === "heading");

export const canBeListed = (decision: Decision): boolean =>
  (isAuthored(decision) ? isWritten : standsAlone)(decision.title);
