import { groupBy } from "../base/collections";
import { clip } from "../base/strings";
import { passageAt, passageAtLine, tokensOf } from "../document/navigation";
import { cuedForChanges, declaredBy, declaredInText, remarksIn, type ToldChange, verdictsOn } from "../extract/changes";
import { type Decision, decisionAt, decisionsIn, isTurnedDown } from "../extract/decisions/decisions";
import { isText } from "../extract/openers";
import { isLogEntry } from "../extract/decisions/written";
import type { Document } from "../extract/document";
import type { Change } from "../language/changes";
import type { Mention } from "../language/mentions";
import { sentencesOf } from "../language/sentences";
import { type Catalogs, recordsMeantBy, type RecordsMeant, repoMeantBy } from "./across-repos";
import type { Catalog } from "./catalog/catalog";
import { directoryOf } from "./directory";
import {
  comesAfter,
  hasId,
  isRevision,
  localIdsOf,
  nameFinder,
  narrowedBy,
  partsNumbered,
  type Source,
} from "./local-ids";
import { isSameDecision, tellingWordsShared } from "./sameness";

/** Ties each change that a text tells of to the decisions that it is about. */

/** Where something is said, and the decision that stands there, if one does. */
export interface Place {
  readonly document: Document;
  readonly line: number;
  readonly decision?: Decision | undefined;
}

export const placeOf = (decision: Decision): Place => ({ document: decision.document, line: decision.start, decision });

/** A change to one decision. */
export interface Link {
  readonly extent: Change["extent"];
  readonly newer: Decision | undefined;
  readonly toldAt: Place;
  /** On the decision itself; in a declaration of its successor; or in passing. */
  readonly told: "on it" | "declared" | "in passing";
  /** Whether the text names the successor, and does not just stand in it. */
  readonly isNamed: boolean;
  /** On a record, this says that it is about one of its parts. */
  readonly isOfAPart?: boolean;
  /** Why it may be about another decision, or why its successor is unknown. */
  readonly doubt?: string | undefined;
}

/** What a decision declares of a record, with what that was found to mean. */
export interface Declaration extends RecordsMeant {
  readonly speaker: Decision;
  readonly change: ToldChange;
  /** The end of the change that is not the speaker. */
  readonly mention: Mention;
}

const NAMES_CHARS = 300;

export function nameOf({ form, start, document: { repoName, path } }: Decision, seenFrom: Decision): string {
  const repo = repoName === seenFrom.document.repoName ? "" : `${repoName}: `;
  return `${repo}${path}${form === "record" ? "" : `:${start}`}`;
}

const quoted = ({ owner, record }: Mention): string => `"${clip([owner?.name, record?.written].join(" ").trim())}"`;

const soleOf = ({ candidates, mayBeElsewhere }: RecordsMeant): Decision | undefined =>
  candidates.length === 1 && !mayBeElsewhere ? candidates[0] : undefined;

/** Of two with one number, the one that names the speaker in return is meant. */
function settled(declaration: Declaration, madeBy: ReadonlyMap<Decision, readonly Declaration[]>): Declaration {
  const { change, speaker, candidates } = declaration;
  const answers = (other: Declaration): boolean =>
    !other.change.older !== !change.older && other.candidates.includes(speaker);
  const answering = soleOf(declaration) ? [] : candidates.filter((each) => madeBy.get(each)?.some(answers));
  return answering.length === 1 ? { ...declaration, candidates: answering, mayBeElsewhere: false } : declaration;
}

function declarationsIn(catalogs: Catalogs): Declaration[] {
  const said = [...catalogs.values()].flatMap((catalog) => [
    ...directoryOf(catalog).all.flatMap((speaker) => declaredBy(speaker).map((change) => ({ speaker, change }))),
    ...catalog.documents.filter(({ kind }) => kind === "decision-log" || kind === "delta").flatMap(declaredInText),
  ]);
  const declarations = said
    .map(({ speaker, change }) => {
      const mention = (change.older ?? change.newer) as Mention;
      return { speaker, change, mention, ...recordsMeantBy(catalogs, mention, speaker.document) };
    })
    // A record that names itself speaks of its earlier draft.
    .filter(({ speaker, candidates }) => !candidates.includes(speaker));
  const madeBy = groupBy(declarations, ({ speaker }) => speaker);
  return declarations.map((declaration) => settled(declaration, madeBy));
}

