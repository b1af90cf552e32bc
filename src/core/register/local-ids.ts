import { groupBy, uniqueBy } from "../base/collections";
import { LIMITS } from "../base/limits";
import { memo } from "../base/memo";
import { byPhase, isRecordFile } from "../document/layout/placement";
import { passageAt, tokensOf, trailOf } from "../document/navigation";
import type { Outline, Passage, Section } from "../document/outline";
import { nextPassing, sieveFor, tokensIn } from "../document/text/tokens";
import { cuedForChanges } from "../extract/changes";
import { type Decision, decisionAt, decisionsIn } from "../extract/decisions/decisions";
import { type Document, phaseOf } from "../extract/document";
import { isSummary } from "../extract/headings";
import { idKeyOf, numberKeyOf, partKeyOf, recordIdOf } from "../language/ids";
import { type Mention, mentionsIn } from "../language/mentions";
import { nextVerbOfChange } from "../language/verbs";
import type { Catalog } from "./catalog/catalog";
import { featuresOfAdr } from "./catalog/features";
import { isSameDecision, tellingWordsShared } from "./sameness";

/** Finds the single decisions that an id such as D1 means. It is local to a feature, a log or a record. */

/** The documents that share one numbering. */
type Scope = readonly Document[];

/** A passage, and the document that it is in. */
export interface Source {
  readonly document: Document;
  readonly passage: Passage;
}

const HEADER_TOKENS = 400;
/** An id comes this early in its decision, even after a heading's wave and tag. */
const OPENING_TOKENS = 8;
/** From a verb to the last id of a list, remarks in brackets included. */
const REACH = 24;
const FEWEST_QUOTED = 4;

const partsByKey = memo((record: Document) => groupBy(decisionsIn(record).slice(1), ({ id = "" }) => partKeyOf(id)));

export const partsNumbered = (record: Document, id: string): Decision[] =>
  partsByKey(record)
    .get(partKeyOf(id))
    ?.slice(0, LIMITS.decisionsWithAnId + 1) ?? [];

export const hasId = ({ id, form }: Decision, wanted: string | undefined): boolean => {
  const keyOf = form === "part" ? partKeyOf : idKeyOf;
  return id !== undefined && wanted !== undefined && keyOf(id) === keyOf(wanted);
};

/** "D8 (REVISED)" takes the place of an earlier D8, so a plain "D8 is superseded" does not mean it. */
export const isRevision = memo(({ id, passages: [first] }: Decision): boolean => {
  const { text = "" } = first?.opening(80) ?? {};
  return mentionsIn(text).some(
    (each) => each.id === id && (each.isRevision || /^\]? ?[—–:-]? REVISED ?[→:—–]/.test(text.slice(each.end))),
  );
});

function endsAt(tokens: Int32Array, last: number, spelling: readonly number[]): boolean {
  for (let back = 0; back < spelling.length; back++) if (tokens[last - back] !== spelling.at(-1 - back)) return false;
  return true;
}

/** Finds the passages in which some tokens stand in a row. */
type IdIndex = (spelling: readonly number[]) => Passage[];

/** Over the openings of some blocks, and with `isNearVerbs` also over the words round their verbs of change. */
function indexOver(outline: Outline, blocks: Iterable<number>, isNearVerbs: boolean): IdIndex {
  const { tokens, passageEnds } = outline.index;
  /** For each token, pairs of a block and a position. */
  const places = new Map<number, number[]>();
  for (const block of blocks) {
    const [start, end] = [passageEnds[block - 1] ?? 0, passageEnds[block] as number];
    let next = start;
    const addUpTo = (stop: number): void => {
      for (; next < stop && next < end; next++)
        if (places.get(tokens[next] as number)?.push(block, next) === undefined)
          places.set(tokens[next] as number, [block, next]);
    };
    addUpTo(start + OPENING_TOKENS);
    for (let at = start; isNearVerbs && (at = nextVerbOfChange(tokens, at, end)) < end; at++) {
      next = Math.max(next, at - REACH);
      addUpTo(at + REACH);
    }
  }
  return (spelling) => {
    const pairs = places.get(spelling.at(-1) ?? 0) ?? [];
    const passages: Passage[] = [];
    for (let pair = 0; pair < pairs.length && pair < 2 * LIMITS.mentionsOfAnId; pair += 2) {
      if (endsAt(tokens, pairs[pair + 1] as number, spelling)) passages.push(passageAt(outline, pairs[pair] as number));
    }
    return passages;
  };
}

const nearVerbsOf = memo((outline: Outline) => indexOver(outline, cuedForChanges(outline), true));
const openingsOf = memo((outline: Outline) => indexOver(outline, outline.index.passageEnds.keys(), false));

