import { countWhile } from "../base/collections";
import { anyOf, matchesIn, pattern, upTo } from "../base/pattern";
import type { Mark } from "../document/formats/format";
import { type Wave, waveNamed, WAVES } from "../document/layout/placement";
import { DECISION_ID, QUESTION_ID } from "./ids";
import { anyWord } from "./lexicon";
import { type Reference, referencesIn } from "./references";
import { hasVerb } from "./verbs";

/** Where running text names a decision: a record, a numbered part of one, or a single decision by its id. */

/** A word beside a mention that may name the repo or the feature whose decision it is. */
export interface Owner {
  readonly name: string;
  /** As in "billing/ADR-4". The word in "billing ADR-4" may also be the record's topic. */
  readonly isSure: boolean;
  /** The "billing" of "billing/checkout/D4". */
  readonly within?: string | undefined;
  /** The "repo" of "in the billing repo". */
  readonly holder?: string | undefined;
}

export interface Mention {
  /** An id such as D-001 may be a record's or a single decision's, and has both. */
  readonly record?: Reference | undefined;
  readonly id?: string | undefined;
  /** The "2" of "ADR-12 §2". */
  readonly part?: string | undefined;
  readonly wave?: Wave | undefined;
  /** "D8 (REVISED)" is the successor of D8, under the same id. */
  readonly isRevision?: boolean | undefined;
  readonly owner?: (Owner & { readonly at: number }) | undefined;
  readonly ownerAfter?: Owner | undefined;
  /** The words that follow it, which may be its title's. */
  readonly remark?: string | undefined;
  readonly at: number;
  readonly end: number;
}

const NEAR_CHARS = 120;

const WAVE = `(?:${WAVES.flatMap((wave) => [wave.toUpperCase(), wave.charAt(0).toUpperCase() + wave.slice(1)]).join("|")})`;
const ID = String.raw`${DECISION_ID}|${QUESTION_ID}|decision \d{1,2}\b`;
const REVISED = String.raw`-REVISED| \((?:REVISED|revised)\)`;
const SINGLE = new RegExp(
  String.raw`(?<![\w-])(?:(?<wave>${WAVE})(?:['’]s)?(?: wave)?(?: decisions?)?[ #/-])?(?<id>${ID})(?<revised>${REVISED})?`,
  "g",
);
const REVISED_BEFORE = /\b(?:revised|new)(?: [\w-]{1,20})? $/i;

