import { matchesIn } from "../../base/pattern";
import { type Wave, waveNamed, WAVES } from "../../document/layout/placement";
import { DECISION_ID, numberKeyOf, QUESTION_ID, recordIdOf } from "../../language/ids";

/** A decision's id in running text, with the words that say whose it is. */
export interface Mention {
  /** Undefined where only a record is named. */
  readonly id: string | undefined;
  /** The number of the record, as in "ADR-12 D2". */
  readonly record: string | undefined;
  /** A word that may be a feature's id, as in "billing D4". In "billing/D4" it can be nothing else. */
  readonly owner: string | undefined;
  readonly isOwnerCertain: boolean;
  readonly wave: Wave | undefined;
  /** "D8 (REVISED)" is the successor of D8, under the same id. */
  readonly isRevision: boolean;
  readonly at: number;
  readonly end: number;
}

const WAVE = `(?:${WAVES.flatMap((wave) => [wave.toUpperCase(), wave.charAt(0).toUpperCase() + wave.slice(1)]).join("|")})`;
const RECORD = String.raw`ADR[- ]?(?:[A-Z]{1,8}-)?\d{1,5}[a-z]?\b`;
const OWNERS = String.raw`(?:(?<record>${RECORD})(?:['’]s)?(?: §?|[#/]))?(?:(?<wave>${WAVE})(?:['’]s)?(?: wave)?(?: decisions?)?[ #/-])?`;
const ID = String.raw`(?<id>${DECISION_ID}|${QUESTION_ID}|decision \d{1,2}\b)(?<revised>-REVISED| \((?:REVISED|revised)\))?`;
const MENTION = new RegExp(String.raw`(?<![\w-])(?:${OWNERS}${ID}|(?<alone>${RECORD}))`, "g");
const NAME_BEFORE = /(?<![\w.-])([a-z\d][a-z\d-]{1,80})(\/|#|(?:['’]s)? )$/;
const IN_BRACKETS_OF_RECORD = new RegExp(String.raw`\b(${RECORD}) \([^()]*$`);
const REVISED_BEFORE = /\b(?:revised|new)(?: [\w-]{1,20})? $/i;
const LOOK_BACK = 90;

/** The same for ADR-012 and ADR-12. */
export function recordKeyOf(written: string): string | undefined {
  const id = recordIdOf(written);
  return id && numberKeyOf(id);
}

export function mentionsIn(text: string): Mention[] {
  const firstRecord = text.indexOf("ADR");
  return matchesIn(text, MENTION).map(({ 0: written, index, groups = {} }) => {
    const { id, wave, revised } = groups;
    const before = text.slice(Math.max(0, index - LOOK_BACK), index);
    const [, name = "", joint = ""] = NAME_BEFORE.exec(before) ?? [];
    const isNamed = /[/#]/.test(joint) || /[a-z]-[a-z]/.test(name);
    const record = groups.alone ?? groups.record ?? (wave ? undefined : IN_BRACKETS_OF_RECORD.exec(before)?.[1]);
    // Once a record has been named, a bare "decision 2" may be that record's.
    const isOfSomeRecord = firstRecord >= 0 && firstRecord < index && /^decision/i.test(written);
    return {
      id,
      record: record && recordKeyOf(record),
      owner: name || undefined,
      isOwnerCertain: isNamed || isOfSomeRecord,
      wave: waveNamed(wave),
      isRevision: revised !== undefined || REVISED_BEFORE.test(before),
      at: index - (isNamed ? name.length + joint.length : 0),
      end: index + written.length,
    };
  });
}

const BY = /^[^.;:]{0,30}?\b(?:by|in favou?r of) (?:the )?(?:revised (?:[\w-]{1,20} )?)?/i;

/** The successor in the words that follow a verdict: "… on 2026-03-02 by D9", "… by a nightly job (D9)". */
export function successorIn(after: string): Mention | undefined {
  const lead = BY.exec(after)?.[0];
  const isCited = ({ at, end }: Mention): boolean => after[at - 1] === "(" && after[end] === ")";
  return lead === undefined ? undefined : mentionsIn(after).find((each) => each.at === lead.length || isCited(each));
}