function findWithId(scope: Scope, id: string): Decision[] {
  const found = scope.flatMap((document) =>
    isRecordFile(document)
      ? partsNumbered(document, id)
      : openingsOf(document.outline)(tokensIn(id)).flatMap((passage) => decisionAt(document, passage) ?? []),
  );
  const all = [...new Set(found)].filter((decision) => hasId(decision, id));
  return all.length > LIMITS.decisionsWithAnId ? [] : all.sort((a, b) => byPhase(a.phase, b.phase));
}

const knownWithId = memo<Scope, Map<string, Decision[]>>(() => new Map());

/** None where so many have the id that it tells nothing. */
function withIdIn(scope: Scope, id: string): Decision[] {
  const known = knownWithId(scope);
  return known.get(id) ?? (known.set(id, findWithId(scope, id)).get(id) as Decision[]);
}

/** Finds which of many names some tokens spell. */
export function nameFinder<Named>(names: Iterable<readonly [string, Named]>): (tokens: Int32Array) => Named[] {
  // Of two that end together, the longer comes last.
  const spelled = [...names]
    .map(([name, named]) => ({ tokens: tokensIn(name), named }))
    .sort((a, b) => a.tokens.length - b.tokens.length);
  // By the last token, since every record's name begins with the same.
  const byLast = groupBy(spelled, ({ tokens }) => tokens.at(-1));
  const sieve = sieveFor(byLast.keys());
  return (tokens) => {
    const found: Named[] = [];
    for (let at = 0; (at = nextPassing(tokens, sieve, at, tokens.length)) < tokens.length; at++)
      for (const name of byLast.get(tokens[at]) ?? []) if (endsAt(tokens, at, name.tokens)) found.push(name.named);
    return found;
  };
}

/** The scopes of one repo. */
class LocalIds {
  private readonly byFeature: ReadonlyMap<string, Scope>;
  private readonly featuresIn: (tokens: Int32Array) => Scope[];
  private knownOutside: Map<Scope, Map<Document, number[]>> | undefined;

  constructor(private readonly catalog: Catalog) {
    this.byFeature = new Map(catalog.features.map(({ id, documents }) => [id.toLowerCase(), documents]));
    this.featuresIn = nameFinder(this.byFeature);
  }

  /** A feature's history, or else the document alone. */
  readonly scopeOf = memo(
    (document: Document): Scope =>
      (isRecordFile(document) ? undefined : this.featureNamed(document.featureId)) ?? [document],
  );

  /** Every decision with a mention's id, in the scope that it speaks of. */
  withId({ part, id = part ?? "", record, owner, wave }: Mention, { document, passage }: Source): Decision[] {
    const steps = record?.file?.split("/") ?? [];
    const named = [owner?.name, ...steps].map((name) => this.featureNamed(name)).findLast(Boolean);
    const isForeign = document.repoName !== this.catalog.tree.name;
    if (named || owner?.isSure || isForeign || part !== undefined) return named ? withIdIn(named, id) : [];
    const around = this.featureAround(document, passage.index);
    // A record that numbers its parts 1, 2, 3 says "decision 2" of its own, and "D2" of its feature's.
    const isOwn = isRecordFile(document)
      ? !wave && (/^decision/i.test(id) || partsNumbered(document, id).some((part) => part.id === id))
      : !around;
    const scope = isOwn ? this.scopeOf(document) : around;
    return scope ? withIdIn(scope, id) : [];
  }

  /** The passages, anywhere in the repo, that have a decision's id near a verb of change or at their opening. */
  sourcesOn({ document, form }: Decision, id: string): Source[] {
    const [scope, key] = [this.scopeOf(document), partKeyOf(id)];
    const spellings =
      form === "part" && /^\d/.test(key) ? [`decision ${key}`, `D${key}`, `D-${key}`, `section ${key}`] : [id];
    const sources = this.indexesFor(scope).flatMap(({ document, find }) =>
      spellings.flatMap((spelling) => find(tokensIn(spelling))).map((passage) => ({ document, passage })),
    );
    const isTooCommon = sources.length > LIMITS.decisionsWithAnId && withIdIn(scope, id).length === 0;
    return isTooCommon ? [] : uniqueBy(sources, ({ passage }) => passage);
  }

  private readonly indexesFor = memo((scope: Scope) => [
    ...scope.map((document) => ({ document, find: nearVerbsOf(document.outline) })),
    ...[...((this.knownOutside ??= this.findOutside()).get(scope) ?? [])].map(([document, blocks]) => ({
      document,
      find: indexOver(document.outline, blocks, true),
    })),
  ]);

