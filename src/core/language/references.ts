import { matchesIn } from "../base/pattern";
import type { Mark } from "../document/formats/format";
import { ANY_EXTENSION } from "../document/layout/paths";
import { type RecordId, recordIdOf } from "./ids";

/** A mention of another record: by file, by id, or by both, as a link with an id in its words is. */
export interface Reference {
  /** A path, a name or a URL. */
  readonly file?: string | undefined;
  /** What follows the `#` of a link. */
  readonly fragment?: string | undefined;
  readonly id?: RecordId | undefined;
  readonly written: string;
  /** Its offsets in the text. */
  readonly at: number;
  readonly end: number;
}

const NOT_IN_A_PATH = String.raw`(?<![\w./-])`;
const FRAGMENT = String.raw`(?:#[\w%-]{1,100})?`;
const URL = String.raw`https?://[^\s<>()[\]]{0,400}[\w/]`;
const FILE = String.raw`${NOT_IN_A_PATH}[\w./-]{1,200}\.${ANY_EXTENSION}\b${FRAGMENT}`;
const KIND = "(?:ADR|RF[CD]|[Aa]dr|[Rr]fc)";
const NUMBER = String.raw`\d{1,5}(?:[a-z]|[A-Z]|\.\d\d?)?(?![A-Za-z\d]|\.\d)`;
const IN_A_SERIES = String.raw`(?:[-_][A-Za-z]{1,20}){1,2}[-_](?=\d{3})`;
const NAMED_ID = String.raw`(?<![A-Za-z\d])(?:[A-Z]{2,12}[-_]){0,2}${KIND}s?(?:${IN_A_SERIES}|[-_ –]?#?)${NUMBER}`;
/** NWD-002, DR008, KEP-2579: told from a word with a number by its padding or length. */
const OTHER_ID = String.raw`(?<![\w-])[A-Z]{1,8}(?:-(?=\d{3})|-?(?=0\d))${NUMBER}`;
/** A file name without its extension. */
const SLUG = String.raw`${NOT_IN_A_PATH}(?:adr|\d{3,8}|\d{4}-\d\d-\d\d)-[a-z][\w-]{1,200}${FRAGMENT}`;
/** The words of a file's name may follow its id, and so may more numbers, as in "ADR-040/041". */
const AFTER_AN_ID = String.raw`(?<more>(?:/\d{2,5}){1,9})?(?:-[a-z][\w-]{0,200})?(?:#(?<section>[\w-]{1,100}))?`;
const REFERENCE = new RegExp(`(?<file>${URL}|${FILE})|(?<id>${NAMED_ID}|${OTHER_ID})${AFTER_AN_ID}|${SLUG}`, "g");
const ID_IN_LABEL = new RegExp(String.raw`${NAMED_ID}|^${OTHER_ID}|^\d{1,5}(?![\d-])`);
const ID_IN_ANCHOR = new RegExp(NAMED_ID, "i");

export function decodeLink(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

function placeIn(target: string): Pick<Reference, "file" | "fragment"> {
  const [path = "", fragment] = target.split("#", 2);
  return { file: decodeLink(path.replace(/\?.*/s, "").trim()) || undefined, fragment };
}

function linkedBy({ at, end, target = "" }: Mark, text: string): Reference {
  const written = text.slice(at, end);
  // Sphinx links to a label, which names no file.
  const label = /^ref:(.*)/.exec(target)?.[1];
  const id = ID_IN_LABEL.exec(written)?.[0] ?? ID_IN_ANCHOR.exec(label ?? "")?.[0];
  return { ...placeIn(label ?? target), id: id === undefined ? undefined : recordIdOf(id), written, at, end };
}

function writtenOut({ 0: written, index: at, groups = {} }: RegExpExecArray): Reference[] {
  const { id, more = "", section } = groups;
  const where = { written, at, end: at + written.length };
  if (id === undefined) return [{ ...placeIn(written), ...where }];
  const ids = [
    id,
    ...more
      .split("/")
      .slice(1)
      .map((number) => id.replace(/\d.*/, number)),
  ];
  return ids.map((each) => ({ id: recordIdOf(each), fragment: section, ...where }));
}

/** In the order of the text. */
export function referencesIn(text: string, marks: readonly Mark[] = []): Reference[] {
  const links = marks.filter(({ kind, at, end }) => kind === "link" && end > at).map((link) => linkedBy(link, text));
  const isOutsideLinks = ({ at, end }: Reference): boolean => links.every((link) => end <= link.at || at >= link.end);
  const others = matchesIn(text, REFERENCE).flatMap(writtenOut).filter(isOutsideLinks);
  return [...links, ...others].sort((a, b) => a.at - b.at);
}
