import { anyOf, globalPattern, pattern, upTo } from "../../base/pattern";
import { SUPERSEDED } from "../status";
import type { HeaderField } from "./header";
import { type Reference, referencesIn } from "./references";

/** What one ADR says of its relation to another. */
export interface Claim {
  readonly direction: "replaces" | "replaced-by";
  /** False when only a part is replaced, or it is amended. */
  readonly whole: boolean;
  readonly target: Reference;
  readonly line: number;
}

const SUBJECT_CHARS = 200;
const OBJECT_CHARS = 800;
/** "Partly" speaks of the verb only when it stands this near before it. */
const ADVERB_CHARS = 25;
const MOST_VERBS = 20;
/** Stands in for each character of a reference. It is no letter, and no punctuation. */
const FILLING = "0";

const PASSIVE = anyOf`${SUPERSEDED}, replaced, obsoleted, deprecated, amended`;
const ACTIVE = anyOf`super[sc]edes, replaces, obsoletes, amends`;
const VERB = globalPattern`\b(?:(?<passive>${PASSIVE})\b[^.;]{0,60}?\b(?:by|in favou?r of)|${ACTIVE})\b`;

const UNREAL = anyOf`not, never, nor, no ADR, if, unless, until, will, would, can, could, should, may, might, to be`;
const DENIES = pattern`(?:\b${UNREAL}|n['’]t)(?: \w+){0,2} ?$`;
const NOTHING = pattern`^[\s:/]*(?:\w+: )?${anyOf`no, none, nothing, n/a`}\b`;
const ANOTHER_RECORD = String.raw`(?:ADR[-_ ]?\d+|\.md\)?)(?: \([^()]*\))?`;
const LINKING_WORD = anyOf`which, that, is, was, has been, itself, now`;
const FOLLOWS_ANOTHER_RECORD = pattern`${ANOTHER_RECORD}(?: \(?|, (?=which))(?:${LINKING_WORD} )*$`;

const PARTLY = pattern`\b${anyOf`partly, partial, partially, in part, only, updates, extends, amends, amended`}\b`;
/** Any other word before "superseded by" names a part of the record. */
const WORDS_FOR_ITSELF = pattern`^${anyOf`
  status, links, related, more, information, accepted, proposed, amended, by, deprecated, note, warning, update, now,
  later, and, but, then, fully, it, this, the, adr, decision, record, document, one, is, was, has, been`}$`;
/** Any other word between "supersedes" and a record names a part of that. */
const WORDS_FOR_A_WHOLE = pattern`^${anyOf`
  the, adrs?, decision, in, full, fully, entirely, earlier, previous, prior, of`}$`;
const PART = anyOf`§, sections?\b, decisions? \d, D-?\d, for\b, partly, partial, in part`;
const NAMES_A_PART = pattern`^(?:['’]s\b|[ ,(—–-]{1,4}(?:${PART}|[^.;()]{0,40}\bonly\b))`;

