import { pattern } from "../../base/pattern";
import { invalid, isProblem, type Problem } from "../../base/problem";
import { clip, head, oneLine } from "../../base/strings";
import { folderOf, relativePath } from "../../document/layout/paths";
import { fold } from "../../document/text/stem";
import type { Decision } from "../../extract/decisions/decisions";
import type { Document } from "../../extract/document";
import { recordIdOf } from "../../language/ids";
import { wordsOf } from "../../language/lexicon";
import { OTHER_LANGUAGES } from "../../language/other-languages";
import type { Catalog } from "../../register/catalog/catalog";
import { candidatesIn, directoryOf } from "../../register/directory";
import { nearestNames } from "../../search/suggestions";
import { type Convention, MARKDOWN_SYNTAX, NWAVE } from "./conventions";
import { destinationIn, entryOpening, freePath, logFor } from "./destination";

const SUGGESTED_PATHS = 5;
const LISTED_PATHS = 20;

const placeOf = ({ form, document: { path }, start }: Decision): string =>
  form === "record" ? path : `${path}:${start}`;

/** The record or log entry that `--supersedes` names, by path, file name or id. */
function recordToReplace(catalog: Catalog, wanted: string): Decision | Problem {
  const { all, numbered } = directoryOf(catalog);
  const id = recordIdOf(wanted);
  const exact = all.filter((each) => placeOf(each) === wanted);
  const found = exact.length > 0 ? exact : candidatesIn(catalog, { file: wanted, id, written: "", at: 0, end: 0 });
  const [only, another] = found;
  if (only && !another) return only;
  // With very many of one number, none is taken for a candidate.
  const matching = only || id?.series !== "" ? found : numbered(id);
  if (matching.length > 1) {
    return {
      error: "INVALID_ARGUMENT",
      message: `${matching.length} records are "${clip(wanted)}". Give the path of one.`,
      argument: "supersedes",
      nearest_paths: matching.slice(0, LISTED_PATHS).map(placeOf),
    };
  }
  return {
    error: "SOURCE_NOT_FOUND",
    message: `This repo has no ADR "${clip(wanted)}". Give its number or file name.`,
    nearest_paths: nearestNames(wanted, all.map(placeOf), SUGGESTED_PATHS),
  };
}

/** What to change in the old record, so that it does not read as in force. */
function editFor({ document: { path }, written: { statusLine }, start }: Decision, successor: string): string {
  const status = `"Superseded by ${successor}"`;
  return statusLine === undefined
    ? `Once it is accepted, give ${path}:${start} the status ${status}; it has none.`
    : `Once it is accepted, change the status at ${path}:${statusLine} to ${status}.`;
}

const TITLE_CHARS = 200;
const SLUG_CHARS = 70;

export interface Draft {
  readonly path: string;
  readonly text: string;
  /** Set when the text is an entry, to be added to the log at `path`. */
  readonly isEntry?: boolean;
  /** What else the author must do or know. */
  readonly advice: string[];
}

export interface DraftRequest {
  /** All that lies in a folder, read or not. */
  readonly namesIn?: ((folder: string) => readonly string[]) | undefined;
  readonly title: string;
  readonly date: string;
  readonly supersedes?: string | undefined;
}

const BAD_TITLE: Problem = invalid(
  "title",
  `The title needs a letter or digit, and at most ${TITLE_CHARS} characters.`,
);

/** The guidance is in comments where it could be taken for a rejected option, should the draft be saved as it is. */
function textOf(opening: readonly (string | undefined)[], convention: Convention, level = 1): string {
  const { sections, syntax = MARKDOWN_SYNTAX } = convention;
  const heading = (text: string): string => syntax.heading(text, level + 1);
  const blocks = [
    opening.filter((line) => line !== undefined).join("\n"),
    heading(sections[0]),
    "{What makes a decision necessary}",
    heading(sections[1]),
    "{What we will do, and why}",
    heading("Alternatives Considered"),
    syntax.comment('For each option that lost: a sub-heading with its name, then "Rejected because" and the reason.'),
    heading("Consequences"),
    "{What becomes easier, and what harder}",
  ];
  return `${blocks.join("\n\n")}\n`;
}

function slugOf(title: string): string {
  const words = fold(title).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  const slug = words.join("-");
  return slug.length > SLUG_CHARS ? head(slug, SLUG_CHARS + 1).replace(/-[^-]*$/, "") : slug;
}

/** Languages share some headings, so the one with the most is taken. */
function languageAdvice(model: Document | undefined): string[] {
  const titles = model?.outline.sections.map(({ title }) => title) ?? [];
  const counts = Object.entries(OTHER_LANGUAGES).map(([name, language]) => {
    const headings = pattern`^${wordsOf(language, "contextHeading", "decisionHeading", "consequencesHeading")}$`;
    return { name, count: titles.filter((title) => headings.test(title)).length };
  });
  const [likeliest] = counts.filter(({ count }) => count > 1).sort((a, b) => b.count - a.count);
  return likeliest ? [`The draft is in English, but ${model?.path} is in ${likeliest.name}. Both are read.`] : [];
}

function draftEntry(log: readonly Decision[], request: DraftRequest, replaced?: Decision): Draft | Problem {
  const { document } = log[0] as Decision;
  const opening = entryOpening(log, { ...request, title: MARKDOWN_SYNTAX.escaped(request.title), replaced });
  if (!opening) {
    return {
      error: "INVALID_ARGUMENT",
      message: `This repo keeps its decisions in ${document.path}, in a form that draft cannot write. Copy an entry there.`,
    };
  }
  const edit = replaced ? [editFor(replaced, opening.name)] : [];
  const text = textOf(opening.lines, NWAVE, opening.level);
  return { path: document.path, text, isEntry: true, advice: [...edit, ...languageAdvice(document)] };
}

function draftRecord(catalog: Catalog, { title, date, namesIn = () => [] }: DraftRequest, replaced?: Decision): Draft {
  const destination = destinationIn(catalog, date, namesIn, replaced?.document);
  const { convention, model, number, id } = destination;
  const { link, escaped } = convention.syntax ?? MARKDOWN_SYNTAX;
  const path = freePath(catalog, destination, slugOf(title));
  const old = replaced?.document;
  const older = old && relativePath(folderOf(path), old.path);
  const supersedes = old && older ? { path: older, link: link(clip(old.title), older) } : undefined;
  const text = textOf(convention.opening({ title: escaped(title), date, number, id, supersedes }, model), convention);
  const tool = model ? undefined : catalog.features[0]?.documents[0]?.placement.layoutName;
  const advice = [
    ...(replaced ? [editFor(replaced, relativePath(folderOf(replaced.document.path), path))] : []),
    ...(tool ? [`This repo has no ADR yet. draft cannot write the documents of a feature (${tool}).`] : []),
    ...languageAdvice(model),
  ];
  return { path, text, advice };
}

/** A new ADR, or entry of a log, in the repo's own convention, and the path to save it at. */
export function draftAdr(
  catalog: Catalog,
  { title: written, date, supersedes, namesIn }: DraftRequest,
): Draft | Problem {
  const title = oneLine(written);
  if (slugOf(title) === "" || title.length > TITLE_CHARS) return BAD_TITLE;
  const replaced = supersedes === undefined ? undefined : recordToReplace(catalog, supersedes);
  if (replaced && isProblem(replaced)) return replaced;
  const log = logFor(catalog, replaced);
  return log.length > 0
    ? draftEntry(log, { title, date }, replaced)
    : draftRecord(catalog, { title, date, namesIn }, replaced);
}
