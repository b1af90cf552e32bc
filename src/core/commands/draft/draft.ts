import { isProblem, type Problem } from "../../answers/problem";
import { pattern } from "../../base/pattern";
import type { Catalog } from "../../decisions/catalog/catalog";
import type { Document } from "../../decisions/catalog/document";
import type { Decision } from "../../decisions/decision";
import { LANGUAGES } from "../../decisions/languages";
import { folderOf, relativePath } from "../../layout/paths";
import { clip, head } from "../../text/clipping";
import { fold } from "../../text/stem";
import { type Convention, NWAVE } from "./conventions";
import { destinationIn, freePath } from "./destination";
import { entryOpening, logFor } from "./log-entry";
import { decisionNamed, editFor } from "./replaced";
import { MARKDOWN_SYNTAX } from "./syntax";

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
  readonly title: string;
  readonly date: string;
  readonly supersedes?: string | undefined;
}

const BAD_TITLE: Problem = {
  error: "INVALID_ARGUMENT",
  message: `The title needs a letter or digit, and at most ${TITLE_CHARS} characters.`,
  argument: "title",
};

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
  const counts = Object.entries(LANGUAGES).map(([name, { contextHeading, decisionHeading, consequencesHeading }]) => {
    const headings = pattern`^(?:${[...contextHeading, ...decisionHeading, ...consequencesHeading].join("|")})$`;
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

function draftRecord(catalog: Catalog, { title, date }: DraftRequest, replaced?: Decision): Draft {
  const destination = destinationIn(catalog, date, replaced?.document);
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
export function draftAdr(catalog: Catalog, { title: written, date, supersedes }: DraftRequest): Draft | Problem {
  const title = written.replace(/\s+/g, " ").trim();
  if (slugOf(title) === "" || title.length > TITLE_CHARS) return BAD_TITLE;
  const replaced = supersedes === undefined ? undefined : decisionNamed(catalog, supersedes);
  if (replaced && isProblem(replaced)) return replaced;
  const log = logFor(catalog, replaced);
  return log.length > 0 ? draftEntry(log, { title, date }, replaced) : draftRecord(catalog, { title, date }, replaced);
}
