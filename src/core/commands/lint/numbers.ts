import { groupBy } from "../../base/collections";
import type { Document } from "../../decisions/catalog/document";
import { numberInName } from "../../decisions/records/references";
import { fileNameOf, folderOf, stemOf } from "../../layout/paths";
import type { Breach, LintRule } from "./rule";

/** 12a and 12.1 are numbers of their own. */
const SUB_NUMBER = /^\D*\d+([a-z]\b|\.\d+)/i;
const NUMBER_IN_TITLE = /^(?:ADR[-_ ]?(\d+)\b|(\d+)\. )/i;

const numberOf = ({ path }: Document): number | undefined => numberInName(stemOf(path));
const fullNumberOf = (adr: Document): string => [numberOf(adr), SUB_NUMBER.exec(stemOf(adr.path))?.[1]].join("");

/** "007-cache-addendum" and "007-cache.de" go with "007-cache". */
function areCompanions(a: Document, b: Document): boolean {
  const [one, other] = [stemOf(a.path), stemOf(b.path)];
  return one.startsWith(other) || other.startsWith(one);
}

function repeatedInNames(adrs: readonly Document[]): Breach[] {
  return [...groupBy(adrs, fullNumberOf).values()].flatMap(([first, ...others]) =>
    others.flatMap((document) => {
      if (!first || areCompanions(first, document)) return [];
      return { document, line: 1, message: `It has the same number as ${fileNameOf(first.path)}.` };
    }),
  );
}

/** A title that was copied with its number misleads a reader, though links by file name still work. */
function repeatedInTitles(adrs: readonly Document[]): Breach[] {
  const byNumber = new Map(adrs.map((adr) => [numberOf(adr), adr]));
  return adrs.flatMap((document) => {
    const [, prefixed, bare] = NUMBER_IN_TITLE.exec(document.title) ?? [];
    const owner = byNumber.get(Number(prefixed ?? bare));
    if (!owner || numberOf(owner) === numberOf(document)) return [];
    return { document, line: 1, severity: "note", message: `Its title has the number of ${fileNameOf(owner.path)}.` };
  });
}

export const duplicateNumber: LintRule = {
  name: "duplicate-number",
  severity: "error",
  check({ adrs }) {
    const numbered = adrs.filter((adr) => numberOf(adr) !== undefined);
    // Each folder is a sequence of its own, as each package's is.
    const sequences = [...groupBy(numbered, ({ path }) => folderOf(path)).values()];
    return sequences.flatMap((sequence) => [...repeatedInNames(sequence), ...repeatedInTitles(sequence)]);
  },
};
