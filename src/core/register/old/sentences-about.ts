import { anyOf, pattern } from "../../base/pattern";
import { AMENDED, AMENDS, type Change, ENDED, ENDS, IN_PART, OVERTURNED, type Remark, WITHDRAWN } from "./change";
import { type Mention, mentionsIn, successorIn } from "./mentions";
import { clauseAfter, clauseBefore, isStruck, type Run } from "./text-runs";

/** What running text says of the decisions that it names: "Reverses D3", "D7's retry clause is superseded here". */

type Reading = Pick<Change, "isWhole" | "by"> & Pick<Remark, "isActive" | "isBySuccessor">;

const ASIDE = String.raw`(?: \([^()]{0,120}\))?`;
/** Other things that have ids, such as stories, may stand in a list too. */
const JOINS = pattern`^${ASIDE}(?: ?[,/+&] ?[A-Z]{1,3}-?\d{1,3}){0,3}(?: ?[,/+&] ?| and |, and )(?:the )?$`;
const SLASHED = /^(?: ?\/ ?[A-Z]{1,4}-?\d{1,4}[a-z]?\b)*/;
const NOT_A_FACT = pattern`\b${anyOf`
  if, unless, whether, would, could, might, may, should, must, will, can, cannot, not, no, never, none, nothing, neither,
  nor, without, rather than, instead of, rejected, until, needs?, to be`}\b(?![^:—–(]*[:—–(] ?(?!it\b)\S)|n['’]t\b`;
const FILLER = `(?:${anyOf`the, both, prior, earlier, original, old, previous, locked, written, decisions?, its, our`} )*`;
const OWNED = String.raw`(?:[a-z\d]{2,40} )?`;

const ACTIVE = pattern`(?<part>${IN_PART} )?\b(?:(?<ends>${ENDS})|${AMENDS}):? (?<piece>(?:the|its|only|part|half|one) [^,:—–]{0,60}?\b(?:of|in) )?${FILLER}(?<owner>${OWNED})$`;
/** After an id, any other word makes it an adjective: "the D5 default". */
const STANDS_ALONE = pattern`^${ASIDE}(?:$|[.,;:)]| [^a-z"“]| ${anyOf`
  and, which, entirely, wholly, outright, above, below, from, with, because, as, by, on, decision, in full`}\b)`;

