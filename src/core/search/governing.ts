import picomatch from "picomatch/posix";
import { uniqueBy } from "../base/collections";
import { fileNameOf, folderOf, isInside } from "../document/layout/paths";
import { textOf } from "../document/text/content";
import { decisionsIn, recordOf } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";
import { isDead } from "../language/statuses";
import { leadingUnitOf, type Unit, unitOf } from "../register/unit";
import { type Match, order } from "./order";
import { includesWhole } from "./query";
import { retrieve, type ScoredPassage } from "./retrieve";
import { type Inquiry, type Ranking, scoreAll, type SearchRequest } from "./search";

/** The decisions that govern a file: those whose globs cover it, then those that name it, its base name or its folder. */

const CANDIDATES_IN_A_TIER = 20;
const PASSAGE_BYTES = 8000;
/** A glob is a document's text, and each star multiplies the time that it may take. */
const [LONGEST_GLOB, MOST_STARS] = [200, 6];
// "CI/CD", "HTTP/3" and "Node.js" are topics.
const PATH_FORMS = [
  /^\S*\/[^\s/]*\.[a-z]\w{0,7}$/i,
  /^(?:[^\s/]*\/){2,}[^\s/]*$/,
  /^[^\s/]+\/$/,
  /^[a-z][\w.-]*\.[a-z]\w{0,7}$/,
];

/** The path that a concern is, if it is one. */
export function pathIn(concern: string): string | undefined {
  const path = concern
    .trim()
    .replace(/^`(.*)`$/, "$1")
    .replaceAll("\\", "/")
    .replace(/^\.\/|:\d+(?::\d+)?$/g, "");
  return !path.includes("://") && PATH_FORMS.some((form) => form.test(path)) ? path : undefined;
}

/** An agent may give the path from anywhere above the repo's root. */
const withinRepo = (path: string, { repoName }: Document): string[] => [
  path,
  `/${path}`.split(`/${repoName}/`).at(-1) ?? path,
];

function covers(glob: string, path: string): boolean {
  if (glob.length > LONGEST_GLOB || glob.split(/\*+/).length > MOST_STARS + 1) return false;
  const pattern = glob.replace(/^\.?\/|\/$/g, "");
  const options = { dot: true, noextglob: true, nonegate: true, basename: !pattern.includes("/") };
  return pattern !== "" && (isInside(pattern, path) || picomatch(pattern, options)(path));
}

function coveringIn(document: Document, asked: string): Unit[] {
  const paths = withinRepo(asked, document);
  const { governs } = document.placement;
  if (governs !== undefined)
    return paths.some((path) => isInside(governs, path)) ? [leadingUnitOf(document) ?? []].flat() : [];
  if (!recordOf(document) && document.kind !== "decision-log") return [];
  return decisionsIn(document)
    .filter(
      ({ form, written }) => form !== "part" && written.files.some((glob) => paths.some((path) => covers(glob, path))),
    )
    .map(unitOf);
}

/** Tests for a text that names the path, the file, and the folder rather than another file in it. */
function namings(path: string): ((text: string) => boolean)[] {
  const [name, folder] = [fileNameOf(path), folderOf(path)];
  const namesFolder = (text: string): boolean =>
    text
      .split(folder)
      .slice(1)
      .some((after) => (folder.includes("/") ? /^(?!\/?\w)/ : /^\/(?!\w)/).test(after));
  return [
    (text) => includesWhole(text, path),
    (text) => name !== "" && includesWhole(text, name),
    (text) => folder !== "" && namesFolder(text),
  ];
}

/** Undefined when nothing governs it, which leaves the path to be searched for as words. */
export function governing(inquiry: Inquiry, path: string, isWanted: SearchRequest["isWanted"]): Ranking | undefined {
  const { documents, scoredPassages, register } = inquiry;
  const isOver = ({ decision }: Unit): number => Number(isDead(decision && register.standingOf(decision).status));
  const covering = documents
    .flatMap((document) => coveringIn(document, path))
    .filter((unit) => isWanted?.(unit) !== false)
    .sort((a, b) => isOver(a) - isOver(b))
    .map((unit): Match => ({ ...unit, candidate: undefined, score: 0, restatements: [] }));
  const textAt = ({ found: { document }, passage }: ScoredPassage): string =>
    passage < 0 ? "" : textOf(document.outline, document.outline.blocks.at(passage), PASSAGE_BYTES);
  const naming = namings(path).flatMap((names) => {
    const { candidates } = retrieve(
      scoredPassages.filter((scored) => names(textAt(scored))),
      CANDIDATES_IN_A_TIER,
      isWanted,
    );
    return order(scoreAll(inquiry, candidates), register, isWanted);
  });
  // The tiers give the order, so a score must not make one match seem less wanted than another.
  const matches = uniqueBy([...covering, ...naming], ({ decision, passages }) => decision ?? passages[0]).map(
    (match) => ({ ...match, score: 0 }),
  );
  return matches.length > 0 ? { ...inquiry, matches, further: [] } : undefined;
}
