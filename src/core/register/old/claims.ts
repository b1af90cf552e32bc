import { anyOf, asWords, IDEOGRAPH, matchesIn, pattern, upTo } from "../../base/pattern";
import { head } from "../../base/strings";
import { filledIn, prefixed } from "../../document/formats/format";
import { type Field, OPENS_WITH_VERB } from "../../extract/fields";
import { recordIdOf } from "../../language/ids";
import { inAnyLanguage } from "../../language/languages";
import { type Reference, referencesIn, type RepoHint, repoHintAfter, repoHintBefore } from "../../language/references";
import { PARTLY } from "../../language/statuses";
import { isItself, isLimited, leadsToAWhole, namesAPart, partNamed } from "./extent";
import { AMENDING, ANY_VERB, STANDS_LAST, VERB } from "./verbs";

/** The record that a claim is about, with all that may tell it from another of its number. */
export interface Target extends Reference {
  readonly repoBefore?: RepoHint | undefined;
  readonly repoAfter?: RepoHint | undefined;
  /** The words that follow it, which may be its title's. */
  readonly remark?: string | undefined;
}

/** What one decision says of its relation to another. */
export interface Claim {
  readonly direction: "replaces" | "replaced-by";
  /** False when only a part is replaced, or it is amended. */
  readonly whole: boolean;
  /** The number of the one part of the target that is replaced. */
  readonly part?: string | undefined;
  readonly target: Target;
  readonly line: number;
}

const SUBJECT_CHARS = 200;
const OBJECT_CHARS = 800;
const REMARK_CHARS = 120;
/** "Partly" speaks of the verb only when it stands this near before it. */
const ADVERB_CHARS = 25;
const MOST_VERBS = 20;
/** Stands in for each character of a reference. It is no letter, digit or punctuation. */
const FILLING = "\0";

const UNREAL = anyOf`not, never, nor, no ADR, if, unless, until, will, would, can, could, should, may, might, to be`;
const DENIES = pattern`(?:\b${UNREAL}|n['’]t)(?: \w+){0,2} ?$|\bto $`;
const FOREIGN_NOT = asWords(inAnyLanguage("not"));
const FOREIGN_DENIES = pattern`(?:${FOREIGN_NOT}|n['’]\w+)(?: \S+){0,2} ?$`;
const DENIED_AFTER = pattern`^[ ${FILLING}]*${IDEOGRAPH}{0,6}${FOREIGN_NOT}`;
const NOTHING = pattern`^[\s:/]*(?:\w+: )?${anyOf`no, none, nothing, n/a`}\b`;
const LINKING_WORD = anyOf`which, that, is, was, has been, itself, now`;
const FOLLOWS_ANOTHER_RECORD = pattern`${FILLING}(?: \([^()]*\))?(?: ?\(?|, (?=which))(?:${LINKING_WORD} )*$`;