const NUMBER = String.raw`\d{1,3}(?:\.\d{1,2})?\b`;
const PART_WORD = String.raw`(?:§{1,2} ?|(?:[Dd]ecision|[Ss]ection|[Pp]art|[Pp]oint)s? #?)`;
const PARTS_AFTER = new RegExp(
  String.raw`^(?:['’]s)?(?:,? \(?${PART_WORD}(?<numbers>${NUMBER}(?:(?<=(?:s|§§) ?.{1,30})(?:, | and | ?[&/] ?)${NUMBER}){0,6})|(?: \(?§?|[#/])(?<id>${ID}))`,
);
const PART_BEFORE = new RegExp(String.raw`(?:${PART_WORD}(?<number>${NUMBER})|\b(?<id>${DECISION_ID})) (?:of|in) $`);
const IN_BRACKETS = /^ \([^()]*$/;

const NAME = String.raw`(?<name>[a-z\d][\w.-]{0,80}\w)`;
const NOT_A_FOLDER = String.raw`(?!(?:adrs?|rfcs?|decisions|architecture)[/#])`;
const OWNER_BEFORE = pattern`(?<![\w.-])(?:(?<within>[\w.-]{1,60})/(?=[^/]+[/# ]))?${NOT_A_FOLDER}${NAME}(?:(?<joint>[/#:]| repo(?:sitory)?(?:['’]s)? )|(?:['’]s|:)? )$`;
const HOLDER = anyOf`repo, repository, service, project, app, application, team`;
const OWNER_AFTER = pattern`^ (?:\(|\(?(?<leads>in|of|from) (?:the )?)(?:[\w.-]{1,60}/)?${NAME}(?:(?<holder> ${HOLDER}\b)|[.,;)]|\s*$)`;
/** These say how much of a decision is meant, and not whose it is. */
export const ALL_OF_IT = anyOf`
  the, our, its, adrs?, rfcs?, decisions?, records?, in, full, fully, entirely, all, both, earlier, previous, prior, former,
  old(?:er)?, original, existing, locked, written, new(?:er)?, revised, draft, proposed, of, and, by, see`;
const IS_NO_OWNER = pattern`^${anyOf`${ALL_OF_IT}, ${anyWord("stopWords", "partly")}, current, same, related, status, note, sections?, \d+`}$`;

function ownerBefore(text: string, at: number): Mention["owner"] {
  const before = text.slice(Math.max(0, at - NEAR_CHARS), at);
  const { 0: written = "", groups: { within, name, joint } = {} } = OWNER_BEFORE.exec(before) ?? {};
  if (name === undefined || (IS_NO_OWNER.test(name) && !joint) || /^[A-Z]{1,5}-?\d/.test(name)) return undefined;
  // In "Supersedes/Replaces ADR-1" the first word is a verb.
  const ofAVerb = within !== undefined && hasVerb(within) ? within.length + 1 : 0;
  return { name, within, isSure: joint !== undefined, at: at - written.length + ofAVerb };
}

function ownerAfter(after: string): Owner | undefined {
  const { name, leads, holder } = OWNER_AFTER.exec(after)?.groups ?? {};
  if (name === undefined || IS_NO_OWNER.test(name)) return undefined;
  return {
    name,
    holder: holder?.trim(),
    isSure: leads !== undefined && (holder !== undefined || (leads === "of" && /^[A-Z][a-z]/.test(name))),
  };
}

function mentionsOfRecord(record: Reference, text: string): Mention[] {
  const before = PART_BEFORE.exec(text.slice(Math.max(0, record.at - NEAR_CHARS), record.at));
  // A link's words may name the part too.
  const idEnds = record.at + (/(?:ADR|RFC)\W?(?:[A-Z]+-)?\d+[a-z]?/.exec(record.written)?.[0].length ?? 0);
  const inLink = idEnds > record.at && idEnds < record.end ? PARTS_AFTER.exec(text.slice(idEnds, record.end)) : null;
  const after = PARTS_AFTER.exec(text.slice(record.end, record.end + NEAR_CHARS));
  const { numbers, number, id } = (inLink ?? after ?? before)?.groups ?? {};
  const parts = numbers?.match(/[\d.]+/g) ?? [id ?? number ?? /^\d\d?$/.exec(record.fragment ?? "")?.[0]];
  const at = record.at - (before?.[0].length ?? 0);
  const end = record.end + (after && !after[0].includes("(") ? after[0].length : 0);
  const remark = upTo(text.slice(end, end + NEAR_CHARS), /\n/);
  const owners = record.file === undefined && { owner: ownerBefore(text, at), ownerAfter: ownerAfter(remark) };
  return parts.map((part) => ({ record, part, ...owners, remark, at, end }));
}

/** In the order of the text. */
export function mentionsIn(text: string, marks: readonly Mark[] = []): Mention[] {
  const mentions = referencesIn(text, marks).flatMap((record) => mentionsOfRecord(record, text));
  const singles: Mention[] = [];
  for (const { 0: written, index: at, groups: { id = "", wave, revised } = {} } of matchesIn(text, SINGLE)) {
    const end = at + written.length;
    const place = countWhile(mentions, (each) => each.at < end) - 1;
    const last = mentions[place];
    const isWithin = last !== undefined && last.end > at;
    if (isWithin && last.record?.id?.kind) continue;
    const isPart = last?.record?.id?.kind && !wave && IN_BRACKETS.test(text.slice(last.end, at));
    const owner = ownerBefore(text, at);
    // Once a record has been named, a bare "decision 2" may be that record's.
    const isOfSomeRecord = last !== undefined && /^decision/i.test(written);
    const single = {
      id,
      wave: waveNamed(wave),
      isRevision: revised !== undefined || REVISED_BEFORE.test(text.slice(Math.max(0, at - NEAR_CHARS), at)),
      ownerAfter: ownerAfter(upTo(text.slice(end, end + NEAR_CHARS), /\n/)),
      owner: isOfSomeRecord
        ? { name: "", isSure: true, at }
        : owner && { ...owner, isSure: owner.isSure || /[a-z]-[a-z]/.test(owner.name) },
    };
    if (isWithin) mentions[place] = { ...last, ...single, at: Math.min(at, last.at) };
    else singles.push(isPart ? { record: last.record, part: id, at, end } : { ...single, at, end });
  }
  return [...mentions, ...singles].sort((a, b) => a.at - b.at);
}
