import { compareText, uniqueBy } from "../base/collections";
import { memo } from "../base/memo";
import type { RepoTree, Workspace } from "../document/tree";
import type { Decision } from "../extract/decisions/decisions";
import { type Document, isOffBranch } from "../extract/document";
import { isDead, isInForce, type Status } from "../language/statuses";
import { catalogOf } from "./catalog/catalog";
import { type Later, laterThan } from "./later";
import { type Declaration, type Link, Links, nameOf, type Place, placeOf } from "./links";
import type { Unit } from "./unit";

/** Whether each decision holds, given all that is in view. Calling a live decision dead is the worse mistake. */

export interface Standing {
  /** Undefined when none is written and nothing replaces it; for a record, that is `unknown`. */
  readonly status: Status | undefined;
  readonly supersededBy?: Place | undefined;
  readonly amendedBy: readonly Place[];
  readonly note?: string | undefined;
}

export interface Dating {
  readonly date: string | undefined;
  /** Set where no date is written. */
  readonly dated_by?: "git" | undefined;
}

export interface Register {
  readonly standingOf: (decision: Decision) => Standing;
  /** The end of a superseded decision's chain. A loop has none. */
  readonly currentSuccessorOf: (decision: Decision) => Place | undefined;
  readonly declarationsOf: (decision: Decision) => readonly Declaration[];
  /** Up to three newer records that bear on it, besides those that are known to replace or amend it. */
  readonly laterOf: (decision: Decision) => readonly Later[];
  /** A plain passage has no status, so it is never over and always in force. */
  readonly isOver: (decision: Decision | undefined) => boolean;
  readonly holds: (decision: Decision | undefined) => boolean;
  /**
   * Whether it may be offered unasked as today's choice: it holds, its status was understood, it is no draft, and the
   * title of no newer record leaves behind what it chose.
   */
  readonly surelyHolds: (decision: Decision) => boolean;
  /** Whether it is work in progress in another repo than the caller's, which binds nobody yet. */
  readonly isDraft: (document: Document) => boolean;
  readonly datingOf: (subject: Pick<Unit, "document" | "decision">) => Dating;
}

const MOST_LATER = 3;

const placeOfChange = ({ newer, toldAt }: Link): Place => (newer ? placeOf(newer) : toldAt);
const statusOfSpeaker = ({ newer, told }: Link): Status | undefined =>
  told === "on it" ? undefined : newer?.whole.written.status;

function draftNote(link: Link, changed: Decision): string {
  const { document, line, decision } = placeOfChange(link);
  const name = decision ? nameOf(decision, changed) : `${document.path}:${line}`;
  return `${name} would ${link.extent === "whole" ? "replace" : "amend"} it, but is ${document.git?.checkout}`;
}

/** The lower, the more it tells the reader of what holds now. */
const weightOf = ({ newer, isNamed, told }: Link): number => (isNamed ? Number(told !== "on it") : newer ? 2 : 3);

function standingFrom(decision: Decision, all: readonly Link[], isDraft: Register["isDraft"]): Standing {
  // Two decisions of one file go to the default branch together.
  const isDrafted = (link: Link): boolean => {
    const { document } = placeOfChange(link);
    return document !== decision.document && isDraft(document) && isDraft(link.toldAt.document);
  };
  // What was turned down changes nothing.
  const [drafted, links] = [true, false].map((wanted) =>
    all.filter((link) => statusOfSpeaker(link) !== "rejected" && isDrafted(link) === wanted),
  ) as [Link[], Link[]];
  const { status: written = decision.form === "record" ? "unknown" : undefined, note } = decision.written;
  // A tool that adds a successor edits the old record too, and what that said before is not in view.
  const status = written === "superseded" && drafted.some(({ told }) => told === "on it") ? "unknown" : written;
  const sure = links.filter(({ doubt }) => !doubt).sort((a, b) => weightOf(a) - weightOf(b));
  const amendments = sure.filter(({ extent }) => extent === "part");
  // Where one successor is said to replace both a part and the whole, the part is believed.
  const isOverstated = ({ told, newer }: Link): boolean =>
    told !== "on it" &&
    newer !== undefined &&
    amendments.some(
      (each) =>
        each.newer === newer &&
        (each.told === "on it" || told === "in passing" || (each.told === "declared" && !each.isOfAPart)),
    );
  const endings = sure.filter((link) => link.extent === "whole" && !isOverstated(link));
  const isPending = (link: Link): boolean => statusOfSpeaker(link) === "proposed" && isInForce(status);
  const namesItsEnd = links.some(({ told, extent }) => told === "on it" && extent === "whole");
  const isEnded = status === "superseded" || namesItsEnd;
  const ending =
    endings.find((link) => !isPending(link)) ?? (isEnded && !namesItsEnd ? sure.find(({ newer }) => newer) : undefined);
  if (ending) return { status: "superseded", supersededBy: placeOfChange(ending), amendedBy: [] };

  const proposal = endings[0]?.newer && `${nameOf(endings[0].newer, decision)} proposes to replace it`;
  const draft = drafted.find(({ extent, doubt }) => extent !== "unclear" && !doubt);
  const doubts = links.filter(({ doubt, extent }) => doubt && (extent !== "unclear" || amendments.length === 0));
  const named = uniqueBy(
    amendments.filter(({ newer }) => newer),
    ({ newer }) => newer,
  );
  return {
    status: isEnded ? "superseded" : status,
    amendedBy: (named.length > 0 ? named : amendments.slice(0, 1)).map(placeOfChange),
    note:
      [note, proposal, draft && draftNote(draft, decision), doubts[0]?.doubt].filter(Boolean).join("; ") || undefined,
  };
}

