import { type WordLists, words } from "./language";

/** English's row of the lexicon. */

/**
 * A verb of change is listed once, here. An irregular participle follows a slash. The first three rows end a decision,
 * from the plainest to those that are mostly said of other things, such as files, and so need more round them.
 */
const VERBS = {
  overturn: words`super[sc]ede, reverse, overturn, overrule, retract, rescind, void`,
  withdraw: words`override/overridden, revert, withdraw/withdrawn, retire, revoke, obsolete`,
  remove: words`replace, remove, delete, drop/dropped, cancel/cancell?ed, abandon, invalidate`,
  amend: words`amend, revise, narrow, relax, correct, modify/modified, re-?scope`,
};

const participleOf = (verb: string): string => verb.split("/")[1] ?? verb.replace(/e?$/, "ed");

const baseOf = (verb: string): string => verb.split("/")[0] ?? "";

/** A regular participle shows whether the last letter doubles. */
const gerundOf = (verb: string): string =>
  `${/(.*[^i])ed$/.exec(participleOf(verb))?.[1] ?? baseOf(verb).replace(/e$/, "")}ing`;

/** "Reverses", and "reversing" where it adds to a clause that is complete: "Send CSV, reversing D1". */
function activeFormsOf(verbs: readonly string[]): string[] {
  return [
    ...verbs.map((verb) => `${baseOf(verb).replace(/y$/, "ie").replace(/x$/, "xe")}s`),
    `(?<=[,(—–] ?)(?:${verbs.map(gerundOf).join("|")})`,
  ];
}

const OPTION = words`option, alternative, alt\.?, approach, candidate, solution, proposal, variant`;

export const ENGLISH: WordLists = {
  statusLabel: words`status`,
  dateLabel: words`date`,
  decisionHeading: words`decision(?: outcome)?`,
  decisionsHeading: words`decisions`,
  contextHeading: words`(?:business )?context, background, introduction, problem, motivation, decision drivers, forces`,
  consequencesHeading: words`consequences`,
  optionsHeading: words`(?:the )?options`,
  alternativesHeading: words`alternatives?`,
  chosenLabel: words`(?:chosen|selected) (?:${OPTION.join("|")})s?`,
  optionWord: OPTION,
  pros: words`pros?, good, neutral, advantages?, benefits?, strengths?`,
  cons: words`cons?, bad, disadvantages?, drawbacks?, downsides?, weakness(?:es)?, problems?, risks?`,
  reasonLabel: words`rationale, reasons?, why, justification`,
  because: words`because`,

  accepted: words`accepted, ap+r+oved, adopted, agreed, decided, active, amended, revised, delivered, implemented,
    implementable, done, final, locked, ratified, confirmed, completed?, shipped, published, committed, merged,
    in (?:force|effect|use)`,
  proposed: words`proposed, proposal, pending, draft, deferred, postponed, on hold, open, review, discuss(?:ion|ing),
    under consideration, undecided, rfc, provisional, wip, tbd, (?:work )?in progress`,
  rejected: words`reject(?:ed)?, declined, withdrawn, abandoned, cancell?ed`,
  deprecated: words`deprecated, obsoleted?, retired, reverted, reversed, revoked, rescinded, overturned, retracted,
    archived, outdated, inactive, no longer`,
  superseded: words`super[sc]eded, replaced`,
  chosen: words`chosen, selected, accepted, accept(?!: \w+/), decided(?=\)|$), adopt(?:ed)?, recommended(?! by), preferred, picked, proposed, leaning, winner`,
  lost: words`rejected, ruled out, discarded, dismissed, declined, not chosen`,
  deferred: words`deferred, postponed`,
  chooses: words`chose, choose, chosen, picked, selected, decided, opted, go with, went with, going with`,

  adopts: [],

  supersedes: [
    ...activeFormsOf([...VERBS.overturn, ...VERBS.withdraw, ...VERBS.remove]),
    ...words`(?:override|reversal|supersession) of`,
  ],
  amends: [...activeFormsOf(VERBS.amend), ...words`deviat(?:es|ion) from, (?:amendment|revision) (?:to|of)`],
  supersededBy: words`deprecated (?:by|in favou?r of)`,
  amendedBy: [],
  overturned: [...VERBS.overturn.map(participleOf), "void", "moot"],
  withdrawn: VERBS.withdraw.map(participleOf),
  removed: [...VERBS.remove.map(participleOf), "obsolete", "disproved"],
  amended: VERBS.amend.map(participleOf),
  is: words`is, are, was, were, has been, have been, had been, is being`,
  partly: words`partly, partially, partial, in part`,

  not: words`not(?! only), never, neither, nor, cannot, \w{1,8}n['’]t`,
  without: words`no, none, nothing, without`,
  insteadOf: words`rather than, instead of, in place of, as opposed to`,
  supposing: words`if, unless, until, whether, planned, considered, (?:propos|intend|suggest)\w{0,3} (?:that|to), e\.g,
    for example, such as`,
  modals: words`would, could, might, may(?! \d), should, must, will, can, needs?, to be`,

  stopWords: `a about after again all already also am an and any anyone anything anywhere are as at be because been
    before being between both but by can could d decide decided did do does doing don doesn during each either else ever
    for from get gets got had happen happens has have having he her here him his how i if in instead into is isn it its
    itself just ll may me might more most much must my need needs no nor not of on onto or other our ours own please re s
    same shall she should so some someone something still such t than that the their theirs them then there these they
    this those through to too us use used uses using ve very via vs want was way we were what when where whether which
    while who whom whose why will with within would yet you your`.split(/\s+/),
  months: words`jan(?:uary)?, feb(?:ruary)?, mar(?:ch)?, apr(?:il)?, may, june?, july?, aug(?:ust)?, sep(?:t|tember)?,
    oct(?:ober)?, nov(?:ember)?, dec(?:ember)?`,
};
