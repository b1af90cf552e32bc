import { type Wave, waveNamed, WAVES } from "../../../layout/waves";
import { DECISION_ID, QUESTION_ID } from "../../ids";

/** A decision's id in running text, with the words that say whose it is. */
export interface Mention {
  /** Undefined where only a record is named. */
  readonly id: string | undefined;
  /** The number of the record, as in "ADR-12 D2". */
  readonly record: number | undefined;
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
const OWNER = String.raw`(?<record>ADR[- ]?\d{1,5})(?:['’]s)?(?: §?|[#/])`;
const PART = String.raw`(?<=\d(?:['’]s)? )decision \d{1,2}\b`;
const MENTION = new RegExp(
  String.raw`(?<![\w-])(?:(?:${OWNER})?(?:(?<wave>${WAVE})(?:['’]s)?(?: wave)?(?: decisions?)?[ #/-])?` +
    String.raw`(?<id>${DECISION_ID}|${QUESTION_ID}|${PART})(?<revised>-REVISED| \((?:REVISED|revised)\))?|ADR[- ]?(?<alone>\d{1,5})\b)`,
  "g",
);
const NAME_BEFORE = /(?<![\w.-])([a-z\d][a-z\d-]{1,80})(\/|#|(?:['’]s)? )$/;
const IN_BRACKETS_OF_RECORD = /\bADR[- ]?(\d{1,5}) \([^()]*$/;
const REVISED_BEFORE = /\b(?:revised|new)(?: [\w-]{1,20})? $/i;
const LOOK_BACK = 90;

export function mentionsIn(text: string): Mention[] {
  return Array.from(text.matchAll(MENTION), ({ 0: written, index, groups = {} }) => {
    const before = text.slice(Math.max(0, index - LOOK_BACK), index);
    const [, name = "", joint = ""] = NAME_BEFORE.exec(before) ?? [];
    const isOwnerCertain = /[/#]/.test(joint) || /[a-z]-[a-z]/.test(name);
    const number =
      groups.alone ??
      groups.record?.replace(/\D+/, "") ??
      (groups.wave ? undefined : IN_BRACKETS_OF_RECORD.exec(before)?.[1]);
    return {
      id: groups.id,
      record: number === undefined ? undefined : Number(number),
      owner: name || undefined,
      isOwnerCertain,
      wave: waveNamed(groups.wave),
      isRevision: groups.revised !== undefined || REVISED_BEFORE.test(before),
      at: index - (isOwnerCertain ? name.length + joint.length : 0),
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
