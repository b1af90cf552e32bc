import { compareText, uniqueBy } from "../base/collections";
import { memo } from "../base/memo";
import type { RepoTree, Workspace } from "../document/tree";
import type { Decision } from "../extract/decisions/decisions";
import { isLogEntry } from "../extract/written";
import { isDead } from "../language/statuses";
import { catalogOf } from "./catalog/catalog";
import { type Link, type RecordLinks, recordLinksOf } from "./old/record-links";
import { standingOfPart, standingOfRecord } from "./old/record-standing";
import { reversalsOf } from "./old/reversals";
import type { Place, Standing } from "./standing";

/** The links between the decisions in view. */
export interface Register {
  readonly standingOf: (decision: Decision) => Standing;
  /** The end of a superseded decision's chain. A loop has none. */
  readonly currentSuccessorOf: (decision: Decision) => Place | undefined;
  /** What a record or a log's entry says of others, with what each claim was found to mean. */
  readonly linksMadeBy: (decision: Decision) => readonly Link[];
}

/** Each chain is walked once: all that lie on the way learn its end. */
function chainEnds(standingOf: Register["standingOf"]): Register["currentSuccessorOf"] {
  const ends = new Map<Decision, Place | undefined>();
  return (first) => {
    const walked = new Set<Decision>();
    let end: Place | undefined;
    for (let decision: Decision | undefined = first; decision; decision = end?.decision) {
      if (ends.has(decision) || walked.has(decision)) {
        end = ends.get(decision);
        break;
      }
      const next: Place | undefined = standingOf(decision).supersededBy;
      if (!next) break;
      walked.add(decision);
      end = next;
    }
    for (const decision of walked) ends.set(decision, end);
    return end;
  };
}

/** What the links between records say, with what is told of a single decision in passing. */
function together(linked: Standing, told: Standing | undefined): Standing {
  if (!told || linked.supersededBy) return linked;
  if (told.supersededBy) return told;
  if (isDead(linked.status)) return linked;
  const amendedBy = uniqueBy([...linked.amendedBy, ...told.amendedBy], (place) => place.decision ?? place);
  return { status: linked.status, amendedBy, note: told.note ?? linked.note };
}

function registerOver(trees: readonly RepoTree[]): Register {
  const catalogs = new Map(trees.map((tree) => [tree.name.toLowerCase(), catalogOf(tree)]));
  let known: RecordLinks | undefined;
  const links = (): RecordLinks => (known ??= recordLinksOf(catalogs));

  function byRecords(decision: Decision): Standing {
    const { form, parent, document, written } = decision;
    if (parent) return standingOfPart(decision, parent, links());
    if (form === "record" || isLogEntry(decision, document)) return standingOfRecord(decision, links());
    return { status: written.status, note: written.note, amendedBy: [] };
  }

  const standingOf = memo((decision: Decision): Standing => {
    const catalog = catalogs.get(decision.document.repoName.toLowerCase());
    return together(byRecords(decision), catalog && reversalsOf(catalog)(decision));
  });
  return {
    standingOf,
    currentSuccessorOf: chainEnds(standingOf),
    linksMadeBy: (decision) => links().madeBy(decision),
  };
}

/** A workspace is made for each call, but its trees stay the same objects while no file changes. */
interface View {
  readonly with: (tree: RepoTree) => View;
  register?: Register;
}

const emptyView = (): View => ({ with: memo(emptyView) });
const NOTHING_IN_VIEW = emptyView();

export const registerOf = memo(({ repos, siblings }: Pick<Workspace, "repos" | "siblings">): Register => {
  // In one order, so that a standing does not depend on which repo was asked about.
  const trees = [...repos, ...siblings].sort((a, b) => compareText(a.name, b.name));
  const view = trees.reduce((narrower, tree) => narrower.with(tree), NOTHING_IN_VIEW);
  return (view.register ??= registerOver(trees));
});