/** "ADR-7 (queue removal)" is about one of the things that ADR-7 decides, if its words fit some of them and not all. */
function namesOneOfSeveral(record: Decision, { remark = "" }: Mention): boolean {
  const words = /^ \(([^()]+)\)/.exec(remark)?.[1] ?? "";
  const fits = (text: string): boolean => tellingWordsShared(text, words) > 0;
  const fitsSome = (things: readonly string[]): boolean => things.some(fits) && !things.every(fits);
  if (words === "" || record.form !== "record") return false;
  const halves = record.title.split(/[,;] | (?:and|&|\+) /);
  if (fits(record.title)) return fitsSome(halves);
  const parts = decisionsIn(record.document)
    .slice(1)
    .map(({ title }) => title);
  const items = record.choicePassages.filter(({ kind }) => kind === "item").map(({ text }) => text);
  return [parts, items, sentencesOf(record.choicePassages.filter(isText)[0]?.text ?? "").map(({ text }) => text)].some(
    fitsSome,
  );
}

/** The links that a declaration makes, each with the decision that it changes. */
function linksOf(declaration: Declaration): (readonly [Decision, Link])[] {
  const { speaker, change, mention, candidates } = declaration;
  const { extent } = change;
  const other = soleOf(declaration);
  const said = { extent, toldAt: { document: speaker.document, line: change.line }, isNamed: true };
  if (!change.older) {
    const names = clip(candidates.map((each) => nameOf(each, speaker)).join(" or "), NAMES_CHARS);
    const doubt = `it is ${extent === "whole" ? "replaced" : "amended"} by ${quoted(mention)}, ${names ? `which may be ${names}` : "which was not found"}`;
    return other || extent === "whole" || names
      ? [[speaker, { ...said, told: "on it", newer: other, doubt: other ? undefined : doubt }]]
      : [];
  }
  return candidates.flatMap((older) => {
    const doubt = other
      ? undefined
      : `${nameOf(speaker, older)} ${extent === "whole" ? "replaces" : "amends"} ${quoted(mention)}, which may be this or another record`;
    const link = { ...said, told: "declared", newer: speaker, doubt } as const;
    if (mention.part === undefined)
      return [[older, namesOneOfSeveral(older, mention) ? { ...link, extent: "part" } : link] as const];
    const parts = older.form === "record" ? partsNumbered(older.document, mention.part) : [];
    return [
      [older, { ...link, extent: "part", isOfAPart: true }] as const,
      ...parts.map((part) => [part, link] as const),
    ];
  });
}

/** By a repo's name, the passages of other repos' records that name it beside a verb of change. */
function sourcesAbroad(catalogs: Catalogs): Map<string, Source[]> {
  const reposIn = nameFinder([...catalogs.keys()].map((name) => [name, name] as const));
  const found = [...catalogs].flatMap(([own, { adrs }]) =>
    adrs.flatMap((document) =>
      [...cuedForChanges(document.outline)].flatMap((block) =>
        [...new Set(reposIn(tokensOf(document.outline, block)))]
          .filter((repo) => repo !== own)
          .map((repo) => ({ repo, document, passage: passageAt(document.outline, block) })),
      ),
    ),
  );
  return groupBy(found, ({ repo }) => repo);
}

/** All the links between the decisions in view. */
export class Links {
  private known: { madeBy: Map<Decision, Declaration[]>; to: Map<Decision, (readonly [Decision, Link])[]> } | undefined;

  private abroad: Map<string, Source[]> | undefined;

  constructor(private readonly catalogs: Catalogs) {}

  declarationsOf(decision: Decision): readonly Declaration[] {
    return this.declared.madeBy.get(decision) ?? [];
  }

  to(decision: Decision): Link[] {
    const { id, form } = decision;
    const isCitable = form === "record" || form === "part" || isLogEntry(decision, decision.document);
    const declared = (isCitable && this.declared.to.get(decision)?.map(([, link]) => link)) || [];
    if (form === "record" || form === "memory") return declared;
    const elsewhere = id === undefined ? [] : this.localIdsFor(decision.document).sourcesOn(decision, id);
    const abroad = id === undefined || form === "part" ? [] : this.sourcesAbroadOn(decision.document);
    return [
      ...declared,
      ...this.fromVerdicts(decision, decision, "on it"),
      ...elsewhere.flatMap((source) => [...this.fromRemarks(source, decision), ...this.fromNamesake(source, decision)]),
      ...abroad.flatMap((source) => this.fromRemarks(source, decision)),
    ];
  }

