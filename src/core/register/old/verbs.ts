import { anyOf, asWords, globalPattern, pattern } from "../../base/pattern";
import { passageFinder } from "../../document/navigation";
import { UNSPACED } from "../../document/text/tokens";
import { inAnyLanguage, LANGUAGES } from "../../language/languages";
import { SUPERSEDED } from "../../language/statuses";

/** The verbs by which one record replaces or amends another. */

const PASSIVE = anyOf`${SUPERSEDED}, replaced, obsoleted, deprecated, amended`;
const ACTIVE = anyOf`super[sc]edes, replaces, obsoletes, amends`;
const FOREIGN_PASSIVE = anyOf`${inAnyLanguage("supersededBy")}, ${inAnyLanguage("amendedBy")}`;
const FOREIGN_ACTIVE = anyOf`${inAnyLanguage("supersedes")}, ${inAnyLanguage("amends")}`;

/** Without its "by". */
export const ANY_VERB = asWords(anyOf`${PASSIVE}, ${ACTIVE}, ${FOREIGN_PASSIVE}, ${FOREIGN_ACTIVE}`);
export const ACTIVE_VERB = asWords(anyOf`${ACTIVE}, (?!${FOREIGN_PASSIVE})${FOREIGN_ACTIVE}`);

export const VERB = globalPattern`${asWords(anyOf`
  (?<passive>${PASSIVE}\b[^.;]{0,60}?\b(?:by|in favou?r of)|(?<foreignPassive>${FOREIGN_PASSIVE})),
  ${ACTIVE}, (?<foreignActive>${FOREIGN_ACTIVE})`)}`;

export const AMENDING = pattern`^${anyOf`amend, ${inAnyLanguage("amends")}, ${inAnyLanguage("amendedBy")}`}`;

const verbsOf = (language: (typeof LANGUAGES)[string]): string[] =>
  [language.supersedes, language.supersededBy, language.amends, language.amendedBy].flat();

/** One that follows the record that it speaks of. */
export const STANDS_LAST = pattern`^(?:${Object.values(LANGUAGES)
  .filter(({ hasVerbLast }) => hasVerbLast)
  .flatMap(verbsOf)
  .join("|")})$`;

const CHOICE = /\(\?:(?<group>[^()]*)\)(?<optional>\?)?|\[(?<letters>[^\]]*)\]|(?<letter>\p{L})\?/u;
const SHORTEST_VERB = 6;

/** Every spelling that a pattern of the languages' table allows. */
function spellingsOf(source: string): string[] {
  const { 0: choice, index = 0, groups = {} } = CHOICE.exec(source) ?? {};
  if (choice === undefined) return [source];
  const { group, optional, letters, letter = "" } = groups;
  const choices = group?.split("|").concat(optional ? [""] : []) ?? letters?.split("") ?? [letter, ""];
  return choices.flatMap((each) => spellingsOf(source.slice(0, index) + each + source.slice(index + choice.length)));
}

const isTelling = (word: string): boolean => word.length >= SHORTEST_VERB || UNSPACED.test(word);

/** The passages that may have one. */
export const passagesWithVerb = passageFinder(
  [
    "supersedes supercedes replaces obsoletes deprecated amends",
    ...Object.values(LANGUAGES)
      .flatMap(verbsOf)
      .flatMap(spellingsOf)
      .flatMap((spelling) => spelling.match(/\p{sc=Han}|\p{sc=Latin}+/gu) ?? [])
      .filter(isTelling),
  ].join(" "),
);
