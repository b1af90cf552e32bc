import { groupBy } from "../../base/collections";
import type { Decision } from "../../extract/decisions/decisions";
import { type Catalogs, type Resolution, resolveTarget } from "../across-repos";
import { directoryOf } from "../directory";
import type { Claim } from "./claims";

/** A claim, with what it was found to mean. */
export interface Link extends Resolution {
  readonly claimant: Decision;
  readonly claim: Claim;
  /** The one that it is about, where that is certain. */
  readonly other: Decision | undefined;
}

export interface RecordLinks {
  readonly madeBy: (decision: Decision) => readonly Link[];
  /** Also those that only may be about it. */
  readonly about: (decision: Decision) => readonly Link[];
}

/** A link into a record means a section of it, unless it leads to the top. */
const TO_THE_TOP = /^(?:$|adr|rfc|\d|top$|readme$|status$)/i;

function linkOf(claimant: Decision, claim: Claim, resolution: Resolution): Link[] {
  const { candidates, mayBeElsewhere } = resolution;
  // It speaks of its own earlier draft.
  if (candidates.includes(claimant)) return [];
  const other = candidates.length === 1 && !mayBeElsewhere ? candidates[0] : undefined;
  const isOfASection =
    claim.direction === "replaces" && candidates[0]?.form === "record" && !TO_THE_TOP.test(claim.target.fragment ?? "");
  return [{ ...resolution, claimant, claim: isOfASection ? { ...claim, whole: false } : claim, other }];
}

/** Of two with one number, the one that names the claimant in return is meant. */
function settled(link: Link, madeBy: ReadonlyMap<Decision, readonly Link[]>): Link {
  if (link.other) return link;
  const answers = ({ claim, candidates }: Link): boolean =>
    claim.direction !== link.claim.direction && candidates.includes(link.claimant);
  const [other, another] = link.candidates.filter((each) => madeBy.get(each)?.some(answers));
  return other && !another ? { ...link, candidates: [other], other } : link;
}

/** What the records and log entries in view say of each other. */
export function recordLinksOf(catalogs: Catalogs): RecordLinks {
  const written = [...catalogs.values()].flatMap((catalog) =>
    directoryOf(catalog).all.flatMap((claimant) =>
      claimant.links.flatMap((claim) =>
        linkOf(claimant, claim, resolveTarget(catalogs, catalog, claim.target, claimant.document)),
      ),
    ),
  );
  const unsettled = groupBy(written, ({ claimant }) => claimant);
  const links = written.map((link) => settled(link, unsettled));
  const madeBy = groupBy(links, ({ claimant }) => claimant);
  const about = groupBy(
    links.flatMap((link) => link.candidates.map((candidate) => ({ candidate, link }))),
    ({ candidate }) => candidate,
  );
  return {
    madeBy: (decision) => madeBy.get(decision) ?? [],
    about: (decision) => about.get(decision)?.map(({ link }) => link) ?? [],
  };
}
