import { anyOf, asWords, IDEOGRAPH, matchesIn, pattern, upTo } from "../base/pattern";
import { filledIn, type Mark, type Marked } from "../document/formats/format";
import { isDenied } from "./denial";
import { anyIdIn, recordIdOf } from "./ids";
import { anyWord, inEnglish } from "./lexicon";
import { ALL_OF_IT, type Mention, mentionsIn } from "./mentions";
import { clauseAfter, clauseBefore, DASH, outerLevel } from "./sentences";
import { hasVerb, isActive, PARTLY, standsLast, type Verb, verbsIn } from "./verbs";

/**
 * The one reader of what a text says has become of a decision: "Supersedes ADR-3", "D7's retry clause is reversed by
 * D9". In doubt about how much is changed it says a part, which retires nothing.
 */

export interface Change {
  /** The decision that is changed; undefined for the one that the text stands on. */
  readonly older?: Mention | undefined;
  /** The decision that changes it, where the text names one. */
  readonly newer?: Mention | undefined;
  /** `unclear` where a verb of change stands near an id, and the grammar cannot be made out. */
  readonly extent: "whole" | "part" | "unclear";
  /** "Reverses D3" and "D3 is reversed here" are said by the successor; "(D3 was dropped)" may be said anywhere. */
  readonly isBySuccessor?: boolean;
  /** "Reverses D3", as opposed to "D3 is reversed". `plain` where the subject can only be the speaker. */
  readonly active?: "plain" | "with a subject";
  /** The offset of its verb. */
  readonly at: number;
}

/** A field is a statement of fact, however it is worded. In a column of verdicts, a lone participle is one. */
export type Setting = "prose" | "field" | "verdict";

/** Stands in for each character of a mention, so that its words and dots are not read as prose. */
const FILLING = "\0";
const OBJECT_CHARS = 800;
const MOST_VERBS = 50;

/** A verb in its text. `before` and `after` are the rest of its clause, with the mentions filled in. */
interface Clause extends Verb {
  readonly before: string;
  readonly after: string;
  /** Those of the clause. */
  readonly mentions: readonly Mention[];
  readonly prose: string;
  readonly marks: readonly Mark[];
  readonly setting: Setting;
}

const withoutAsides = (text: string): string =>
  outerLevel(text, " ").replace(/\( *\)/g, (blank) => " ".repeat(blank.length));
const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
const startOf = ({ owner, at }: Mention, from: number): number => (owner && owner.at >= from ? owner.at : at);

// How much is changed.

const SAYS_PARTLY = pattern`${asWords(anyOf`${PARTLY}, only`)}`;
const IS_ALL_OF_IT = pattern`^(?:${ALL_OF_IT}|${anyWord("stopWords")}(?<=^.{1,3})|了)$`;
const NAMES_A_PART = pattern`^(?:['’]s\b|\s?[の的]|[ ,(（:—–-]{1,4}${anyOf`
  §, sections?\b, for\b, except\b, ${PARTLY}, the \w+(?: \w+)? (?:section|part|clause)\b, [^.;()]{0,40}\bonly\b(?! ?[a-z]),
  only (?:the|its|for|in|where)\b`})`;
/** After an id, any other word makes it an adjective: "the D5 default". */
const STANDS_ALONE = pattern`^(?: ?/ ?[\0A-Z\d-]+(?![\0A-Z\d-]))*(?![/\0])(?! /)(?: *$|[^ ]| {2}| [^a-z"“]| ${anyOf`
  ${anyWord("stopWords")}, entirely, wholly, fully, completely, outright, above, below, decision, like, due`}\b)`;
const LIMITED = pattern`^[^.;:—–]{0,40}?${asWords(anyOf`${PARTLY}, only, for(?! good), except, rewritten`)}`;