const BE = anyOf`is, are, was, were, has been, have been, is being`;
const ADVERBS = `(?:${anyOf`now, later, since, hereby, therefore, thus, also, then, fully, explicitly, formally`} )*`;
const VERDICT = String.raw`${ADVERBS}(?<part>${IN_PART} )?(?:(?<ends>${ENDED})|${AMENDED})\b(?<rest>.*)`;
const PASSIVE = pattern`^${ASIDE}(?: as \w+| itself)? ${BE} ${VERDICT}`;
const CLIPPED = pattern`^(?:,| as)? \(?${VERDICT}`;
const NO_OBJECT = pattern`^(?:$|[.,;:)]| [(\d—–]| ${anyOf`by, at, in, on, here`}(?![\w-]))`;
const PLAINLY_ENDED = pattern`^(?:${OVERTURNED}|${WITHDRAWN})$`;
const WHO_OR_WHEN = /^ (?:by |in place|\(?\d{4}-\d\d)/;
const PIECE = pattern`^(?<owns>['’]s)? (?:(?!${anyOf`that, which, and, so, because, when, ${BE}`} )[^\s,:—–]{1,40} ){1,5}(?:${BE} )${ADVERBS}(?:${OVERTURNED}|${WITHDRAWN}|${AMENDED})\b(?<rest>.*)`;
const OPENS_SENTENCE = /^(?:\S{1,20}\d\w?\W{1,4})?\s*$/;
const OF_IT = pattern`\bof ${FILLER}$`;
const IS_NO_SUBJECT = pattern`\b${anyOf`in, by, per, from, under, with, for, to, on, see, than, at, after, before`} ${FILLER}$`;
const LIMITED = pattern`^[^.;:—–]{0,40}?\b${anyOf`${IN_PART}, only, for, except, rewritten`}\b`;

function activeIn(before: string, after: string, { owner }: Mention): Reading | undefined {
  const { groups, index } = ACTIVE.exec(before) ?? {};
  if (!groups || NOT_A_FACT.test(before.slice(0, index))) return undefined;
  if (groups.owner && groups.owner !== `${owner} `) return undefined;
  const isWhole =
    groups.ends !== undefined && !groups.part && !groups.piece && STANDS_ALONE.test(after.replace(SLASHED, ""));
  const subject = before.slice(0, index).trimEnd();
  return {
    isWhole,
    by: mentionsIn(subject).find(({ end }) => end === subject.length),
    isActive: true,
    isBySuccessor: true,
  };
}

type Groups = Record<string, string | undefined>;

/** Without its "is", a verb may be the decision's own doing: "the credential that D4 removed". */
function clippedIn(before: string, after: string): Groups | undefined {
  const said = CLIPPED.exec(after)?.groups;
  const { ends = "", rest = "" } = said ?? {};
  const isSetOff = !/\p{Ll} $/u.test(before) || OF_IT.test(before);
  const isPlain = before.trim() === "" || (isSetOff && PLAINLY_ENDED.test(ends));
  return NO_OBJECT.test(rest) && (isPlain || WHO_OR_WHEN.test(rest)) ? said : undefined;
}

/** "D7's retry clause is superseded", "the D5 default was revised" */
function pieceIn(before: string, after: string): Groups | undefined {
  const said = PIECE.exec(after)?.groups;
  return said?.owns || /\bthe $/i.test(before) ? said : undefined;
}

/** In "D3, D4, D7 retired" the verdict is on the last alone. */
function passiveIn(before: string, after: string, isLast: boolean): Reading | undefined {
  if (NOT_A_FACT.test(before) || IS_NO_SUBJECT.test(before)) return undefined;
  const said = PASSIVE.exec(after)?.groups ?? (isLast ? clippedIn(before, after) : undefined) ?? pieceIn(before, after);
  if (!said) return undefined;
  const { ends, part, rest = "" } = said;
  const isWhole = ends !== undefined && !part && !OF_IT.test(before) && !LIMITED.test(rest);
  return { isWhole, by: successorIn(rest), isBySuccessor: OPENS_SENTENCE.test(before) || rest.startsWith(" here") };
}

/** "D4, D5 and D6" share their verb, and the words that say whose they are. */
function listsOf(text: string): Mention[][] {
  const lists: Mention[][] = [];
  for (const mention of mentionsIn(text)) {
    const list = lists.at(-1);
    const last = list?.at(-1);
    if (!list || !last || !JOINS.test(text.slice(last.end, mention.at))) lists.push([mention]);
    else if (mention.record ?? mention.wave ?? mention.isOwnerCertain) list.push(mention);
    else list.push({ ...last, id: mention.id, isRevision: mention.isRevision, at: mention.at, end: mention.end });
  }
  return lists;
}

const THIS_CHANGES_IT = pattern`^ ?This \w+ (?:${ENDS}|${AMENDS}) (?:it|that)\b`;

const HAS_A_VERB = pattern`${ENDED}|${ENDS}|${AMENDED}|${AMENDS}`;

export function remarksInRun(run: Run): Remark[] {
  const { text } = run;
  if (!HAS_A_VERB.test(text)) return [];
  return listsOf(text).flatMap((list) => {
    const [first, last] = [list[0], list.at(-1)] as [Mention, Mention];
    const [before, after] = [clauseBefore(text, first.at), clauseAfter(text, last.end)];
    if (isStruck(run, first.end - 1) || after.endsWith("?")) return [];
    // "D5 asked for a dashed line. This decision overrides it" speaks of the line, and not of all of D5.
    const isReferredTo = first.at > 1 && THIS_CHANGES_IT.test(clauseAfter(text, last.end + after.length));
    return list.flatMap((target) => {
      const reading =
        activeIn(before, clauseAfter(text, target.end), first) ??
        passiveIn(before, after, target === last) ??
        (isReferredTo ? { isWhole: false, isBySuccessor: true } : undefined);
      return reading && target.id && !target.isRevision ? { ...reading, target, line: run.lineAt(target.end) } : [];
    });
  });
}