  private get declared(): NonNullable<Links["known"]> {
    if (this.known) return this.known;
    const declarations = declarationsIn(this.catalogs);
    const to = groupBy(declarations.flatMap(linksOf), ([older]) => older);
    return (this.known = { madeBy: groupBy(declarations, ({ speaker }) => speaker), to });
  }

  private sourcesAbroadOn({ repoName }: Document): readonly Source[] {
    return (this.abroad ??= sourcesAbroad(this.catalogs)).get(repoName.toLowerCase()) ?? [];
  }

  private localIdsFor({ repoName }: Document): ReturnType<typeof localIdsOf> {
    return localIdsOf(this.catalogs.get(repoName.toLowerCase()) as Catalog);
  }

  /** The decisions that bear a mention's name, before the words round it are weighed. */
  private named(mention: Mention, source: Source): readonly Decision[] {
    const repo = repoMeantBy(this.catalogs, mention, source.document);
    const singles = repo && (mention.id ?? mention.part) ? localIdsOf(repo).withId(mention, source) : [];
    const mayBeRecord = singles.length === 0 || mention.id === undefined;
    const record = mayBeRecord ? soleOf(recordsMeantBy(this.catalogs, mention, source.document)) : undefined;
    if (!record) return singles;
    return mention.part === undefined ? [record] : partsNumbered(record.document, mention.part);
  }

  private linkOf(change: ToldChange, source: Source, older: Decision, told: Link["told"], holder?: Decision): Link {
    const isOther = (each: Decision): boolean => each !== older && each !== older.parent;
    const [named, rival] = change.newer
      ? narrowedBy(change.newer, source, this.named(change.newer, source).filter(isOther), true)
      : [];
    const isNamed = named !== undefined && rival === undefined;
    const newer = isNamed ? named : holder && isOther(holder) ? holder : undefined;
    return { extent: change.extent, newer, toldAt: { document: source.document, line: change.line }, told, isNamed };
  }

  private fromVerdicts(marked: Decision, older: Decision, told: Link["told"]): Link[] {
    const { document } = marked;
    // The word REVISED on a revision speaks of the decision before it.
    const verdicts = verdictsOn(marked).filter((change) => change.newer ?? !(change.older && isRevision(marked)));
    return verdicts.map((change) =>
      this.linkOf(change, { document, passage: passageAtLine(document.outline, change.line) }, older, told),
    );
  }

  private fromRemarks(source: Source, decision: Decision): Link[] {
    const remarks = remarksIn(source.passage).filter(({ older }) => hasId(decision, older?.part ?? older?.id));
    const holder = remarks.length > 0 ? decisionAt(source.document, source.passage) : undefined;
    if (isTurnedDown(holder)) return [];
    return remarks.flatMap((remark) => {
      const mention = remark.older as Mention;
      if (remark.extent === "unclear" && (holder === decision || comesAfter(decision, source))) return [];
      // In "D8: … Supersedes the earlier D8", the id is used again, and all that follows speaks of the new one.
      const isNamesake = holder !== undefined && hasId(holder, decision.id);
      const reusesId = isNamesake && (remark.active !== undefined || isRevision(holder));
      const named = this.named(mention, source).filter(
        (each) => !isRevision(each) && (!reusesId || (each !== holder && !comesAfter(each, source))),
      );
      const meant = named.includes(decision) ? narrowedBy(mention, source, named, false) : [];
      if (!meant.some((each) => isSameDecision(each, decision))) return [];
      const link = this.linkOf(
        remark,
        source,
        decision,
        "in passing",
        remark.isBySuccessor && isNamesake === reusesId ? holder : undefined,
      );
      const [at, verb] = [`${source.document.path}:${remark.line}`, remark.extent === "whole" ? "reversed" : "amended"];
      if (remark.extent === "unclear")
        return meant.length > 1 ? [] : { ...link, doubt: `${at} may tell of a change to it` };
      return meant.length > 1
        ? { ...link, doubt: `${at} says that ${decision.id} was ${verb}, but several decisions have that id` }
        : link;
    });
  }

  /** A verdict on a decision is also one on its retellings. */
  private fromNamesake({ document, passage }: Source, decision: Decision): Link[] {
    const { scopeOf } = this.localIdsFor(document);
    const other = scopeOf(document) === scopeOf(decision.document) ? decisionAt(document, passage) : undefined;
    if (!other || other === decision || other.passages[0] !== passage || !hasId(other, decision.id)) return [];
    const isRetold = verdictsOn(other).length > 0 && !isRevision(decision) && isSameDecision(other, decision);
    return isRetold ? this.fromVerdicts(other, decision, "in passing") : [];
  }
}
