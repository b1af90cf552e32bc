import { adrFinder, chainFrom, currentSuccessorOf } from "../catalog/supersession";
import { groupBy, uniqueBy } from "../collections";
import { adrFactsOf } from "../decisions/adr";
import { numberInName, type Reference, referencesIn } from "../decisions/references";
import { fileNameOf, folderOf, resolvePath, stemOf } from "../layout/paths";
import { clip } from "../markdown/plain-text";
import { type LintRule, proseLines } from "./rule";

export const missingTarget: LintRule = {
  name: "supersession-missing",
  severity: "error",
  check({ adrs, documents }, exists) {
    const find = adrFinder(adrs);
    const names = new Set(documents.map(({ path }) => stemOf(path).toLowerCase()));
    // An ADR may also replace a design document, or a record in another repo.
    const isSomethingElse = ({ file }: Reference, from: string): boolean => {
      const path = file && resolvePath(folderOf(from), file);
      return (
        file !== undefined &&
        (file.includes("://") || names.has(stemOf(file).toLowerCase()) || path === undefined || exists(path))
      );
    };
    return adrs.flatMap((document) => {
      const lost = adrFactsOf(document.content).claims.filter(
        ({ target }) => !find(target, document.path) && !isSomethingElse(target, document.path),
      );
      return uniqueBy(lost, ({ target }) => target.written).map(({ direction, target, line }) => ({
        document,
        line,
        message: `It ${direction === "replaces" ? "replaces" : "is replaced by"} ${clip(target.written)}, which is not in this repo.`,
      }));
    });
  },
};

export const loop: LintRule = {
  name: "supersession-loop",
  severity: "error",
  check: ({ adrs }) =>
    adrs.flatMap((document) => {
      const chain = chainFrom(document);
      const isFirstOfLoop = chain.at(-1)?.supersededBy === document && chain.every(({ path }) => path >= document.path);
      const message = `Supersession goes in a loop, so none of these is in force: ${clip([...chain, document].map(({ path }) => fileNameOf(path)).join(" → "), 400)}.`;
      return isFirstOfLoop ? { document, line: adrFactsOf(document.content).statusLine, message } : [];
    }),
};

export const staleStatus: LintRule = {
  name: "stale-status",
  severity: "error",
  check: ({ adrs }) =>
    adrs.flatMap((document) => {
      const { status, statusLine, claims } = adrFactsOf(document.content);
      const saysSoItself = claims.some(({ direction, whole }) => direction === "replaced-by" && whole);
      if (status !== "accepted" || !document.supersededBy || saysSoItself) return [];
      return {
        document,
        line: statusLine,
        message: `Its status reads as accepted, but ${fileNameOf(document.supersededBy.path)} supersedes it.`,
      };
    }),
};

export const duplicateNumber: LintRule = {
  name: "duplicate-number",
  severity: "error",
  check({ adrs }) {
    // Each folder is a sequence of its own, as each package's is.
    const numbered = adrs.filter(({ path }) => numberInName(stemOf(path)) !== undefined);
    const groups = groupBy(
      numbered,
      ({ path }) => `${folderOf(path)}/${/^(?:adr[-_ ]?)?0*(\d+(?:[a-z]\b|\.\d+)?)/i.exec(stemOf(path))?.[1]}`,
    );
    return [...groups.values()].flatMap(([first, ...others]) =>
      others.map((document) => ({
        document,
        line: 1,
        message: `It has the same number as ${fileNameOf(first?.path ?? "")}.`,
      })),
    );
  },
};

export const supersededCitation: LintRule = {
  name: "cites-superseded",
  severity: "error",
  check({ adrs, documents }) {
    const find = adrFinder(adrs);
    const passages = documents
      .filter(({ kind }) => kind === "conventions")
      .flatMap((document) =>
        [...groupBy(proseLines(document), ({ passageStart }) => passageStart).values()].map((lines) => ({
          document,
          lines,
        })),
      );
    return passages.flatMap(({ document, lines }) => {
      const citations = lines.flatMap(({ line, text }) =>
        referencesIn(text).flatMap((reference) =>
          [find(reference, document.path) ?? []].flat().map((adr) => ({ adr, line, text })),
        ),
      );
      return uniqueBy(citations, ({ adr, line }) => `${adr.path}:${line}`).flatMap(({ adr, line, text }) => {
        const successor = currentSuccessorOf(adr);
        const knowsBetter =
          /super[sc]ed|replac|no longer|formerly/i.test(text) ||
          citations.some((other) => other.adr === successor && other.line === line);
        if (adr.status !== "superseded" || knowsBetter) return [];
        return {
          document,
          line,
          message: `It cites ${fileNameOf(adr.path)}, which is superseded${successor ? ` by ${fileNameOf(successor.path)}` : ""}.`,
        };
      });
    });
  },
};
