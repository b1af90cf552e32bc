import type { Catalog } from "../catalog/catalog";
import type { Document } from "../catalog/document";
import { adrFinder } from "../catalog/supersession";
import { groupBy } from "../collections";
import { numberInName } from "../decisions/references";
import { folderOf, joinPath, relativePath, stemOf } from "../layout/paths";
import { clip, head } from "../markdown/plain-text";
import { fold } from "../search/stem";
import { nearestNames } from "../search/suggestions";
import type { Problem } from "../tools/problem";
import { type Convention, conventionOf, CONVENTIONS, NWAVE } from "./conventions";

const [TITLE_CHARS, SLUG_CHARS] = [200, 70];

export interface DraftRequest {
  readonly title: string;
  readonly date: string;
  readonly supersedes?: string | undefined;
}

const bodyOf = ({ sections: [context, decision] }: Convention): string => `## ${context}

{What makes a decision necessary}

## ${decision}

{What we will do, and why}

## Alternatives Considered

### {An option that lost}

Rejected because {the reason}.

## Consequences

{What becomes easier, and what harder}
`;

const slugOf = (title: string): string =>
  head(fold(title).replace(/[^\p{L}\p{N}]+/gu, "-"), SLUG_CHARS).replace(/^-|-$/g, "");

/** The start of the new file's name, in the pattern of `stem`. */
function prefixLike(stem: string, next: number, date: string): { prefix: string; number?: string } {
  if (/^\d{4}-\d\d-\d\d-/.test(stem)) return { prefix: `${date}-` };
  if (/^\d{8}-/.test(stem)) return { prefix: `${date.replaceAll("-", "")}-` };
  const [, word = "", digits] = /^(adr[-_ ]?)?(\d+)?/i.exec(stem) ?? [];
  if (digits === undefined) return { prefix: word };
  const number = String(next).padStart(digits.length, "0");
  return { prefix: `${word}${number}-`, number };
}

const numberOf = ({ path }: Document): number => numberInName(stemOf(path)) ?? 0;

/** The ADRs that the new one will lie among: beside the one that it replaces, else in the fullest folder. */
function neighboursIn({ adrs }: Catalog, replaced: Document | undefined): Document[] {
  const folders = groupBy(
    adrs.filter(({ featureId }) => featureId === undefined),
    ({ path }) => folderOf(path),
  );
  const fullest = [...folders.values()].sort((a, b) => b.length - a.length)[0];
  return ((replaced && folders.get(folderOf(replaced.path))) ?? fullest ?? []).toSorted(
    (a, b) => numberOf(a) - numberOf(b),
  );
}

export function draftAdr(
  catalog: Catalog,
  { date, supersedes, ...request }: DraftRequest,
): { path: string; text: string } | Problem {
  const {
    adrs,
    tree: { layout },
  } = catalog;
  const title = request.title.replace(/\s+/g, " ").trim();
  if (slugOf(title) === "" || title.length > TITLE_CHARS) {
    return {
      error: "INVALID_ARGUMENT",
      message: `The title needs a letter or digit, and at most ${TITLE_CHARS} characters.`,
      argument: "title",
    };
  }
  const digits = /^(?:adr[-_ ]?)?(\d{1,5})$/i.exec(supersedes ?? "")?.[1];
  const beside = joinPath(folderOf(neighboursIn(catalog, undefined)[0]?.path ?? ""), "new.md");
  const replaced =
    adrs.find(({ path }) => path === supersedes) ??
    adrFinder(adrs)({ file: supersedes, number: digits ? Number(digits) : undefined }, beside);
  if (supersedes !== undefined && !replaced) {
    const nearest_paths = nearestNames(
      supersedes,
      adrs.map(({ path }) => path),
      5,
    );
    return {
      error: "SOURCE_NOT_FOUND",
      message: `This repo has no ADR "${clip(supersedes)}". Give its number or file name.`,
      nearest_paths,
    };
  }

  const model = neighboursIn(catalog, replaced).at(-1);
  const [declared] = layout.declaredFolders;
  const convention = model
    ? conventionOf(model, layout)
    : (CONVENTIONS.find(({ name }) => name === declared?.tool) ?? NWAVE);
  const folder = model ? folderOf(model.path) : (declared?.path ?? joinPath(layout.docsFolder, "product/architecture"));
  // nWave numbers ADRs across the repo, also those that still lie in a feature's folder.
  const numbered = adrs.filter(({ path, featureId }) => folderOf(path) === folder || featureId !== undefined);
  const { prefix, number } = prefixLike(
    model ? stemOf(model.path) : convention.firstStem,
    Math.max(0, ...numbered.map(numberOf)) + 1,
    date,
  );
  const link = replaced && { title: clip(replaced.title), link: relativePath(folder, replaced.path) };
  const opening = convention
    .opening({ title, date, number, supersedes: link }, model)
    .filter((line) => line !== undefined);
  return {
    path: joinPath(folder, `${prefix}${slugOf(title)}.md`),
    text: `${opening.join("\n")}\n\n${bodyOf(convention)}`,
  };
}
