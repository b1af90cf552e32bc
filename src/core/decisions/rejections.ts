import { anyOf, pattern } from "../base/pattern";
import type { Passage } from "../formats/outline";
import { clip } from "../text/clipping";
import type { Found, Wording } from "./extract/found";
import { isText } from "./extract/openers";
import { bareHeading, roleOf } from "./headings";
import { LOST } from "./options/cues";
import type { Option } from "./options/option";
import { rejectedIn } from "./options/options";
import { reasonIn } from "./options/reason";
import type { Status } from "./status";

const PASSAGES_SEARCHED = 60;
const READ_BYTES = 1200;

const WHY_IT_LOST = anyOf`why (?:(?:it|this) (?:was|is) |was (?:it|this) )?${LOST}, reasons? for rejection, rejection (?:reasons?|rationale)`;
const HEADS_THE_GROUNDS = pattern`^${WHY_IT_LOST}\W?$`;
/** The verdict, perhaps with its date, and then some words. Without its label, "Rejected: …" names an option. */
const AFTER_THE_STATUS = String.raw`${LOST}(?: (?:on )?\(?\d[\d-]{3,9}\)?)?(?:[.,:;]| [—–-]| because)\s(?=\S+ \S+ \S)`;
const OPENS_THE_GROUNDS = pattern`(?:^|\n)(?:- )?(?:status ?: ?${AFTER_THE_STATUS}|${WHY_IT_LOST} ?:)(?![^\n]{0,20}:)(.+)`;
const OPENS_THEM_UNDER_STATUS = pattern`^${AFTER_THE_STATUS}([^]+)`;

function groundsIn(passage: Passage): string | undefined {
  if (!isText(passage) || roleOf(passage.section) === "alternatives") return undefined;
  const [heading, { text }] = [bareHeading(passage.section.title), passage.opening(READ_BYTES)];
  if (HEADS_THE_GROUNDS.test(heading)) return text;
  return (/^status$/i.test(heading) ? OPENS_THEM_UNDER_STATUS : OPENS_THE_GROUNDS).exec(text)?.[1];
}

/** Its own rationale speaks for it, so only words that go with the verdict say why it lost. */
function asItsOwnOption({ start, end, passages }: Found, { title, stating }: Wording): Option {
  const grounds = passages.slice(0, PASSAGES_SEARCHED).find(groundsIn);
  return {
    name: clip(title),
    verdict: "rejected",
    reason: grounds ? reasonIn([groundsIn(grounds) ?? ""]) : "",
    start: passages[0]?.start ?? start,
    end: Math.max(stating.at(-1)?.end ?? end, grounds?.end ?? 0),
  };
}

/** A decision that was turned down turned down nothing: its alternatives may be what the team kept. */
export function optionsOf(found: Found, status: Status | undefined, wording: Wording): readonly Option[] {
  if (status === "rejected") return [asItsOwnOption(found, wording)];
  const outline = found.passages[0]?.section.outline;
  return outline ? rejectedIn(outline, found.passages).options : [];
}
