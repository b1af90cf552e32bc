import { stemmer } from "stemmer";

/** Inflections that no suffix rule can undo. */
const IRREGULAR_FORMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    built: "build",
    caught: "catch",
    children: "child",
    chose: "choose",
    chosen: "choose",
    found: "find",
    frozen: "freeze",
    held: "hold",
    hidden: "hide",
    indices: "index",
    kept: "keep",
    lost: "lose",
    made: "make",
    matrices: "matrix",
    paid: "pay",
    ran: "run",
    sent: "send",
    shown: "show",
    statuses: "status",
    taken: "take",
    thrown: "throw",
    written: "write",
    wrote: "write",
    aliases: "alias",
    criteria: "criterion",
    broken: "break",
  }),
);

/** British spellings, rewritten as American ones. Both sides of a search get them, so a false hit is harmless. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=...)([iy])s(e|es|ed|ing|ers?|able|ations?)$/, "$1z$2"],
  [/(?<=...)our(s|ed|ing|al|able|ites?|ful)?$/, "or$1"],
  [/(?<=..[tb])re(s?)$/, "er$1"],
  [/(?<=lic|def|off)ence/, "ense"],
  [/(?<=..l)ogue(s?)$/, "og$1"],
  [/^artefact/, "artifact"],
  [/^grey/, "gray"],
  [/^programme(s?)$/, "program$1"],
  [/^judgement/, "judgment"],
  [/^ageing$/, "aging"],
];

/** Families that the Porter stemmer merges with an unrelated word, as it does "authorize" with "author". */
const KEPT_APART =
  /^(?:authoriz|authorit|organiz|generat|generic|universit|universal|custom(?=er)e|important|importance|production|communit|container|experiment|engineer|provider|operator|positive|relative|informal|international|accessib|terminal|identit|integrit|responsi(?=v)v|responsib|secretar|origina|mainten|busines|news$|https$|ios$|aws$|dns$)/;

const RUSSIAN_ENDING =
  /(?<=[а-я]{3})(?:[иы]?[ая]ми|[ое]го|[ое]му|[иы]ми|и?[аяиы]х|[аяоеиы]м|[ое]в|[иыое]и|[аяуюоеиыь]{1,2})$/;

/** Without their looks behind, which would be tried at every letter of every word. */
const MAY_BE_BRITISH = new RegExp(SPELLINGS.map(([british]) => british.source.replace(/^\(\?<=.*?\)/, "")).join("|"));

/** Lower case, without accents, and the same whether it was saved composed or decomposed. */
export function fold(text: string): string {
  if (/^\w*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .normalize("NFC");
}

const inAmerican = (word: string): string =>
  MAY_BE_BRITISH.test(word)
    ? SPELLINGS.reduce((spelled, [british, american]) => spelled.replace(british, american), word)
    : word;

/** The form under which a folded word is indexed and looked up. */
export function stem(word: string): string {
  if (!/^[a-z]+$/.test(word)) return word.replace(/^0+(?=\d+$)/, "").replace(RUSSIAN_ENDING, "");
  const regular = inAmerican(IRREGULAR_FORMS.get(word) ?? word);
  return KEPT_APART.exec(regular)?.[0] ?? stemmer(regular);
}