const isOfAPart = ({ end, part, record }: Mention, prose: string): boolean =>
  part !== undefined ||
  // A link into a record means a section of it, unless it leads to the top.
  !/^(?:$|adr|rfc|\d|top$|readme$|status$|[a-z]{1,8}-?\d)/i.test(record?.fragment ?? "") ||
  NAMES_A_PART.test(prose.slice(end, end + OBJECT_CHARS / 4));

const PART_OF_A_SYSTEM = anyOf`clients?, apps?, services?, servers?, UI, front-?end, back-?end, CLI, API, docs, tests, modules?, workers?`;
const IN_ONE_PLACE = pattern`^ in the (?:[\w-]+ ){0,2}${PART_OF_A_SYSTEM}(?:[.,;]|$)`;

/** "Replaces D3 in the mobile client" leaves it standing elsewhere. */
const isInOnePlace = ({ record, owner, end }: Mention, prose: string): boolean =>
  !record && !owner?.isSure && IN_ONE_PLACE.test(prose.slice(end, end + OBJECT_CHARS / 4));

// The decisions that a verb speaks of.

const LIST_JOINT = anyOf`[,/+&、], and, et, und, y, e, -`;
/** Other things that have ids, such as stories, may stand in a list too. */
const JOINS = pattern`^\s*(?:[,/+&] ?[A-Z]{1,3}-?\d{1,3} *){0,3}(?:${LIST_JOINT} *){0,2}(?:the )?$`;
const ENDS_IN_A_JOINT = pattern`(?:^|[,/+&、]|\s${LIST_JOINT})\s*(?:the )?$`;
const REMARK_BEGINS = pattern`${DASH}(?!\0)|\b${anyOf`but, which, while, because, see, not, keeps, extends`}\b`;
const OPENS_A_CLAUSE = pattern`^\s*${anyOf`${inEnglish("is")}, stays?, stands?, remains?, holds?, still`}\b`;
const ONLY_NUMBERS = /^[\s:[\]"'#,\d-]+\.?$/;

/** "D4, D5 and D6" share their verb, and the words that say whose they are. */
function sharingOwners(list: readonly Mention[]): Mention[] {
  let last: Mention | undefined;
  return list.map((mention) => {
    const isBare = !mention.record && !mention.wave && !mention.owner?.isSure;
    const own = isBare && last?.part ? { id: undefined, part: mention.id, record: last.record } : { wave: last?.wave };
    return (last = isBare && last && (last.id ?? last.part) ? { ...mention, ...own, owner: last.owner } : mention);
  });
}

/** The mentions that follow an offset as a list, and the words that lead to the first. Not those in a remark. */
function objectsFrom(
  from: number,
  { prose, mentions, end, after, setting }: Clause,
): { lead: string; objects: Mention[] } {
  const rest = withoutAsides(after).slice(from - end);
  // A field speaks of records: "the D12 metric of ADR-19".
  const visible = mentions.filter(({ at, record }) => rest[at - from] === FILLING && (record ?? setting !== "field"));
  const [first] = visible;
  if (!first) {
    const numbers =
      setting === "field" && ONLY_NUMBERS.test(rest) ? matchesIn(rest, /(?<![\d-])\d{1,5}(?![\d-])/g) : [];
    const objects = numbers.map(({ 0: written, index }) => {
      const where = { at: from + index, end: from + index + written.length };
      return { record: { id: recordIdOf(written), written, ...where }, ...where };
    });
    return { lead: "", objects };
  }
  const isListed = (mention: Mention, place: number): boolean => {
    const previous = visible[place - 1];
    if (!previous || previous.at === mention.at) return true;
    const between = rest.slice(previous.end - from, startOf(mention, previous.end) - from);
    const isJoined = setting === "field" ? ENDS_IN_A_JOINT.test(between) : JOINS.test(between);
    return (
      isJoined &&
      !REMARK_BEGINS.test(between) &&
      !hasVerb(between) &&
      !OPENS_A_CLAUSE.test(rest.slice(mention.end - from))
    );
  };
  const stop = visible.findIndex((mention, place) => !isListed(mention, place));
  // The verb itself may have been taken for an owner.
  const objects = visible
    .slice(0, stop < 0 ? undefined : stop)
    .map((mention) => (mention.owner && mention.owner.at < from ? { ...mention, owner: undefined } : mention));
  return { lead: prose.slice(from, startOf(first, from)), objects: sharingOwners(objects) };
}

/** The list of mentions that ends nearest before the verb, and the words on either side of it. */
function subjectsOf({ prose, mentions, at, before }: Clause): { opening: string; subjects: Mention[]; gap: string } {
  const start = at - before.length;
  const outer = withoutAsides(before);
  const earlier = mentions.filter((mention) => mention.end <= at && outer[mention.at - start] === FILLING);
  const first = earlier.findLastIndex((mention, place) => {
    const previous = earlier[place - 1];
    return !previous || !JOINS.test(outer.slice(previous.end - start, Math.max(previous.end, mention.at) - start));
  });
  const subjects = earlier.slice(Math.max(0, first));
  const [head, last] = [subjects[0], subjects.at(-1)];
  return {
    opening: prose.slice(start, head ? (head.owner?.isSure ? startOf(head, start) : head.at) : at),
    subjects: sharingOwners(subjects),
    gap: last ? outer.slice(last.end - start).replace(/ +/g, " ") : "",
  };
}

const ITSELF = anyOf`
  status, links, related, more, information, supersession, note, warning, update, now, later, since, hereby, and, but, then,
  also, fully, entirely, it, we, this, the, adr, rfc, decision, record, document, one, is, was, has, been, by, ${PARTLY}, in, part`;
const IS_ITSELF = pattern`^(?:${ITSELF}|${anyWord("statusLabel", "accepted", "proposed", "deprecated", "superseded")})$`;
/** "Cette décision a été", "本ADRは": one word at most before the noun, and a few after it. */
export const THIS_DECISION = String.raw`(?:[a-zà-ÿ]{1,6} |${IDEOGRAPH}{1,2} ?)?${anyOf`ADR, RFC, ${anyWord("decisionHeading")}`}(?:(?: [a-zà-ÿ]{1,5}){0,3}| ?${IDEOGRAPH}{1,2}) ?`;
const IS_THIS_DECISION = pattern`(?:^\W*|[:：] ?)${THIS_DECISION}$`;

/** The words of a verb's own lesser clause. In a field a dash or a colon sets off nothing: "Retries: superseded by…". */
const subjectWordsOf = ({ before, setting }: Clause): string =>
  withoutAsides(before).replace(setting === "field" ? /^.*\(/s : /^.*(?:[([]|[—–:] |\s- )/s, "");

/** Whether some words can only mean the decision that the text stands on. */
const isItself = (subject: string): boolean =>
  IS_THIS_DECISION.test(subject) || wordsIn(subject).every((word) => IS_ITSELF.test(word) || anyIdIn(word));

// The active voice.

const LEADS_TO_A_PIECE = /^:? (?:the|its|only|part|half|one) [^,:—–]{0,60}?\b(?:of|in|from) (?:the )?$/i;
/** In "replaces it, as in D3" and "removes the job, as D3 asked", the id is only cited. */
const HAS_ANOTHER_OBJECT = /^ (?:it|them)\b|\bas (?:in |per )?$/;
const NAMES_THE_AGENT = pattern`^\]?(?:,? ${anyOf`which, that`})? ?(?:${ITSELF} )*\(?$`;

function activeChanges(clause: Clause): Change[] {
  const { list, at, end, before, prose, setting } = clause;
  const { subjects, gap } = subjectsOf(clause);
  const isLast = standsLast(prose.slice(at, end));
  const { lead, objects } = isLast ? { lead: "", objects: subjects } : objectsFrom(end, clause);
  if (HAS_ANOTHER_OBJECT.test(lead)) return [];
  const isWhole = !/[§\d\0—–]/.test(lead) && wordsIn(lead).every((word) => IS_ALL_OF_IT.test(word));
  const isPlain = isLast || isItself(subjectWordsOf(clause).replace(/^.*, /s, ""));
  if (!isWhole && !LEADS_TO_A_PIECE.test(lead) && !(setting === "field" && isPlain)) return [];
  const isLimited = list === "amends" || !isWhole || SAYS_PARTLY.test(isLast ? before : before.slice(-25));
  const newer = !isLast && NAMES_THE_AGENT.test(gap) ? subjects.at(-1) : undefined;
  return objects.map((older) => {
    const standsAlone = STANDS_ALONE.test(prose.slice(older.end, older.end + OBJECT_CHARS / 4));
    const isPartial =
      older.part === undefined && (isOfAPart(older, prose) || !standsAlone || isInOnePlace(older, prose));
    const extent = isLimited || isPartial ? "part" : "whole";
    return { older, newer, extent, isBySuccessor: true, active: isPlain ? "plain" : "with a subject", at };
  });
}

// The passive voice.

const BY = /^:?[^.;:]{0,60}?\b(?:by|in favou?r of)\b/i;

/** The successors after a participle: "… on 2026-03-02 by D9", "… by a nightly job (D9)", "Superseded ADR-9". */
function successorsIn(clause: Clause): Mention[] {
  const { list, at, end, before, after, mentions, prose, setting } = clause;
  if (standsLast(prose.slice(at, end))) return subjectsOf(clause).subjects;
  const isStatus = /^status: *$/i.test(before) && /^[ :(→]*\0/.test(after);
  const by = list.endsWith("By") || isStatus ? "" : BY.exec(after)?.[0];
  if (by === undefined) return [];
  const { lead, objects } = objectsFrom(end + by.length, clause);
  if (objects.length > 0 && (setting === "field" || wordsIn(lead).every((word) => IS_ALL_OF_IT.test(word))))
    return objects;
  const isCited = (mention: Mention): boolean => prose[mention.at - 1] === "(" && prose[mention.end] === ")";
  return mentions.filter((mention) => mention.at > end && isCited(mention)).slice(0, 1);
}

const ADVERBS = `(?:${anyOf`now, later, since, hereby, therefore, thus, also, then, fully, explicitly, formally`} )*(?:${PARTLY} )?`;
const WITH_IS = pattern`^(?: as \w+| itself|,? which)? ?${anyWord("is")} ?${ADVERBS}$`;
const CLIPPED = pattern`^\]?(?:,|:| as| itself| [—–-])? ?\(?(?:itself )?${ADVERBS}$`;
const OF_A_PIECE = pattern`^(?:['’]s)? (?:(?!${anyOf`that, which, and, so, because, when, ${inEnglish("is")}`} )[^\s,:—–]{1,40} ){1,5}${inEnglish("is")} ${ADVERBS}$`;
const FILLER = `(?:${ALL_OF_IT} )*`;
const OF_IT = pattern`\bof ${FILLER}$`;
const IS_NO_SUBJECT = pattern`\b${anyOf`in, by, per, from, under, with, for, to, on, see, than, at, after, before`} (?:the )?$`;
const HAS_NO_OBJECT = pattern`^(?:$|[.,;:)\]]| [(\d—–→-]| ${anyOf`by, at, in, on, here, see`}(?![\w-]))`;
const WHEN = /^,? \(?(?:on |in |at )?(?:\d{4}-\d\d|[A-Z]{5,8}\b)/;
const WHO_OR_WHEN = /^ (?:by |in place|\(?\d{4}-\d\d)/;
const OPENS_SENTENCE = /^[\s\0\W]*$/;

const LIMITED_IN_BRACKETS = pattern`^(?: by)? ?\([^()]{0,60}${SAYS_PARTLY.source}`;

const isAmending = (list: Verb["list"]): boolean => list.startsWith("amend");
const extentOf = (
  { list, at, end, before, after, prose, setting }: Clause,
  isPiece: boolean,
  newer: Mention | undefined,
): Change["extent"] =>
  isPiece ||
  isAmending(list) ||
  SAYS_PARTLY.test(before.slice(-25) + prose.slice(at, end)) ||
  LIMITED.test(withoutAsides(after)) ||
  LIMITED_IN_BRACKETS.test(after) ||
  // One part of a record may replace all of a single decision, but seldom all of another record.
  (newer && isOfAPart(setting === "field" ? newer : { ...newer, part: undefined }, prose))
    ? "part"
    : "whole";

/** The changes to the decisions that are a participle's subject; undefined where none is. */
function changesToSubjects(clause: Clause): Change[] | undefined {
  const { list, at, end, after, prose } = clause;
  const { opening, subjects, gap } = subjectsOf(clause);
  if (subjects.length === 0 || IS_NO_SUBJECT.test(opening) || standsLast(prose.slice(at, end))) return undefined;
  const isPiece = list !== "removed" && OF_A_PIECE.test(gap) && (/^['’]/.test(gap) || /\bthe $/i.test(opening));
  const isFull = WITH_IS.test(gap) || isPiece;
  if (!isFull && !CLIPPED.test(gap)) return undefined;
  // Without its "is", a verb may be the decision's own doing: "the credential that D4 removed".
  const isSetOff = !/\p{Ll} $/u.test(opening) || OF_IT.test(opening);
  const isPlain = /^\W*$/.test(opening) || (isSetOff && (list === "overturned" || list === "withdrawn"));
  if (!isFull && !list.endsWith("By") && !(HAS_NO_OBJECT.test(after) && (isPlain || WHO_OR_WHEN.test(after))))
    return [];
  if (isDenied(opening, after)) return [];
  const [newer] = successorsIn(clause);
  const extent = extentOf(clause, isPiece || OF_IT.test(opening), newer);
  const isBySuccessor = OPENS_SENTENCE.test(opening) || after.startsWith(" here");
  // In "D3, D4, D7 retired" the verdict is on the last alone.
  return subjects.slice(isFull ? 0 : -1).map((older) => ({ older, newer, extent, isBySuccessor, at }));
}

/** The strike-through that a decision's statement opens with. */
export const openingStrikeOf = ({ text, marks }: Marked): Mark | undefined =>
  marks.findLast(({ kind, at }) => kind === "struck" && at <= 16 && /^\W*(?:\S*\d\w?\W*)?$/.test(text.slice(0, at)));

/** "Transport superseded by D9". */
const NAMES_A_PIECE = /^\W*(?:(?!be )[\p{L}'’-]{1,30} ){1,4}$/u;

/** The changes to the decision that the text stands on: "Reversed by D9". */
function changesToItself(clause: Clause): Change[] {
  const { list, at, before, after, prose, marks, setting } = clause;
  const successors = successorsIn(clause);
  const isField = setting === "field";
  const words = upTo(subjectWordsOf(clause), standsLast(prose.slice(at, clause.end)) ? /\0/ : /$/);
  if (isDenied(isField ? before : words, after) || (successors.length === 0 && !HAS_NO_OBJECT.test(after))) return [];
  // "Related: ADR-1 on mail (superseded by ADR-2)" is news of ADR-1, unlike "amended by ADR-1, superseded by ADR-2".
  if (
    isField &&
    withoutAsides(before).includes(FILLING) &&
    !hasVerb(before) &&
    subjectWordsOf(clause) === words &&
    !successors.some((each) => each.at < at)
  )
    return [];
  const strike = marks.find(({ kind, end }) => kind === "struck" && end <= at && !/\w/.test(prose.slice(end, at)));
  // Where one clause is struck, or an earlier wording is kept below the present one, the rest holds.
  const isPiece = strike ? strike !== openingStrikeOf({ text: prose, marks }) : !isItself(words);
  const changes = (successors.length > 0 ? successors : [undefined]).map((newer) => ({
    newer,
    extent: extentOf(clause, isPiece, newer),
    at,
  }));
  if (successors.length > 0)
    return !isPiece || isField || strike || (list !== "removed" && NAMES_A_PIECE.test(words)) ? changes : [];
  if (isPiece) return [];
  const isPlain = strike !== undefined || (setting === "verdict" && at === 0) || /\bstatus: $/i.test(before);
  // "(revised 2026-03-02)" only says that the text before it is the new one.
  if (isAmending(list)) return WHEN.test(after) && (before.trim() === "" || strike) ? changes : [];
  return list === "overturned" || isPlain || (list === "withdrawn" && WHEN.test(after)) ? changes : [];
}

/** How near a plain verb an id must stand to be worth a pointer. */
const UNCLEAR_CHARS = 40;

function unclearChanges({ list, at, end, before, after, mentions, prose }: Clause): Change[] {
  if (
    !/^(?:overturned|withdrawn|amended)$/.test(list) ||
    isDenied(before.replace(/\0+,/g, ""), after) ||
    /\bthat\b/.test(before) ||
    !HAS_NO_OBJECT.test(after)
  )
    return [];
  const isSubject = (mention: Mention): boolean =>
    mention.end <= at &&
    at - mention.end <= UNCLEAR_CHARS &&
    !IS_NO_SUBJECT.test(prose.slice(Math.max(0, mention.at - 20), mention.at)) &&
    !/[()]/.test(withoutAsides(prose.slice(mention.end, end)));
  return mentions
    .filter(isSubject)
    .slice(-1)
    .map((older) => ({ older, extent: "unclear", at }));
}

function changesBy(clause: Clause): Change[] {
  const { before, after } = clause;
  if (isActive(clause)) return isDenied(before, after) ? [] : activeChanges(clause);
  const changes = changesToSubjects(clause) ?? changesToItself(clause);
  return changes.length > 0 ? changes : unclearChanges(clause);
}

/** A verb that is struck out is no longer said, and one in quotes or code is an example, unless that is all there is. */
function isSaid(at: number, { text, marks }: Marked): boolean {
  const line = text.slice(Math.max(0, at - OBJECT_CHARS), at);
  const quote = line.split('"').length % 2 === 0 ? line.lastIndexOf('"') : line.search(/“[^”]*$/);
  const mark = marks.find((each) => each.at <= at && at < each.end && (each.kind === "struck" || each.kind === "code"));
  const opens = mark ? text.slice(0, mark.at) : quote < 0 ? "" : line.slice(0, quote);
  return mark?.kind !== "struck" && /^(?:[^:]{1,40}: *)?$/.test(opens);
}

export function changesIn({ text: lines, marks }: Marked, setting: Setting): Change[] {
  // In prose, a nested item or a new paragraph starts a new clause.
  const text = (setting === "field" ? lines : lines.replace(/\n(?=[\n-])/g, ";"))
    .replaceAll("\n", " ")
    .replaceAll(" · ", " ; ");
  if (!hasVerb(text)) return [];
  const isStruck = ({ end }: Mention): boolean =>
    marks.some((mark) => mark.kind === "struck" && mark.at < end && end <= mark.end);
  const all = mentionsIn(text, marks);
  // A verb inside a link, as in "0007-kafka-replaces-polling.md", is part of a name.
  const prose = filledIn(filledIn(text, all, FILLING), all.filter(isStruck), " ");
  const verbs = verbsIn(prose).filter(({ at }) => isSaid(at, { text, marks }));
  return verbs.slice(0, MOST_VERBS).flatMap(({ list, at, end }) => {
    const [before, after] = [clauseBefore(prose, at), clauseAfter(prose, end, OBJECT_CHARS)];
    const mentions = all.filter(
      (each) => each.at >= at - before.length && each.at < end + after.length && !isStruck(each),
    );
    return changesBy({ list, at, end, before, after, mentions, prose, marks, setting });
  });
}