const SENTENCE_END = /[.!?](?:\s|$)|[;。；]|\s·\s/;
const EARLIER_SENTENCES = /^.*(?:[.!?]\s|[;。；])/s;
const OUTSIDE_THE_BRACKET = /^.*\((?![^()]*\))/s;
const REMARK_BEGINS = pattern` [—–] | -- |\b${anyOf`but, which, while, see, not, keeps, extends`}\b|${ANY_VERB}`;
const ONLY_NUMBERS = /^[\s:[\]"'#,\d-]+$/;
const SAYS_PARTLY = pattern`${asWords(PARTLY)}`;

/** A field's text, and the same with its references filled in, so that their words and dots are not read as prose. */
interface Said {
  readonly text: string;
  readonly prose: string;
  readonly references: readonly Reference[];
  readonly line: number;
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
function objectsFrom(from: number, { prose, references }: Said): Reference[] {
  const clause = upTo(withoutRemarks(prose.slice(from, from + OBJECT_CHARS)), SENTENCE_END);
  const inClause = references.filter(({ at }) => clause[at - from] === FILLING);
  const [first] = inClause;
  if (first) return inClause.filter(({ at }) => !REMARK_BEGINS.test(clause.slice(first.at - from, at - from)));
  const numbers = ONLY_NUMBERS.test(clause) ? [...clause.matchAll(/(?<![\d-])\d{1,5}(?![\d-])/g)] : [];
  return numbers.map(({ 0: written, index }) => ({
    id: recordIdOf(written),
    written,
    at: from + index,
    end: from + index + written.length,
  }));
}

/** "Related: ADR-1 on mail (superseded by ADR-2)" is news of ADR-1, unlike "amended by ADR-1, superseded by ADR-2". */
const isAboutAnother = (before: string, isPassive: boolean): boolean =>
  FOLLOWS_ANOTHER_RECORD.test(before) ||
  (isPassive && before.search(VERB) < 0 && withoutRemarks(before).includes(FILLING));

function claimsOfVerb(said: Said, { 0: verb, index, groups = {} }: RegExpExecArray): Claim[] {
  const { text, prose, line } = said;
  const isPassive = groups["passive"] !== undefined;
  const isForeign = (groups["foreignPassive"] ?? groups["foreignActive"]) !== undefined;
  const sentence = prose.slice(Math.max(0, index - SUBJECT_CHARS), index).replace(EARLIER_SENTENCES, "");
  const standsLast = isForeign && STANDS_LAST.test(verb);
  const before = standsLast ? upTo(sentence, /\0/) : sentence;
  const subject = before.replace(OUTSIDE_THE_BRACKET, "");
  const verbEnds = index + verb.length;
  const rest = prose.slice(verbEnds, verbEnds + REMARK_CHARS);
  const isDenied = isForeign && (FOREIGN_DENIES.test(subject) || DENIED_AFTER.test(rest));
  if (isDenied || DENIES.test(subject) || NOTHING.test(rest) || isAboutAnother(before, isPassive)) return [];

  const from = standsLast ? index - sentence.length + before.length : verbEnds;
  const objects = objectsFrom(from, said).filter(({ at }) => !standsLast || at < index);
  const hinted = objects.map(({ at, file }, place) => {
    const lead = prose.slice(objects[place - 1]?.end ?? from, at);
    return file === undefined ? repoHintBefore(lead, isForeign) : { lead };
  });
  const lead = hinted[0]?.lead ?? "";
  const amends = AMENDING.test(prose.slice(index, index + REMARK_CHARS));
  const isWhole = isPassive
    ? isItself(withoutRemarks(subject)) && !isLimited(verb + lead) && !SAYS_PARTLY.test(subject)
    : leadsToAWhole(lead, isForeign) && !isLimited(subject.slice(-ADVERB_CHARS));
  return objects.map((object, place) => {
    const after = upTo(text.slice(object.end, objects[place + 1]?.at), /\n/);
    const repoAfter = object.file === undefined ? repoHintAfter(head(after, REMARK_CHARS)) : undefined;
    return {
      direction: isPassive ? "replaced-by" : "replaces",
      whole: isWhole && !amends && !namesAPart(after) && !(standsLast && SAYS_PARTLY.test(sentence)),
      part: isPassive || amends ? undefined : partNamed(place === 0 ? lead : "", after),
      target: { ...object, repoBefore: hinted[place]?.repo, repoAfter, remark: head(after, REMARK_CHARS) },
      line,
    };
  });
}

export function claimsIn(field: Field): Claim[] {
  const { label, line } = field;
  // Under "Supersedes / Amends", each item's own verb counts. One with none has the weaker.
  const heading = OPENS_WITH_VERB.test(field.text.trimStart())
    ? ""
    : label.replace(/^\w+s ?(?:[/&,]|and|or) ?(?=amends$)|(?<=^amends) ?(?:[/&,]|and|or) ?\w+s$/, "");
  if (`${heading} ${field.text}`.search(VERB) < 0) return [];
  const { text: lines, marks } = prefixed(heading && `${heading}: `, field);
  const text = lines.replaceAll("\n", " ");
  const references = referencesIn(text, marks);
  // A verb inside a link, as in "0007-kafka-replaces-polling.md", is part of a name.
  const said = { text, prose: filledIn(text, references, FILLING), references, line };
  return matchesIn(said.prose, VERB)
    .slice(0, MOST_VERBS)
    .flatMap((verb) => claimsOfVerb(said, verb));
}