/** A part has its record's standing, unless something is said of the part. */
function standingOfPart(part: Decision, record: Decision, links: Links, isDraft: Register["isDraft"]): Standing {
  const inherited = standingFrom(
    record,
    links.to(record).filter(({ isOfAPart }) => !isOfAPart),
    isDraft,
  );
  if (isDead(inherited.status)) return inherited;
  const own = standingFrom(part, links.to(part), isDraft);
  if (own.supersededBy) return own;
  return {
    status: isInForce(own.status) ? inherited.status : own.status,
    amendedBy: uniqueBy([...inherited.amendedBy, ...own.amendedBy], (place) => place.decision ?? place),
    note: own.note ?? inherited.note,
  };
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

/** The part that depends on nothing but the files in view, and on which repo is the caller's. */
type Standings = Omit<Register, "datingOf">;

function standingsOver(trees: readonly RepoTree[], currentRepo: string | undefined): Standings {
  const isDraft = (document: Document): boolean => document.repoName !== currentRepo && isOffBranch(document);
  const catalogs = new Map(trees.map((tree) => [tree.name.toLowerCase(), catalogOf(tree)]));
  const links = new Links(catalogs);
  const standingOf = memo((decision: Decision) =>
    decision.parent
      ? standingOfPart(decision, decision.parent, links, isDraft)
      : standingFrom(decision, links.to(decision), isDraft),
  );
  const laterOf = memo((decision: Decision): Later[] => {
    const { supersededBy, amendedBy } = standingOf(decision);
    const known = [supersededBy, ...amendedBy].map((place) => place?.document);
    const catalog = catalogs.get(decision.document.repoName.toLowerCase());
    return (catalog ? laterThan(decision, catalog) : [])
      .filter(({ record }) => !known.includes(record.document) && record.written.status !== "rejected")
      .slice(0, MOST_LATER);
  });
  const holds: Register["holds"] = (decision) => isInForce(decision && standingOf(decision).status);
  const isBinding = (decision: Decision): boolean => holds(decision) && !isDraft(decision.document);
  return {
    standingOf,
    laterOf,
    holds,
    isOver: (decision) => isDead(decision && standingOf(decision).status),
    surelyHolds: (decision) =>
      decision.written.note === undefined &&
      isBinding(decision) &&
      !laterOf(decision).some(({ record, relation }) => relation === "movingAway" && isBinding(record)),
    currentSuccessorOf: chainEnds(standingOf),
    declarationsOf: (decision) => links.declarationsOf(decision),
    isDraft,
  };
}

/** A workspace is made for each call, but its trees stay the same objects while no file changes. */
interface View {
  readonly with: (tree: RepoTree) => View;
  readonly byCurrentRepo: Map<string | undefined, Standings>;
}

const emptyView = (): View => ({ with: memo(emptyView), byCurrentRepo: new Map() });
const NOTHING_IN_VIEW = emptyView();

export const registerOf = memo(({ repos, siblings, currentRepo, addedOn }: Workspace): Register => {
  // In one order, so that a standing does not depend on which repo was asked about.
  const trees = [...repos, ...siblings].sort((a, b) => compareText(a.name, b.name));
  const view = trees.reduce((narrower, tree) => narrower.with(tree), NOTHING_IN_VIEW);
  const standings = view.byCurrentRepo.get(currentRepo) ?? standingsOver(trees, currentRepo);
  view.byCurrentRepo.set(currentRepo, standings);
  const datingOf: Register["datingOf"] = ({ document, decision }) => {
    const written = decision?.date ?? document.date;
    const added = written === undefined ? addedOn?.(document.repoName, document.path) : undefined;
    return added === undefined ? { date: written } : { date: added, dated_by: "git" };
  };
  return { ...standings, datingOf };
});
