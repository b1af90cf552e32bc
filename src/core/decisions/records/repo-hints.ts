import { isLimited, leadsToAWhole } from "./extent";

/** A word beside an id that may name the repo that the id belongs to. */
export interface RepoHint {
  readonly name: string;
  /** As in "billing/ADR-4". The word in "billing ADR-4" may also be the record's topic. */
  readonly isSure: boolean;
}

const NAME = String.raw`(?<name>[a-z][\w.-]{0,60}\w)`;
const NOT_A_FOLDER = String.raw`(?!(?:adrs?|rfcs?|decisions|architecture)[/#])`;
const JOINED = new RegExp(
  String.raw`(?<![\w.-])(?:[\w.-]{1,60}/)?${NOT_A_FOLDER}${NAME}(?:[/#:]| repo(?:sitory)?(?:['’]s)? )$`,
  "i",
);
const WORD_BEFORE = new RegExp(String.raw`(?<=^[ :]*(?:the )?|, | and )${NAME}(?:['’]s)? $`, "i");
const REPO_AFTER = new RegExp(String.raw`^ \(?(?:in|of|from) (?:the )?(?!this\b)(?:[\w.-]{1,60}/)?${NAME} repo`, "i");
const WORD_AFTER = new RegExp(String.raw`^ (?:\(|\(?(?:in|of|from) )${NAME}(?:[.,;)]|\s*$)`, "i");

/** `lead` runs from the verb to the id. It is given back without the hint. */
export function repoHintBefore(lead: string, isForeign: boolean): { repo?: RepoHint; lead: string } {
  const joined = JOINED.exec(lead);
  const { index, groups: { name } = {} } = joined ?? WORD_BEFORE.exec(lead) ?? {};
  if (name === undefined || leadsToAWhole(name, isForeign) || isLimited(name)) return { lead };
  return { repo: { name, isSure: joined !== null }, lead: lead.slice(0, index) };
}

export function repoHintAfter(after: string): RepoHint | undefined {
  const sure = REPO_AFTER.exec(after);
  const name = (sure ?? WORD_AFTER.exec(after))?.groups?.["name"];
  return name === undefined ? undefined : { name, isSure: sure !== null };
}
