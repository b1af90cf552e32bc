import { memo } from "../../../base/memo";
import type { Catalog } from "../../catalog/catalog";
import type { Decision } from "../../decision";
import { decisionAt, recordOf } from "../../decisions";
import type { Place } from "../standing";
import type { Change, Remark } from "./change";
import { cuedBlocksOf, cuedPassagesOf, lookupIn } from "./first-look";
import type { Mention } from "./mentions";
import { comesAfter, hasId, isRestatement, isRevision, meantBy, namesakesIn, tokensOfId } from "./namesakes";
import { remarksIn } from "./remarks";
import { type Scope, scopesOf, type Source } from "./scopes";
import { verdictsBelow, verdictsOn } from "./verdicts";

/** A change, tied to the decision that it is about. */
export interface Finding {
  readonly isWhole: boolean;
  /** The successor, or else where the change is told. */
  readonly place: Place;
  readonly told: Place;
  /** Whether the text names the successor. */
  readonly isNamed: boolean;
  readonly isOnIt: boolean;
  /** It may be about another decision with the same id. */
  readonly isAmbiguous: boolean;
}

const placeOf = (decision: Decision): Place => ({ document: decision.document, line: decision.start, decision });

const changesOn = memo(({ document, passages: [first, ...others] }: Decision): (Change & Source)[] => {
  if (!first) return [];
  const cued = cuedBlocksOf(document.outline);
  const below = others.filter(({ index, section }) => cued.has(index) && section === first.section);
  return [
    ...verdictsOn(first).map((change) => ({ ...change, document, passage: first })),
    ...below.flatMap((passage) => verdictsBelow(passage).map((change) => ({ ...change, document, passage }))),
  ];
});

export function findingsIn(catalog: Catalog): (decision: Decision) => Finding[] {
  const { scopeOf, scopeMeant, outsideOf } = scopesOf(catalog);

  const lookupsFor = memo((scope: Scope) => [
    ...scope.map((document) => ({ document, find: cuedPassagesOf(document.outline) })),
    ...[...outsideOf(scope)].map(([document, blocks]) => ({ document, find: lookupIn(document.outline, blocks) })),
  ]);

  function namesakesMeant(mention: Mention, source: Source): Decision[] {
    const scope = scopeMeant(mention, source);
    return mention.id === undefined
      ? scope.flatMap((record) => recordOf(record) ?? [])
      : namesakesIn(scope, mention.id);
  }

  function findingOf({ isWhole, by, line }: Change, source: Source, dead: Decision, holder?: Decision): Finding {
    const isOther = (each: Decision): boolean => each !== dead && each !== dead.parent;
    const [named, rival] = by ? meantBy(by, source, namesakesMeant(by, source).filter(isOther), true) : [];
    const successor = (rival ? undefined : named) ?? (holder && isOther(holder) ? holder : undefined);
    const told = { document: source.document, line };
    return {
      isWhole,
      told,
      place: successor ? placeOf(successor) : told,
      isNamed: successor !== undefined && successor === named,
      isOnIt: false,
      isAmbiguous: false,
    };
  }

  function fromRemark(remark: Remark, source: Source, decision: Decision): Finding[] {
    const holder = decisionAt(source.document, source.passage);
    const status = (holder?.parent ?? holder)?.written.status;
    if (status === "rejected" || (status === "proposed" && holder?.form === "record" && remark.isWhole)) return [];
    // In "D8: … Supersedes the earlier D8", the id is used again, and all that follows speaks of the new one.
    const isNamesake = holder !== undefined && hasId(holder, decision.id ?? "");
    const reusesId = isNamesake && (remark.isActive || isRevision(holder));
    const namesakes = namesakesMeant(remark.target, source).filter(
      (each) => !isRevision(each) && (!reusesId || (each !== holder && !comesAfter(each, source))),
    );
    if (!namesakes.includes(decision)) return [];
    const meant = meantBy(remark.target, source, namesakes, false);
    if (!meant.some((each) => isRestatement(each, decision))) return [];
    const finding = findingOf(
      remark,
      source,
      decision,
      remark.isBySuccessor && isNamesake === reusesId ? holder : undefined,
    );
    return [{ ...finding, isAmbiguous: meant.length > 1 }];
  }

  function fromRemarks(decision: Decision, id: string): Finding[] {
    const tokens = tokensOfId(id, decision.form === "part");
    return lookupsFor(scopeOf(decision.document)).flatMap(({ document, find }) =>
      [...new Set(tokens.flatMap(find))].flatMap((passage) =>
        remarksIn(passage)
          .filter(({ target }) => hasId(decision, target.id ?? ""))
          .flatMap((remark) => fromRemark(remark, { document, passage }, decision)),
      ),
    );
  }

  function fromRestatements(decision: Decision, id: string): Finding[] {
    return namesakesIn(scopeOf(decision.document), id)
      .filter(
        (each) =>
          each !== decision && !isRevision(decision) && changesOn(each).length > 0 && isRestatement(each, decision),
      )
      .flatMap((each) => changesOn(each).map((change) => findingOf(change, change, decision)));
  }

  return (decision) => {
    const own = changesOn(decision).map((change) => ({ ...findingOf(change, change, decision), isOnIt: true }));
    const { id } = decision;
    return id === undefined ? own : [...own, ...fromRemarks(decision, id), ...fromRestatements(decision, id)];
  };
}
