import { groupBy } from "../../base/collections";
import { folderOf, resolvePath, stemOf } from "../../layout/paths";
import type { Claim } from "../records/claims";
import { claimsOfRecord } from "../records/record-claims";
import { numberInName, type Reference } from "../records/references";
import type { Document } from "./document";

export type AdrFinder = (reference: Pick<Reference, "file" | "id">, from: string) => Document | undefined;

/** Numbers and names repeat across a repo's folders, so the file that is linked wins, then one beside the citing file. */
export function adrFinder(adrs: readonly Document[]): AdrFinder {
  const byPath = groupBy(adrs, ({ path }) => path);
  const byStem = groupBy(adrs, ({ path }) => stemOf(path).toLowerCase());
  const byNumber = groupBy(adrs, ({ path }) => numberInName(stemOf(path)));
  return ({ file = "", id }, from) => {
    const number = id?.number;
    const named = byStem.get(stemOf(file).toLowerCase());
    // The number in a link to another site is that of another repo's record.
    const numbered = number === undefined || file.includes("://") ? undefined : byNumber.get(number);
    const candidates = byPath.get(resolvePath(folderOf(from), file) ?? "") ?? named ?? numbered ?? [];
    const beside = candidates.filter(({ path }) => folderOf(path) === folderOf(from));
    return beside.find(({ path }) => path !== from) ?? beside[0] ?? candidates[0];
  };
}

interface Link {
  readonly older: Document;
  readonly newer: Document;
  readonly claim: Claim;
}

function linksAmong(adrs: readonly Document[]): Link[] {
  const find = adrFinder(adrs);
  return adrs.flatMap((adr) =>
    claimsOfRecord(adr.outline).flatMap((claim) => {
      const other = find(claim.target, adr.path);
      if (!other || other === adr) return [];
      return claim.direction === "replaces" ? { older: other, newer: adr, claim } : { older: adr, newer: other, claim };
    }),
  );
}

type Standing = Pick<Document, "status" | "supersededBy" | "amendedBy" | "proposedSuccessor">;

function standingOf(adr: Document, links: readonly Link[]): Standing {
  const own = links.filter(({ claim }) => claim.direction === "replaced-by");
  const theirs = links.filter(({ claim, newer }) => claim.direction === "replaces" && newer.status !== "rejected");
  // The older file knows best how much of it is left, and a mere proposal does not end an accepted decision.
  const replacedInPartBy = new Set(own.filter(({ claim }) => !claim.whole).map(({ newer }) => newer));
  const isPending = ({ newer }: Link): boolean => newer.status === "proposed" && adr.status === "accepted";
  const replacing = theirs.filter(({ claim, newer }) => claim.whole && !replacedInPartBy.has(newer));
  const successor =
    own.find(({ claim }) => claim.whole) ??
    replacing.find((link) => !isPending(link)) ??
    (adr.status === "superseded" ? [...own, ...theirs][0] : undefined);
  if (successor) return { status: "superseded", supersededBy: successor.newer };
  const amending = new Set([...own, ...theirs].filter(({ claim }) => !claim.whole).map(({ newer }) => newer));
  return { status: adr.status, amendedBy: [...amending], proposedSuccessor: replacing[0]?.newer };
}

/** Completes the ADRs of one repo, which are still being built, with what they say of each other. */
export function linkSupersession(adrs: readonly Document[]): void {
  const links = groupBy(linksAmong(adrs), ({ older }) => older);
  const standings = [...links].map(([adr, own]) => [adr, standingOf(adr, own)] as const);
  for (const [adr, standing] of standings) Object.assign(adr, standing);
}

/** The ADR and its successors, in order, each once even when they loop. */
export function chainFrom(adr: Document): Document[] {
  const chain = new Set([adr]);
  for (const { supersededBy } of chain) if (supersededBy) chain.add(supersededBy);
  return [...chain];
}

/** The end of a superseded ADR's chain. A loop has none. */
export function currentSuccessorOf(adr: Document): Document | undefined {
  const last = adr.supersededBy && chainFrom(adr).at(-1);
  return last?.supersededBy ? undefined : last;
}
