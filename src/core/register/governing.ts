import picomatch from "picomatch/posix";
import { uniqueBy } from "../base/collections";
import { memo } from "../base/memo";
import {
  DOCUMENT_EXTENSION,
  fileNameOf,
  folderOf,
  foldersAbove,
  isInside,
  resolvePath,
} from "../document/layout/paths";
import type { Placement } from "../document/layout/placement";
import { classify } from "../document/layout/rules";
import { passageAtLine } from "../document/navigation";
import type { Outline, Passage } from "../document/outline";
import { linesWith, sizeOf } from "../document/text/content";
import { type Decision, decisionAt, decisionsIn, recordOf } from "../extract/decisions/decisions";
import { adrFactsOf } from "../extract/decisions/written";
import { bearsDecisions, type Document } from "../extract/document";
import { roleOf } from "../extract/headings";
import type { Catalog } from "./catalog/catalog";
import { authorityOf } from "./sameness";
import { leadingUnitOf, type Unit, unitOf } from "./unit";

/** The one test of which decisions govern a file. It goes by globs and names, never by shared words. */

export interface Governor extends Unit {
  /** The glob, path or folder, as the document has it. */
  readonly by: string;
  /** The passage that names the file. None where a glob in a header covers it. */
  readonly namedIn?: Passage | undefined;
  /** How many steps of the file's path it leaves open: 0 for the very file. */
  readonly breadth: number;
}

/** A glob is a document's text, and each star multiplies the time that it may take. */
const [LONGEST_GLOB, MOST_STARS] = [200, 6];
const MOST_MENTIONS = 200;
const DECLARE_GLOBS: readonly Placement["kind"][] = ["adr", "decision-log", "conventions"];

/** The source of a pattern for a path, with either slash, and as Markdown may escape it. */
const escaped = (path: string): string =>
  path.replace(/\W/g, "\\$&").replaceAll("\\/", "[/\\\\]").replaceAll("_", "\\\\?_");

/** An evolution document tells what was done. */
const canGovern = (file: Pick<Placement, "kind">): boolean => bearsDecisions(file) && file.kind !== "evolution";

const depthOf = (path: string): number => (path === "" ? 0 : path.split("/").length);
const trimmed = (written: string): string => written.replace(/^\.?\/|\/$/g, "");

function breadthOfGlob(written: string, path: string): number | undefined {
  const glob = trimmed(written);
  if (glob === "" || glob.length > LONGEST_GLOB || glob.split(/\*+/).length > MOST_STARS + 1) return undefined;
  const options = { dot: true, noextglob: true, nonegate: true, basename: !glob.includes("/") };
  if (!isInside(glob, path) && glob !== path && !picomatch(glob, options)(path)) return undefined;
  const { base, isGlob } = picomatch.scan(glob);
  return isGlob || glob.includes("/") || isInside(glob, path)
    ? depthOf(path) - depthOf(glob === path ? path : base)
    : 0;
}

