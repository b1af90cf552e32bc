import type { HeaderField } from "./adr-header";
import { type Reference, referencesIn } from "./references";

/** What one ADR says of its relation to another. */
export interface Claim {
  readonly direction: "replaces" | "replaced-by";
  /** False when only a part is replaced, or it is amended. */
  readonly whole: boolean;
  readonly target: Reference;
  readonly line: number;
}

const VERB =
  /\b(?:(?<passive>super[sc]eded|replaced|obsoleted|deprecated|amended)\b(?<qualifier>[^.;]{0,60}?)\b(?:by|in favou?r of)|super[sc]edes|replaces|obsoletes|amends)\b/gi;
const NEGATED =
  /(?:\bnot|n't|\bnever|\bnor|\bno ADR|\bif|\bunless|\bwill|\bwould|\bmay|\bmight|\bto be)(?: \w+){0,2} ?$/i;
const NOTHING = /^[\s:/]*(?:\w+: )?(?:no|none|nothing|n\/a)\b/i;
const PARTLY = /\b(?:partly|partial(?:ly)?|in part|only|updates|extends|amend(?:s|ed))\b/i;
const SPEAKS_OF_ITSELF =
  /^(?:[^a-z]|status|links|accepted|proposed|deprecated|note|warning|update|now|later|and|but|then|fully|it|this|the|adr|decision|record|document|one|is|was|has|been)*$/i;
const LEADS_TO_A_WHOLE_RECORD = /^(?:[^a-z]|the|adrs?|decision|in|full|fully|entirely|earlier|previous|prior|of)*$/i;
const NAMES_A_PART =
  /^(?:['’]s\b|[ ,]*(?:§|sections?\b|decisions? \d|D-?\d|for\b)|[ ,(—–-]*(?:partly|partial|in part)|[ ,(—–-]+[^.;()]{0,40}\bonly\b)/i;
const SENTENCE_END = /[.!?](?:\s|$)|;|\s·\s/;

/** Blanks out remarks in brackets, but not links, keeping every offset. Stops where an outer bracket closes. */
function withoutRemarks(text: string): string {
  const open: boolean[] = [];
  let kept = "";
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === ")" && open.length === 0) break;
    if (character === "(") open.push(text[at - 1] !== "]");
    const inLinkText = character === "." && /^[^[\]]{0,200}\]\(/.test(text.slice(at, at + 203));
    kept += open.includes(true) || inLinkText ? " " : character;
    if (character === ")") open.pop();
  }
  return kept;
}

function targetsIn(object: string): Reference[] {
  const clause = withoutRemarks(object).split(SENTENCE_END)[0] ?? "";
  const references = referencesIn(clause);
  // What follows a dash or a "but" is a remark, and the records in it are not objects of the verb.
  const first = references[0];
  const rest = first ? first.at + first.written.length : 0;
  const remark = clause.slice(rest).search(/ [—–] | -- |\b(?:but|which|while|see|not|keeps|extends|amends)\b/i);
  if (first) return references.filter(({ at }) => remark < 0 || at < rest + remark);
  const bareNumbers = /^[\s:[\]"'#,\d]+$/.test(clause) ? [...clause.matchAll(/\b\d{1,5}\b/g)] : [];
  return bareNumbers.map(({ 0: written, index: at }) => ({ number: Number(written), written, at }));
}

function claimsOfVerb(text: string, verb: RegExpExecArray, line: number): Claim[] {
  const subject =
    text
      .slice(Math.max(0, verb.index - 200), verb.index)
      .split(/[.!?]\s|;|\((?![^()]*\))/)
      .at(-1) ?? "";
  const object = text.slice(verb.index + verb[0].length, verb.index + 800);
  const isAboutAnother =
    /(?:ADR[-_ ]?\d+|\.md\)?)[ ,(]*(?:\(.*\) )?(?:which |that |is |was |has been |itself |now )*$/i.test(subject);
  if (NEGATED.test(subject) || NOTHING.test(object) || isAboutAnother) return [];

  const targets = targetsIn(object);
  const isPassive = verb.groups?.["passive"] !== undefined;
  const lead = object.slice(0, targets[0]?.at);
  const isWhole = isPassive
    ? SPEAKS_OF_ITSELF.test(subject.replace(/\([^()]*\)/g, "")) && !PARTLY.test(verb[0] + lead)
    : LEADS_TO_A_WHOLE_RECORD.test(lead) && !PARTLY.test(subject.slice(-25) + verb[0]);
  return targets.map((target) => ({
    direction: isPassive ? "replaced-by" : "replaces",
    whole: isWhole && !NAMES_A_PART.test(object.slice(target.at + target.written.length)),
    target,
    line,
  }));
}

export function claimsIn({ label, value, line }: HeaderField): Claim[] {
  const text = `${label}: ${value}`.replace(/\*\*|`/g, "");
  return [...text.matchAll(VERB)].flatMap((verb) => claimsOfVerb(text, verb, line));
}
