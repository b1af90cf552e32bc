import type { Problem } from "../../answers/problem";
import type { Catalog } from "../../decisions/catalog/catalog";
import type { Document } from "../../decisions/catalog/document";
import { adrFinder } from "../../decisions/catalog/supersession";
import { recordIdOf } from "../../decisions/records/record-ids";
import { joinPath, relativePath } from "../../layout/paths";
import { nearestNames } from "../../search/suggestions";
import { clip, head } from "../../text/clipping";
import { fold } from "../../text/stem";
import type { Convention, Header } from "./conventions";
import { destinationIn, freePath, prefixFor } from "./destination";

const TITLE_CHARS = 200;
const SLUG_CHARS = 70;
const SUGGESTED_PATHS = 5;
const ADR_NUMBER = /^(?:adr[-_ ]?)?(\d{1,5})$/i;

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

function unknownAdr({ adrs }: Catalog, wanted: string): Problem {
  const paths = adrs.map(({ path }) => path);
  return {
    error: "SOURCE_NOT_FOUND",
    message: `This repo has no ADR "${clip(wanted)}". Give its number or file name.`,
    nearest_paths: nearestNames(wanted, paths, SUGGESTED_PATHS),
  };
}

/** The guidance is in comments where it could be taken for a rejected option, should the draft be saved as it is. */
const bodyOf = ({ sections: [context, decision] }: Convention): string => `## ${context}

{What makes a decision necessary}

## ${decision}

{What we will do, and why}

## Alternatives Considered

<!-- For each option that lost: a "### Its name" heading, then "Rejected because" and the reason. -->

## Consequences

{What becomes easier, and what harder}
`;

function slugOf(title: string): string {
  const words = fold(title).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  const slug = words.join("-");
  return slug.length > SLUG_CHARS ? head(slug, SLUG_CHARS + 1).replace(/-[^-]*$/, "") : slug;
}

/** By path, file name or number. A number that several folders have means the one in the main folder. */
function adrNamed(catalog: Catalog, wanted: string): Document | undefined {
  const digits = ADR_NUMBER.exec(wanted)?.[1];
  const reference = { file: wanted, id: recordIdOf(digits ?? "") };
  const from = joinPath(destinationIn(catalog).folder, "draft");
  return catalog.adrs.find(({ path }) => path === wanted) ?? adrFinder(catalog.adrs)(reference, from);
}

function referenceTo(adr: Document, folder: string): Header["supersedes"] {
  const path = relativePath(folder, adr.path);
  const text = clip(adr.title).replace(/[[\]]/g, "");
  const target = encodeURI(path).replaceAll("(", "%28").replaceAll(")", "%29");
  return { path, link: `[${text}](${target})` };
}

/** A new ADR in the repo's own convention, and the path to save it at. */
export function draftAdr(catalog: Catalog, request: DraftRequest): { path: string; text: string } | Problem {
  const { date, supersedes: wanted } = request;
  const title = request.title.replace(/\s+/g, " ").trim();
  const slug = slugOf(title);
  if (slug === "" || title.length > TITLE_CHARS) return BAD_TITLE;
  const replaced = wanted === undefined ? undefined : adrNamed(catalog, wanted);
  if (wanted !== undefined && !replaced) return unknownAdr(catalog, wanted);

  const destination = destinationIn(catalog, replaced);
  const { folder, convention, model } = destination;
  const { prefix, number } = prefixFor(catalog, destination, date);
  const header = { title, date, number, supersedes: replaced && referenceTo(replaced, folder) };
  const opening = convention.opening(header, model).filter((line) => line !== undefined);
  return { path: freePath(catalog, folder, prefix + slug), text: `${opening.join("\n")}\n\n${bodyOf(convention)}` };
}
