import { uniqueBy } from "../../base/collections";
import { clip } from "../../base/strings";
import { folderOf, resolvePath, stemOf } from "../../document/layout/paths";
import { declaredBy } from "../../extract/changes";
import type { Decision } from "../../extract/decisions/decisions";
import type { Change } from "../../language/changes";
import type { Mention } from "../../language/mentions";
import { directoryOf } from "../../register/directory";
import type { Declaration } from "../../register/links";
import { atStatus, type Breach, labelFor, type Linted, type LintRule } from "./rule";

const UNNUMBERED_YET = /^adr-(?:n+|x+)$/i;
const NAMES_CHARS = 400;

/** A link's words, such as "the old one", may not say which file it is. */
const nameIn = ({ record }: Mention): string =>
  (record?.file && !record.id && !record.file.endsWith(record.written) ? record.file : record?.written) ?? "";

/** A breach for each target that some links of a decision have. */
function breachesOf(
  { catalog, register }: Linted,
  whatIsWrong: (declaration: Declaration) => string | undefined,
): Breach[] {
  return directoryOf(catalog).all.flatMap((decision) =>
    uniqueBy(register.declarationsOf(decision), ({ mention }) => mention.record?.written).flatMap((declaration) => {
      const {
        change: { older, extent, line },
        mention,
      } = declaration;
      const verb = older
        ? extent === "whole"
          ? "replaces"
          : "amends"
        : `is ${extent === "whole" ? "replaced" : "amended"} by`;
      const wrong = whatIsWrong(declaration);
      if (wrong === undefined) return [];
      return {
        document: decision.document,
        line,
        message: `It ${verb} ${clip(nameIn(mention))}, which ${wrong}.`,
      };
    }),
  );
}

function pathsMeant({ document }: Decision, { older, newer }: Change): string[] {
  const file = (older ?? newer)?.record?.file;
  return file === undefined ? [] : [folderOf(document.path), ""].flatMap((folder) => resolvePath(folder, file) ?? []);
}

export const missingTarget: LintRule = {
  name: "supersession-missing",
  severity: "error",
  paths: (catalog) =>
    directoryOf(catalog).all.flatMap((decision) =>
      declaredBy(decision).flatMap((change) => pathsMeant(decision, change)),
    ),
  check(linted) {
    const stems = new Set(linted.catalog.documents.map(({ path }) => stemOf(path).toLowerCase()));
    // A record may also replace a design document, a story or a feature's single decision.
    function namesSomethingElse({ speaker, change, mention }: Declaration): boolean {
      const { file, id } = mention.record ?? {};
      if (file === undefined) return mention.id !== undefined || (id?.kind === undefined && id?.series !== "");
      const exists = pathsMeant(speaker, change).some((path) => linted.present.has(path));
      return exists || UNNUMBERED_YET.test(file) || stems.has(stemOf(file).toLowerCase());
    }
    return breachesOf(linted, (link) =>
      link.candidates.length > 0 || link.mayBeElsewhere || namesSomethingElse(link) ? undefined : "is not in this repo",
    );
  },
};

export const ambiguousTarget: LintRule = {
  name: "supersession-ambiguous",
  severity: "note",
  check: (linted) =>
    breachesOf(linted, ({ candidates }) =>
      candidates.length > 1
        ? `may be ${clip(candidates.map(labelFor).join(" or "), NAMES_CHARS)}. Link to the file`
        : undefined,
    ),
};

export const loop: LintRule = {
  name: "supersession-loop",
  severity: "error",
  check({ catalog, register }) {
    const { all } = directoryOf(catalog);
    const walked = new Set<Decision>();
    return all.flatMap((first) => {
      const chain: Decision[] = [];
      let next: Decision | undefined = first;
      for (; next && !walked.has(next); next = register.standingOf(next).supersededBy?.decision) {
        walked.add(next);
        chain.push(next);
      }
      // A walk that meets an earlier one has found nothing new.
      const ring = next && chain.includes(next) ? chain.slice(chain.indexOf(next)) : [];
      const ours = ring.find(({ document }) => document.repoName === catalog.tree.name);
      if (!ours) return [];
      const names = clip([...ring, ...ring.slice(0, 1)].map(labelFor).join(" → "), NAMES_CHARS);
      return atStatus(ours, `Supersession goes in a loop, so none of these is in force: ${names}.`);
    });
  },
};

export const staleStatus: LintRule = {
  name: "stale-status",
  severity: "error",
  check: ({ catalog, register }) =>
    directoryOf(catalog).all.flatMap((decision) => {
      const { supersededBy } = register.standingOf(decision);
      const admitsIt = declaredBy(decision).some(({ older, extent }) => !older && extent === "whole");
      if (!supersededBy?.decision || admitsIt) return [];
      const { status, statusLine } = decision.written;
      if (status !== "accepted" || statusLine === undefined) return [];
      const { repoName } = supersededBy.document;
      const successor = labelFor(supersededBy.decision) + (repoName === catalog.tree.name ? "" : ` in ${repoName}`);
      return atStatus(decision, `Its status reads as accepted, but ${successor} supersedes it.`);
    }),
};

export const unknownStatus: LintRule = {
  name: "unknown-status",
  severity: "note",
  check: ({ catalog }) =>
    directoryOf(catalog).all.flatMap((decision) => {
      const { status, note = "" } = decision.written;
      if (status !== "unknown") return [];
      const advice = "Write one of accepted, proposed, rejected, deprecated and superseded.";
      return atStatus(decision, `${note.replace(/^its/, "Its")}. ${advice}`);
    }),
};
