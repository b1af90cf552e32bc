import { clip } from "../../base/strings";
import type { Decision } from "../../extract/decisions/decisions";
import { isDead, isInForce } from "../../language/statuses";
import { type Place, placeOf, type Standing } from "../standing";
import type { Link, RecordLinks } from "./record-links";

/** Whether a record, an entry of a log or a part of a record holds, from the links between them. */

const NAMES_CHARS = 300;

const placesOf = (decisions: readonly Decision[]): Place[] => [...new Set(decisions)].map(placeOf);

/** The newer of a link's two ends. */
const newerIn = ({ claim, claimant, other }: Link): Decision[] =>
  claim.direction === "replaces" ? [claimant] : other ? [other] : [];

function nameOf({ form, start, document: { repoName, path } }: Decision, seenFrom: Decision): string {
  const repo = repoName === seenFrom.document.repoName ? "" : `${repoName}: `;
  return `${repo}${path}${form === "record" ? "" : `:${start}`}`;
}

function doubtAbout(decision: Decision, { claim, claimant, candidates }: Link): string {
  const { repoBefore, written } = claim.target;
  const named = clip([repoBefore?.name, written].join(" ").trim());
  if (claimant !== decision) {
    const verb = claim.whole ? "replaces" : "amends";
    return `${nameOf(claimant, decision)} ${verb} "${named}", which may be this or another record`;
  }
  const names = clip(candidates.map((each) => nameOf(each, decision)).join(" or "), NAMES_CHARS);
  return `it is ${claim.whole ? "replaced" : "amended"} by "${named}", ${names ? `which may be ${names}` : "which was not found"}`;
}

/** What newer decisions say of it. One that was turned down changes nothing. */
const saidOf = (decision: Decision, links: RecordLinks): Link[] =>
  links
    .about(decision)
    .filter(({ claim, claimant }) => claim.direction === "replaces" && claimant.written.status !== "rejected");

/** A mere proposal does not end a decision in force. */
const isPending = ({ claimant }: Link, decision: Decision): boolean =>
  claimant.written.status === "proposed" && isInForce(decision.written.status);

/** `concerns` leaves out the links that are about another of its parts. */
export function standingOfRecord(
  decision: Decision,
  links: RecordLinks,
  concerns: (link: Link) => boolean = () => true,
): Standing {
  const { status = decision.form === "record" ? "unknown" : undefined, note } = decision.written;
  const own = links.madeBy(decision).filter(({ claim }) => claim.direction === "replaced-by");
  const said = saidOf(decision, links).filter(concerns);
  const theirs = said.filter(({ other }) => other);
  const isWhole = ({ claim }: Link): boolean => claim.whole;

  // The older file knows best how much of it is left.
  const replacedInPartBy = new Set(own.filter((link) => !isWhole(link)).flatMap(newerIn));
  const replacing = theirs.filter((link) => isWhole(link) && !replacedInPartBy.has(link.claimant));
  const isEnded = status === "superseded" || own.some(isWhole);
  const [successor] = [
    ...own.filter(isWhole),
    ...replacing.filter((link) => !isPending(link, decision)),
    ...(status === "superseded" && !own.some(isWhole) ? [...own, ...theirs] : []),
  ].flatMap(newerIn);
  if (successor) return { status: "superseded", supersededBy: placeOf(successor), amendedBy: [] };

  const unsure = [...own, ...said].find((link) => !link.other && (isWhole(link) || link.candidates.length > 0));
  const proposal = replacing[0] && `${nameOf(replacing[0].claimant, decision)} proposes to replace it`;
  return {
    status: isEnded ? "superseded" : status,
    amendedBy: placesOf([...own, ...theirs].filter((link) => !isWhole(link)).flatMap(newerIn)),
    note: [note, proposal, unsure && doubtAbout(decision, unsure)].filter(Boolean).join("; ") || undefined,
  };
}

const numberOf = (id: string): string => id.replace(/^\D+0*/, "");

/** A part has its record's standing, unless something is said of the part. */
export function standingOfPart(part: Decision, record: Decision, links: RecordLinks): Standing {
  const isOfThisPart = ({ claim }: Link): boolean =>
    claim.part !== undefined && numberOf(claim.part) === numberOf(part.id ?? "");
  const inherited = standingOfRecord(record, links, (link) => link.claim.part === undefined || isOfThisPart(link));
  if (isDead(inherited.status)) return inherited;
  const ending = saidOf(record, links).find((link) => link.other && isOfThisPart(link) && !isPending(link, record));
  if (ending) return { status: "superseded", supersededBy: placeOf(ending.claimant), amendedBy: [] };
  return isInForce(part.written.status) ? inherited : { ...inherited, status: part.written.status };
}
