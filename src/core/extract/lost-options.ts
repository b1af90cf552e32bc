import { memo } from "../base/memo";
import { anyOf, pattern, upTo } from "../base/pattern";
import { clip } from "../base/strings";
import { passageAtLine } from "../document/navigation";
import type { Passage } from "../document/outline";
import { proposalsIn } from "../language/proposals";
import { firstClauseOf } from "../language/sentences";
import { statusIn } from "../language/statuses";
import { type Decision, decisionAt, decisionsIn, isTurnedDown } from "./decisions/decisions";
import { isText } from "./openers";
import type { Document } from "./document";
import { LOST } from "./framings";
import { bareHeading, roleOf } from "./headings";
import { isWordForWord } from "./options/echoes";
import type { Option } from "./options/option";
import { type Extraction, losersAmong } from "./options/options";
import { reasonIn } from "./options/reasons";

/** The options that lost in a document, each with the decision that turned it down. */

export interface LostOption extends Option {
  readonly document: Document;
  /** The innermost decision that it stands in, if any. A decision that was itself turned down is its own only option. */
  readonly owner: Decision | undefined;
}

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
const asItsOwnOption = memo((owner: Decision): LostOption => {
  const { document, form, start, end, passages, title, choicePassages } = owner;
  // A row's cells give the name and the reason apart, where its title joins them.
  const [asRow] = form === "single" && passages[0]?.kind === "row" ? losersAmong(passages).options : [];
  if (asRow && title.startsWith(asRow.name)) return { ...asRow, document, owner };
  const grounds = passages.slice(0, PASSAGES_SEARCHED).find(groundsIn);
  return {
    name: clip(title),
    verdict: "rejected",
    reason: grounds ? reasonIn([groundsIn(grounds) ?? ""]) : "",
    start: passages[0]?.start ?? start,
    end: Math.max(choicePassages.at(-1)?.end ?? end, grounds?.end ?? 0),
    document,
    owner,
  };
});

/** What a decision's title and statement take up, each by its bare name. */
const chosenBy = memo(({ title, statement }: Decision): string[] =>
  [
    ...[title, firstClauseOf(statement)].flatMap(proposalsIn).flatMap(({ objects }) => objects),
    upTo(statement, /,? because |\.$/).replace(`${title}: `, ""),
  ].filter((name) => name !== title),
);

/** Whatever else its document says, that never shows as rejected. */
const isChosen = (option: Option, owner: Decision): boolean =>
  option.verdict === "rejected" && chosenBy(owner).some((name) => isWordForWord(option, name));

/** A template's "Status: [Accepted, Rejected, …]" rejects nothing. */
const isOfAMenu = ({ name, start }: Option, { outline }: Document): boolean =>
  statusIn(upTo(name, /\W/)) !== undefined && /^status\b/i.test(passageAtLine(outline, start).text);

const lostAmong = memo((document: Document) =>
  memo((passages: readonly Passage[]): Extraction<LostOption> => {
    const { options, refusals } = losersAmong(passages);
    const ownerOf = (line: number): Decision | undefined => decisionAt(document, passageAtLine(document.outline, line));
    const owners = passages === document.outline.passages ? decisionsIn(document) : [ownerOf(passages[0]?.start ?? 1)];
    const turnedDown = owners.flatMap((each) =>
      each && isTurnedDown(each) ? ((isTurnedDown(each.parent) ? each.parent : each) ?? []) : [],
    );
    const owned = options
      .filter((option) => !isOfAMenu(option, document))
      .map((option) => ({ ...option, document, owner: ownerOf(option.start) }));
    // What a decision that was turned down calls alternatives may be what the team kept.
    const kept = owned.filter((option) =>
      option.owner ? !isTurnedDown(option.owner) && !isChosen(option, option.owner) : !document.memories,
    );
    return {
      options: [...[...new Set(turnedDown)].map(asItsOwnOption), ...kept].sort((a, b) => a.start - b.start),
      refusals,
    };
  }),
);

/** Those in some passages of one decision or section; by default, in all of the document. */
export const optionsIn = (
  document: Document,
  passages: readonly Passage[] = document.outline.passages,
): Extraction<LostOption> => lostAmong(document)(passages);

/** A part of a record has its own options and those of the record as a whole, but not those of the other parts. */
export function optionsOf(decision: Decision): Extraction<LostOption> {
  const { document, parent } = decision;
  const { options, refusals } = optionsIn(document, decision.whole.passages);
  return { options: options.filter(({ owner }) => !parent || owner === decision || owner === parent), refusals };
}
