import { upTo } from "../../base/pattern";
import { fileNameOf, folderOf, resolvePath, stemOf } from "../../layout/paths";
import { wordsIn } from "../../text/tokens";
import type { Catalog } from "../catalog/catalog";
import type { Document } from "../catalog/document";
import type { Decision } from "../decision";
import { recordOf } from "../decisions";
import type { Target } from "../records/claims";
import { mayMean, type RecordId, recordIdOf } from "../records/record-ids";
import { type Directory, directoryOf, idOf, sequenceOf } from "./directory";

/** Finds the records that a reference may mean, inside one repo. More than one means that it is ambiguous. */

/** With more of one number, the repo numbers by feature or package, and a bare number from outside means none. */
const MOST_CANDIDATES = 12;
const MAIN_FILE = /\/(?:(?:readme|_?index)\.\w+)?$/i;
const FILLER_WORDS = /^(?:\d+|.|adr|the|and|for|with|use|of|in|on|to|as|an|is|by)$/;

/** Those that pass, unless none does. */
function preferring(candidates: readonly Decision[], test: (each: Decision) => boolean): readonly Decision[] {
  const passing = candidates.filter(test);
  return passing.length > 0 ? passing : candidates;
}

const tokensOf = (text: string): Set<number> =>
  new Set(wordsIn(text).flatMap(({ text: word, token }) => (FILLER_WORDS.test(word) ? [] : token)));

/** How many of some words its title or its file's name has. */
export function wordsSharedWith({ form, document, title }: Decision, words: string): number {
  const own = tokensOf(form === "record" ? `${document.title} ${document.placement.recordName}` : title);
  return [...tokensOf(words)].filter((token) => own.has(token)).length;
}

function byWords(candidates: readonly Decision[], { written, remark = "", repoBefore }: Target): readonly Decision[] {
  if (candidates.length < 2) return candidates;
  const words = `${repoBefore?.name ?? ""} ${written} ${upTo(remark, /[.;)] |$/)}`;
  const shared = candidates.map((each) => wordsSharedWith(each, words));
  return candidates.filter((_, place) => shared[place] === Math.max(...shared));
}

function byFile(directory: Directory, file: string, from: Document | undefined): readonly Decision[] {
  const paths = [from && resolvePath(folderOf(from.path), file), resolvePath("", file.replace(/^\//, ""))];
  const linked = paths.map((path) => (path === undefined ? [] : directory.at(path))).find(({ length }) => length > 0);
  if (linked) return linked;
  const page = file.replace(MAIN_FILE, "").replace(/\.html?$/, "");
  const named = directory.named(stemOf(page));
  if (named.length > MOST_CANDIDATES) return [];
  const ending = `/${fileNameOf(folderOf(page))}/${stemOf(page)}`;
  const inFolder = preferring(named, ({ document }) => `/${document.path}`.includes(ending));
  return preferring(inFolder, ({ document }) => from !== undefined && sequenceOf(document) === sequenceOf(from));
}

function byId(directory: Directory, id: RecordId, target: Target, from: Document | undefined): readonly Decision[] {
  const citing = from && recordOf(from);
  const meant = (candidates: readonly Decision[]): readonly Decision[] => {
    if (candidates.length > MOST_CANDIDATES) return [];
    const possible = candidates.filter((each) => mayMean(id, idOf(each) as RecordId, citing && idOf(citing)));
    return preferring(possible, (each) => idOf(each)?.series === id.series);
  };
  const beside = from ? meant(directory.numbered(id, sequenceOf(from))) : [];
  const others = beside.filter((each) => each !== citing);
  if (others.length > 0) return byWords(others, target);
  // A record that names its own number speaks of its earlier draft, unless the words are another's.
  return byWords(meant(directory.numbered(id)), target);
}

/** `from` is the document that has the reference, if that lies in this repo. */
export function candidatesIn(catalog: Catalog, target: Target, from?: Document): readonly Decision[] {
  const directory = directoryOf(catalog);
  const { file, fragment } = target;
  const linked = file === undefined ? [] : byFile(directory, file, from);
  if (linked[0]?.form === "record") return linked;
  const id = target.id ?? recordIdOf(/^[a-z]{1,8}-?\d+/i.exec(fragment ?? "")?.[0] ?? "");
  if (!id) return [];
  const log = linked[0]?.document;
  if (!log) return byId(directory, id, target, from);
  return directory.numbered(id, sequenceOf(log)).filter(({ document }) => document === log);
}

/** The record or log entry that a document's mention means, where that is certain. */
export function citedIn(catalog: Catalog, target: Target, from: Document): Decision | undefined {
  if (target.file?.includes("://")) return undefined;
  const [only, another] = candidatesIn(catalog, target, from);
  return another ? undefined : only;
}
