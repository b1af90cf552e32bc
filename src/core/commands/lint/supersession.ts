import { uniqueBy } from "../../base/collections";
import type { Document } from "../../decisions/catalog/document";
import { adrFinder, chainFrom } from "../../decisions/catalog/supersession";
import type { Claim } from "../../decisions/records/claims";
import { adrFactsOf } from "../../decisions/records/facts";
import { claimsOfRecord } from "../../decisions/records/record-claims";
import { fileNameOf, folderOf, resolvePath, stemOf } from "../../layout/paths";
import { clip } from "../../text/clipping";
import type { Breach, LintRule } from "./rule";

const UNNUMBERED_YET = /^adr-(?:n+|x+)$/i;
const CHAIN_CHARS = 400;

function missingTargetBreach(document: Document, { direction, target, line }: Claim): Breach {
  const verb = direction === "replaces" ? "replaces" : "is replaced by";
  return { document, line, message: `It ${verb} ${clip(target.written)}, which is not in this repo.` };
}

export const missingTarget: LintRule = {
  name: "supersession-missing",
  severity: "error",
  check({ adrs, documents }, exists) {
    const find = adrFinder(adrs);
    const stems = new Set(documents.map(({ path }) => stemOf(path).toLowerCase()));
    // An ADR may also replace a design document, or a record in another repo.
    const namesSomethingElse = (file: string, from: string): boolean => {
      if (file.includes("://") || UNNUMBERED_YET.test(file) || stems.has(stemOf(file).toLowerCase())) return true;
      const path = resolvePath(folderOf(from), file);
      return path === undefined || exists(path);
    };
    return adrs.flatMap((adr) => {
      const pointsNowhere = ({ target }: Claim): boolean =>
        !find(target, adr.path) && !(target.file && namesSomethingElse(target.file, adr.path));
      const lost = claimsOfRecord(adr.outline).filter(pointsNowhere);
      return uniqueBy(lost, ({ target }) => target.written).map((claim) => missingTargetBreach(adr, claim));
    });
  },
};

const atStatus = (document: Document, message: string): Breach => ({
  document,
  line: adrFactsOf(document.outline).statusLine ?? 1,
  message,
});

export const loop: LintRule = {
  name: "supersession-loop",
  severity: "error",
  check: ({ adrs }) =>
    adrs.flatMap((adr) => {
      const chain = chainFrom(adr);
      const isInLoop = chain.at(-1)?.supersededBy === adr;
      // A loop is reported once, at its first file.
      if (!isInLoop || chain.some(({ path }) => path < adr.path)) return [];
      const names = [...chain, adr].map(({ path }) => fileNameOf(path)).join(" → ");
      return atStatus(adr, `Supersession goes in a loop, so none of these is in force: ${clip(names, CHAIN_CHARS)}.`);
    }),
};

export const staleStatus: LintRule = {
  name: "stale-status",
  severity: "error",
  check: ({ adrs }) =>
    adrs.flatMap((adr) => {
      const [{ status }, claims] = [adrFactsOf(adr.outline), claimsOfRecord(adr.outline)];
      const admitsIt = claims.some(({ direction, whole }) => direction === "replaced-by" && whole);
      if (status !== "accepted" || !adr.supersededBy || admitsIt) return [];
      return atStatus(adr, `Its status reads as accepted, but ${fileNameOf(adr.supersededBy.path)} supersedes it.`);
    }),
};
