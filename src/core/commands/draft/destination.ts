import { groupBy } from "../../base/collections";
import type { Catalog } from "../../decisions/catalog/catalog";
import type { Document } from "../../decisions/catalog/document";
import { numberInName } from "../../decisions/records/references";
import { folderOf, joinPath, stemOf } from "../../layout/paths";
import type { Layout } from "../../layout/rules";
import { ADR_TOOLS, type Convention, conventionOf, LOG4BRAINS, NWAVE } from "./conventions";

/** Where a new ADR goes, and what it should look like there. */
export interface Destination {
  readonly folder: string;
  readonly convention: Convention;
  /** A file name to take the pattern from. */
  readonly stem: string;
  /** The last ADR in the folder, if it has any. */
  readonly model?: Document;
}

const FIRST_OF_TOOL = {
  "adr-tools": { convention: ADR_TOOLS, stem: "0001-first" },
  log4brains: { convention: LOG4BRAINS, stem: "20000101-first" },
};

const numberOf = ({ path }: Document): number => numberInName(stemOf(path)) ?? 0;

function firstDestination({ declaredFolders: [declared], docsFolder }: Layout): Destination {
  if (declared) return { folder: declared.path, ...FIRST_OF_TOOL[declared.tool] };
  return { folder: joinPath(docsFolder, "product/architecture"), convention: NWAVE, stem: "adr-001-first" };
}

/** Beside the ADR that it replaces, else in the fullest folder; but never in some feature's folder. */
export function destinationIn({ adrs, tree: { layout } }: Catalog, replaced?: Document): Destination {
  const repoWide = adrs.filter(({ featureId }) => featureId === undefined);
  const folders = groupBy(repoWide, ({ path }) => folderOf(path));
  const [fullest] = [...folders.values()].sort((a, b) => b.length - a.length);
  const neighbours = (replaced && folders.get(folderOf(replaced.path))) ?? fullest;
  const model = neighbours?.sort((a, b) => numberOf(a) - numberOf(b)).at(-1);
  if (!model) return firstDestination(layout);
  return { folder: folderOf(model.path), convention: conventionOf(model, layout), stem: stemOf(model.path), model };
}

/** nWave numbers ADRs across the repo, also those that still lie in a feature's folder. */
function nextNumber({ adrs }: Catalog, folder: string): number {
  const sequence = adrs.filter(({ path, featureId }) => folderOf(path) === folder || featureId !== undefined);
  return Math.max(0, ...sequence.map(numberOf)) + 1;
}

/** The start of the new file's name, and the number in it. */
export function prefixFor(
  catalog: Catalog,
  { folder, stem }: Destination,
  date: string,
): { prefix: string; number?: string } {
  if (/^\d{4}-\d\d-\d\d-/.test(stem)) return { prefix: `${date}-` };
  if (/^\d{8}-/.test(stem)) return { prefix: `${date.replaceAll("-", "")}-` };
  const [, word = "", digits] = /^(adr[-_ ]?)?(\d+)?/i.exec(stem) ?? [];
  if (digits === undefined) return { prefix: word };
  const number = String(nextNumber(catalog, folder)).padStart(digits.length, "0");
  return { prefix: `${word}${number}-`, number };
}

/** A path that no document has, since saving there would overwrite it. */
export function freePath({ documents }: Catalog, folder: string, stem: string): string {
  const taken = new Set(documents.map(({ path }) => path.toLowerCase()));
  let path = joinPath(folder, `${stem}.md`);
  for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = joinPath(folder, `${stem}-${copy}.md`);
  return path;
}
