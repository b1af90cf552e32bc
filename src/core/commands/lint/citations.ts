import type { Document } from "../../decisions/catalog/document";
import { adrFinder, type AdrFinder, currentSuccessorOf } from "../../decisions/catalog/supersession";
import { referencesIn } from "../../decisions/records/references";
import { fileNameOf } from "../../layout/paths";
import { proseOf } from "./prose";
import type { Breach, LintRule } from "./rule";

const SAYS_IT_IS_PAST = /super[sc]ed|replac|no longer|formerly/i;

function staleCitationsIn(document: Document, find: AdrFinder): Breach[] {
  return proseOf(document.outline).flatMap(({ line, text }) => {
    if (SAYS_IT_IS_PAST.test(text)) return [];
    const cited = new Set(referencesIn(text).flatMap((reference) => find(reference, document.path) ?? []));
    return [...cited].flatMap((adr) => {
      const successor = currentSuccessorOf(adr);
      if (adr.status !== "superseded" || (successor && cited.has(successor))) return [];
      const by = successor ? ` by ${fileNameOf(successor.path)}` : "";
      return { document, line, message: `It cites ${fileNameOf(adr.path)}, which is superseded${by}.` };
    });
  });
}

/** Agents obey CLAUDE.md and AGENTS.md, so a dead decision there lives on. */
export const supersededCitation: LintRule = {
  name: "cites-superseded",
  severity: "error",
  check({ adrs, documents }) {
    const find = adrFinder(adrs);
    const conventions = documents.filter(({ kind }) => kind === "conventions");
    return conventions.flatMap((document) => staleCitationsIn(document, find));
  },
};
