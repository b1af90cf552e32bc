import { anyOf } from "../../base/pattern";
import type { Mention } from "./mentions";

/** What a text says has become of a decision. */
export interface Change {
  readonly isWhole: boolean;
  /** The successor that it names. */
  readonly by?: Mention | undefined;
  readonly line: number;
}

/** A change to a decision that stands elsewhere. */
export interface Remark extends Change {
  readonly target: Mention;
  /** "Reverses D3", as opposed to "D3 is reversed". */
  readonly isActive?: boolean;
  /** "Reverses D3" is said by the successor; "(D3 was dropped)" may be said anywhere. */
  readonly isBySuccessor: boolean;
}

/** Said of a decision, these mean only that it no longer holds. */
export const OVERTURNED = anyOf`super[sc]eded, reversed, overturned, overruled, retracted, rescinded, voided, void, moot`;
/** These may also be said of what a decision is about: "D5: the v1 API. Retired." */
export const WITHDRAWN = anyOf`overridden, reverted, withdrawn, retired, revoked`;
/** And these more often are. */
const REMOVED = anyOf`replaced, removed, deleted, dropped, cancell?ed, abandoned, obsolete, disproved, invalidated`;
export const ENDED = `(?:${OVERTURNED}|${WITHDRAWN}|${REMOVED})`;
export const AMENDED = anyOf`amended, revised, narrowed, relaxed, corrected, modified`;

export const ENDS = anyOf`
  super[sc]edes, reverses, overturns, overrules, retracts, rescinds, voids, overrides, reverts, withdraws, retires,
  revokes, replaces, deletes, cancels, invalidates, super[sc]eding, reversing, overturning`;
export const AMENDS = anyOf`
  amends, revises, narrows, relaxes, corrects, modifies, amending, deviates from, deviation from, amendment to`;

export const IN_PART = anyOf`partly, partially, in part`;

/** One form of each verb above, for the first look at a document's tokens. */
export const VERBS = `supersede supercede reverse overturn overrule retract rescind void moot override overridden revert
  withdraw withdrawn retire revoke replace remove delete drop cancel cancelled abandon obsolete disprove invalidate
  amend revise narrow relax correct modify deviate deviation`;