const AFTER_A_REPO_NAME = /(?<!\badrs?|decisions|architecture)(?<=[a-z])[/#]$/i;
const BEFORE_A_REPO_NAME = /^ \(?(?:in|of|from) (?:the )?(?!this\b)[\w.-]+ repo/i;

const SENTENCE_END = /[.!?](?:\s|$)|;|\s·\s/;
const EARLIER_SENTENCES = /^.*(?:[.!?]\s|;)/s;
const OUTSIDE_THE_BRACKET = /^.*\((?![^()]*\))/s;
const OPENS_A_REMARK = anyOf`but, which, while, see, not, keeps, extends, ${ACTIVE}, ${PASSIVE}`;
const REMARK_BEGINS = pattern` [—–] | -- |\b${OPENS_A_REMARK}\b`;
const ONLY_NUMBERS = /^[\s:[\]"'#,\d]+$/;

const hasOnly = (allowed: RegExp, text: string): boolean =>
  (text.match(/[a-z]+/gi) ?? []).every((word) => allowed.test(word));

/** Fills in the references, keeping every offset, so that their own words and dots are not read as prose. */
function withoutReferences(text: string): string {
  const pieces: string[] = [];
  let from = 0;
  for (const { at, written } of referencesIn(text)) {
    if (at >= from) pieces.push(text.slice(from, at), FILLING.repeat(written.length));
    from = at + written.length;
  }
  return pieces.join("") + text.slice(from);
}

/** Blanks out remarks in brackets, keeping every offset. Stops where a bracket that opened earlier closes. */
function withoutRemarks(text: string): string {
  let depth = 0;
  let kept = "";
  for (const piece of text.split(/([()])/)) {
    if (piece === "(") depth++;
    kept += depth > 0 ? " ".repeat(piece.length) : piece;
    if (piece === ")" && --depth < 0) return kept.slice(0, -1);
  }
  return kept;
}

/** The records that are objects of the verb: not those in a remark, nor those of the next sentence. */
function targetsIn(object: string): Reference[] {
  const clause = upTo(withoutRemarks(withoutReferences(object)), SENTENCE_END);
  const references = referencesIn(object).filter(({ at }) => clause[at] === FILLING);
  const [first] = references;
  if (first) return references.filter(({ at }) => !REMARK_BEGINS.test(clause.slice(first.at, at)));
  const numbers = ONLY_NUMBERS.test(clause) ? [...clause.matchAll(/\b\d{1,5}\b/g)] : [];
  return numbers.map(({ 0: written, index: at }) => ({ number: Number(written), written, at }));
}

/** "Related: ADR-1 on mail (superseded by ADR-2)" is news of ADR-1, unlike "amended by ADR-1, superseded by ADR-2". */
function isAboutAnother(before: string, isPassive: boolean): boolean {
  if (FOLLOWS_ANOTHER_RECORD.test(before)) return true;
  const outer = withoutRemarks(withoutReferences(before));
  return isPassive && before.search(VERB) < 0 && referencesIn(before).some(({ at }) => outer[at] === FILLING);
}

/** "billing/ADR-1", "ADR-1 in the billing repo": a number means nothing outside its own repo. */
const isInAnotherRepo = (text: string, { at, written, file }: Reference): boolean =>
  file === undefined &&
  (AFTER_A_REPO_NAME.test(text.slice(0, at)) || BEFORE_A_REPO_NAME.test(text.slice(at + written.length)));

function claimsOfVerb(text: string, { 0: verb, index, groups, input }: RegExpExecArray, line: number): Claim[] {
  const sentence = input.slice(Math.max(0, index - SUBJECT_CHARS), index).replace(EARLIER_SENTENCES, "");
  const before = text.slice(index - sentence.length, index);
  const subject = sentence.replace(OUTSIDE_THE_BRACKET, "");
  const object = text.slice(index + verb.length, index + OBJECT_CHARS);
  const isPassive = groups?.["passive"] !== undefined;
  if (DENIES.test(subject) || NOTHING.test(object) || isAboutAnother(before, isPassive)) return [];

  const targets = targetsIn(object);
  const beforeTargets = object.slice(0, targets[0]?.at);
  const isWhole = isPassive
    ? hasOnly(WORDS_FOR_ITSELF, withoutRemarks(subject)) && !PARTLY.test(verb + beforeTargets)
    : hasOnly(WORDS_FOR_A_WHOLE, beforeTargets) && !PARTLY.test(subject.slice(-ADVERB_CHARS) + verb);
  return targets
    .filter((target) => !isInAnotherRepo(object, target))
    .map((target) => ({
      direction: isPassive ? "replaced-by" : "replaces",
      whole: isWhole && !NAMES_A_PART.test(object.slice(target.at + target.written.length)),
      target,
      line,
    }));
}

export function claimsIn({ label, value, line }: HeaderField): Claim[] {
  const text = `${label}: ${value}`.replace(/\*\*|`/g, "");
  if (text.search(VERB) < 0) return [];
  // A verb inside a link, as in "0007-kafka-replaces-polling.md", is part of a name.
  const verbs = [...withoutReferences(text).matchAll(VERB)].slice(0, MOST_VERBS);
  return verbs.flatMap((verb) => claimsOfVerb(text, verb, line));
}