const LABEL_OF_GLOBS =
  /(?:files|paths|globs|appl(?:y|ies)[ _-]?to)(?<=(?:^|[^\w\s]|affected |governed |_) {0,8}[a-z]+(?:[ _-]to)?)[*_`"' ]{0,4}[:|=\r\n]/im;
const mayDeclareGlobs = memo((outline: Outline): boolean => linesWith(outline, LABEL_OF_GLOBS, 1).length > 0);

function coveringIn(document: Document, path: string): Governor[] {
  const { kind, placement, outline } = document;
  const covering = (unit: Unit | undefined, globs: readonly string[]): Governor[] =>
    globs.flatMap((by) => {
      const breadth = breadthOfGlob(by, path);
      return unit && breadth !== undefined ? { ...unit, by, breadth } : [];
    });
  const isAbove = placement.governs !== undefined && isInside(placement.governs, path);
  if (isAbove) return covering(leadingUnitOf(document), [`${placement.governs}/`]);
  if (!DECLARE_GLOBS.includes(kind) || !mayDeclareGlobs(outline)) return [];
  if (kind === "conventions") return covering(leadingUnitOf(document), adrFactsOf(outline).files);
  const record = recordOf(document);
  return (record ? [record] : decisionsIn(document)).flatMap((each) => covering(unitOf(each), each.written.files));
}

/** What may be a path, with its line number or a link's anchor left off. */
const WRITTEN_PATH =
  /[\p{L}\p{N}_.@~$+*/\\-]{1,300}(?:[[({][\w.,-]{1,60}[\])}](?=[/.])[\p{L}\p{N}_.*/-]{0,200}){0,4}/gu;

const pathsIn = memo(({ text, links }: Passage): string[] => {
  const said = [text, ...links.map(({ target }) => target)].join(" ").replace(/\w{2,10}:\/\/\S{1,2000}/g, " ");
  return [...new Set(said.match(WRITTEN_PATH)?.map((path) => path.replaceAll("\\", "/").replace(/\.+$/, "")))];
});

/** `fitsNoOther` is asked of an end of the path, and is slow. */
function breadthOfName(
  written: string,
  path: string,
  from: Document,
  fitsNoOther: (end: string) => boolean,
): number | undefined {
  const name = written.startsWith("../") ? (resolvePath(folderOf(from.path), written) ?? "") : trimmed(written);
  if (name === path && name.includes("/")) return 0;
  // A bare name, also that of a file at the root, may mean another. Without a dot it is a word.
  if (`/${path}`.endsWith(`/${name}`)) return /[./]/.test(name) && fitsNoOther(name) ? 0 : undefined;
  return depthOf(picomatch.scan(name).base) >= 2 ? breadthOfGlob(name, path) : undefined;
}

/** A short decision that names few paths is about each of them. Any other also lists what it touched, or was checked against. */
const FOCUSED = { recordBytes: 3000, singleBytes: 500, paths: 4 };
const OPENING_PASSAGES = 3;

const isFocused = memo((decision: Decision): boolean => {
  const { outline } = decision.document;
  if (sizeOf(outline, decision) > (decision.form === "record" ? FOCUSED.recordBytes : FOCUSED.singleBytes))
    return false;
  const paths = decision.passages
    .flatMap(pathsIn)
    .filter((each) => /\w\/\w/.test(each) && !DOCUMENT_EXTENSION.test(each));
  return new Set(paths).size <= FOCUSED.paths;
});

/** Whether a decision sets out to say something of the file or folder that one of its passages names. */
function isMeant({ by, breadth }: Pick<Governor, "by" | "breadth">, passage: Passage, decision: Decision): boolean {
  const { form, choicePassages, title, statement } = decision;
  const writes = (source: string): boolean => new RegExp(source).test(passage.text);
  // With a line number, a file is cited as evidence.
  if (roleOf(passage.section) === "alternatives" || writes(String.raw`${escaped(by)}\W?:\d`)) return false;
  const isStated = `${title} ${statement}`.includes(by);
  const place = passage.isProse ? choicePassages.indexOf(passage) : -1;
  if (breadth === 0)
    return isStated || isFocused(decision) || (form === "record" && place >= 0 && place <= OPENING_PASSAGES);
  if (isFocused(decision) && form !== "single") return place >= 0;
  // Elsewhere a folder is often only where one thing is put: "a new Parser (src/core/)".
  const isAPlace = writes(String.raw`\(\W?${escaped(by)}`) || /\b[Aa] new\b|^New \w+ file/.test(statement);
  return isStated && !isAPlace && (isFocused(decision) || breadth === 1);
}

function namingIn(document: Document, path: string, sought: RegExp, fitsNoOther: (end: string) => boolean): Governor[] {
  const { outline } = document;
  const lines = linesWith(outline, sought, MOST_MENTIONS);
  return [...new Set(lines.map((line) => passageAtLine(outline, line)))].flatMap((namedIn) => {
    const named = pathsIn(namedIn).flatMap((by) => {
      const breadth = sought.test(`${by} `) ? breadthOfName(by, path, document, fitsNoOther) : undefined;
      return breadth === undefined ? [] : { by, breadth };
    });
    const decision = named.length > 0 && decisionAt(document, namedIn);
    if (!decision) return [];
    return named.flatMap((each) => (isMeant(each, namedIn, decision) ? { ...unitOf(decision), ...each, namedIn } : []));
  });
}

/** The file's name, or a folder above it where no further name follows. */
function soughtFor(path: string): RegExp {
  const folders = foldersAbove(path).filter((folder) => depthOf(folder) >= 2);
  return new RegExp(
    [escaped(fileNameOf(path)), ...folders.map((folder) => `${escaped(folder)}(?![/\\\\]?[\\w-])`)].join("|"),
  );
}

/** Whether a text can concern a file at all, which spares analysing the others. */
export function mayGovern(paths: readonly string[]): (text: string, kind: Placement["kind"]) => boolean {
  const sought = new RegExp(paths.map((path) => soughtFor(path).source).join("|"));
  return (text, kind) =>
    canGovern({ kind }) && (sought.test(text) || (DECLARE_GLOBS.includes(kind) && LABEL_OF_GLOBS.test(text)));
}

const isInChoice = ({ decision, namedIn }: Governor): boolean =>
  !namedIn || (decision?.choicePassages.includes(namedIn) ?? false);

/** The narrowest first, whatever their status. `files` are all of the repo's, and are asked for only where needed. */
export function governorsOf(path: string, { documents, tree }: Catalog, files: () => readonly string[]): Governor[] {
  const sought = soughtFor(path);
  const fitsNoOther = (end: string): boolean =>
    !files().some((file) => file !== path && `/${file}`.endsWith(`/${end}`));
  // To link to a record is not to govern it.
  const isCited = bearsDecisions(classify(tree.layout, path) ?? { kind: "docs" });
  const all = documents
    .filter((document) => canGovern(document) && document.path !== path)
    .flatMap((document) => [
      ...coveringIn(document, path),
      ...(isCited ? [] : namingIn(document, path, sought, fitsNoOther)),
    ])
    .sort(
      (a, b) =>
        a.breadth - b.breadth || Number(isInChoice(b)) - Number(isInChoice(a)) || authorityOf(b) - authorityOf(a),
    );
  return uniqueBy(all, ({ decision, document }) => decision?.whole ?? document);
}
