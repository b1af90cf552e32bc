import { uniqueBy } from "../../base/collections";
import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import { type Decision, decisionAt, recordOf } from "../../extract/decisions/decisions";
import type { Catalog } from "../catalog/catalog";
import type { Place } from "../standing";
import type { Change, Remark } from "./change";
import { cuedBlocksOf, nearVerbsIn, nearVerbsOf, type Sighting } from "./first-look";
import type { Mention } from "./mentions";
import { comesAfter, hasId, isRestatement, isRevision, meantBy, namesakesIn, spellingsOf } from "./namesakes";
import { remarksIn } from "./remarks";
import { Scopes } from "./scopes";
import type { Scope, Source } from "./source";
import { verdictsBelow, verdictsOn } from "./verdicts";

/** A change, tied to the decision that it is about. */
export interface Finding {
  readonly isWhole: boolean;
  readonly toldAt: Place;
  readonly successor: Decision | undefined;
  /** Whether the text names the successor, and does not just stand in it. */
  readonly isNamed: boolean;
  readonly isOnIt?: boolean;
  /** It may be about another decision with the same id. */
  readonly isAmbiguous?: boolean;
}

const changesOn = memo(({ document, passages: [first, ...others] }: Decision): (Change & Source)[] => {
  if (!first) return [];
  const cued = cuedBlocksOf(document.outline);
  const isMarked = cued.has(first.index) || first.marks.some(({ kind }) => kind === "struck");
  const below = others.filter(({ index, section }) => cued.has(index) && section === first.section);
  const changes = [
    ...(isMarked ? verdictsOn(first) : []).map((change) => ({ ...change, document, passage: first })),
    ...below.flatMap((passage) => verdictsBelow(passage).map((change) => ({ ...change, document, passage }))),
  ];
  return uniqueBy(changes, ({ isWhole, by }) => [isWhole, by?.id, by?.record].join());
});

/** A record that was turned down, or is only proposed, ends nothing. */
function hasNoSay(holder: Decision | undefined, { isWhole }: Remark): boolean {
  const whole = holder?.parent ?? holder;
  return whole?.written.status === "rejected" || (isWhole && whole?.written.status === "proposed");
}

export function findingsIn(catalog: Catalog): (decision: Decision) => Finding[] {
  const scopes = new Scopes(catalog);

  const lookupsFor = memo((scope: Scope) => [
    ...scope.map((document) => ({ document, find: nearVerbsOf(document.outline) })),
    ...[...scopes.outside(scope)].map(([document, blocks]) => ({
      document,
      find: nearVerbsIn(document.outline, blocks),
    })),
  ]);

  function namesakesOf(mention: Mention, source: Source): Decision[] {
    const scope = scopes.meantBy(mention, source);
    return mention.id === undefined ? scope.flatMap((adr) => recordOf(adr) ?? []) : namesakesIn(scope, mention.id);
  }

  function findingOf({ isWhole, by, line }: Change, source: Source, changed: Decision, holder?: Decision): Finding {
    const isOther = (each: Decision): boolean => each !== changed && each !== changed.parent;
    const [named, rival] = by ? meantBy(by, source, namesakesOf(by, source).filter(isOther), true) : [];
    const isNamed = named !== undefined && rival === undefined;
    const successor = isNamed ? named : holder && isOther(holder) ? holder : undefined;
    return { isWhole, toldAt: { document: source.document, line }, successor, isNamed };
  }

  function fromRemark(remark: Remark, source: Source, decision: Decision): Finding[] {
    const holder = decisionAt(source.document, source.passage);
    if (hasNoSay(holder, remark)) return [];
    // In "D8: … Supersedes the earlier D8", the id is used again, and all that follows speaks of the new one.
    const isNamesake = holder !== undefined && hasId(holder, decision.id);
    const reusesId = isNamesake && (remark.isActive || isRevision(holder));
    const namesakes = namesakesOf(remark.target, source).filter(
      (each) => !isRevision(each) && (!reusesId || (each !== holder && !comesAfter(each, source))),
    );
    const meant = namesakes.includes(decision) ? meantBy(remark.target, source, namesakes, false) : [];
    if (!meant.some((each) => isRestatement(each, decision))) return [];
    const isSuccessor = remark.isBySuccessor && isNamesake === reusesId;
    return [
      { ...findingOf(remark, source, decision, isSuccessor ? holder : undefined), isAmbiguous: meant.length > 1 },
    ];
  }

  /** A verdict on a decision is also one on its restatements. */
  function fromRestatement({ document, passage }: Source, decision: Decision): Finding[] {
    const other = scopes.of(document) === scopes.of(decision.document) ? decisionAt(document, passage) : undefined;
    if (!other || other === decision || !hasId(other, decision.id) || changesOn(other).length === 0) return [];
    const isSame = !isRevision(decision) && isRestatement(other, decision);
    return isSame ? changesOn(other).map((change) => findingOf(change, change, decision)) : [];
  }

  function sightingsOf(decision: Decision, id: string): (Source & Sighting)[] {
    const spellings = spellingsOf(id, decision.form === "part");
    const sightings = lookupsFor(scopes.of(decision.document)).flatMap(({ document, find }) =>
      spellings.flatMap(find).map((sighting) => ({ ...sighting, document })),
    );
    const isTooCommon =
      sightings.length > LIMITS.decisionsWithAnId && namesakesIn(scopes.of(decision.document), id).length === 0;
    return isTooCommon ? [] : uniqueBy(sightings, ({ passage }) => passage);
  }

  return (decision) => {
    const own = changesOn(decision).map((change) => ({ ...findingOf(change, change, decision), isOnIt: true }));
    const elsewhere = (decision.id === undefined ? [] : sightingsOf(decision, decision.id)).flatMap((source) => [
      ...remarksIn(source.passage)
        .filter(({ target }) => hasId(decision, target.id))
        .flatMap((remark) => fromRemark(remark, source, decision)),
      ...(source.isAtOpening ? fromRestatement(source, decision) : []),
    ]);
    return [...own, ...elsewhere];
  };
}
