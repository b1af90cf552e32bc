import { directoryOf } from "../../decisions/links/directory";
import { atStatus, labelFor, type LintRule } from "./rule";

export const staleStatus: LintRule = {
  name: "stale-status",
  severity: "error",
  check: ({ catalog, register }) =>
    directoryOf(catalog).all.flatMap((decision) => {
      const { supersededBy } = register.standingOf(decision);
      const admitsIt = decision.links.some(({ direction, whole }) => direction === "replaced-by" && whole);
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