  private featureNamed(id: string | undefined): Scope | undefined {
    return this.byFeature.get(id?.toLowerCase() ?? "");
  }

  private readonly featureOfSection = memo(
    ({ outline, passages: [heading], level, parent }: Section): Scope | undefined => {
      const named = heading && level > 0 ? this.featuresIn(tokensOf(outline, heading.index)).at(-1) : undefined;
      return named ?? (parent && this.featureOfSection(parent));
    },
  );

  /** A record belongs to the feature that it names, and a section of a shared document to the one in its heading. */
  private featureAround(document: Document, block: number): Scope | undefined {
    if (isRecordFile(document))
      return featuresOfAdr(document)
        .map((id) => this.featureNamed(id))
        .find(Boolean);
    const isShared = document.kind === "architecture" && document.featureId === undefined;
    return isShared ? this.featureOfSection(passageAt(document.outline, block).section) : undefined;
  }

  /** For each scope, the blocks of other documents that may speak of a change to its decisions. */
  private findOutside(): Map<Scope, Map<Document, number[]>> {
    const records = this.catalog.adrs.flatMap((adr) => {
      const id = recordIdOf(adr.placement.recordId ?? "");
      return id ? [[`ADR ${numberKeyOf(id)}`, this.scopeOf(adr)] as const] : [];
    });
    const scopesIn = nameFinder([...this.byFeature, ...records]);
    const outside = new Map<Scope, Map<Document, number[]>>();
    for (const document of this.catalog.documents) {
      // To read every record's fields would take long, and the tokens at its top show which features it may name.
      const [top, cued] = [document.outline.index.tokens.subarray(0, HEADER_TOKENS), cuedForChanges(document.outline)];
      if (cued.size === 0) continue;
      const owners = isRecordFile(document)
        ? [this.featureNamed(document.featureId), ...this.featuresIn(top)]
        : undefined;
      for (const block of cued) {
        for (const scope of [
          ...scopesIn(tokensOf(document.outline, block)),
          ...(owners ?? [this.featureAround(document, block)]),
        ]) {
          if (!scope || scope === this.scopeOf(document)) continue;
          const known = outside.get(scope) ?? new Map<Document, number[]>();
          const blocks = known.get(document) ?? [];
          if (blocks.at(-1) !== block) blocks.push(block);
          outside.set(scope, known.set(document, blocks));
        }
      }
    }
    return outside;
  }
}

export const localIdsOf = memo((catalog: Catalog) => new LocalIds(catalog));

export const comesAfter = (decision: Decision, { document, passage }: Source): boolean =>
  decision.document === document
    ? decision.start > passage.start
    : byPhase(decision.phase, phaseOf(document, passage.section)) > 0;

/** The one that a passage quotes, if it shares far more words with it than with any other. */
function quotedIn({ text }: Passage, decisions: readonly Decision[]): Decision[] {
  const [best, next] = decisions
    .map((decision) => ({ decision, shared: tellingWordsShared(`${decision.title} ${decision.statement}`, text) }))
    .sort((a, b) => b.shared - a.shared);
  return best && best.shared >= Math.max(FEWEST_QUOTED, 2 * (next?.shared ?? 0)) ? [best.decision] : [];
}

/** An evolution document and a summary retell the decisions of the waves, in their own words. */
const isInARetelling = ({ phase, passages: [first] }: Decision): boolean =>
  phase === "evolution" || (first !== undefined && trailOf(first.section).some(isSummary));

const originalsOf = (decisions: readonly Decision[]): Decision[] =>
  decisions.filter((each, index) => !decisions.slice(0, index).some((earlier) => isSameDecision(earlier, each)));

/** Of the decisions with a mention's id, those that it may mean. More than one is left where it is ambiguous. */
export function narrowedBy(
  { wave }: Mention,
  source: Source,
  withId: readonly Decision[],
  isSuccessor: boolean,
): Decision[] {
  const { document, passage } = source;
  const narrowings: ((decisions: Decision[]) => Decision[])[] = [
    (all) => all.filter((each) => each.document === document && each.passages[0]?.section === passage.section),
    (all) => all.filter((each) => isSuccessor || !comesAfter(each, source)),
    (all) => all.filter((each) => !isInARetelling(each)),
    (all) => quotedIn(passage, all),
  ];
  let meant = withId.filter(({ phase }) => !wave || phase === wave || phase === "feature");
  for (const narrow of narrowings) {
    const left = originalsOf(meant).length > 1 ? narrow(meant) : [];
    if (left.length > 0) meant = left;
  }
  return originalsOf(meant);
}
