import { groupBy } from "../../../base/collections";
import { memo } from "../../../base/memo";
import { trailOf } from "../../../formats/navigation";
import type { Passage } from "../../../formats/outline";
import { stemOf } from "../../../layout/paths";
import type { Catalog } from "../../catalog/catalog";
import type { Document } from "../../catalog/document";
import { decisionsIn } from "../../decisions";
import { adrFactsOf } from "../../records/facts";
import { numberInName } from "../../records/references";
import { cuedBlocksOf, nameFinder, tokensOfBlock } from "./first-look";
import type { Mention } from "./mentions";

/** The documents that share one numbering: a feature's, or a single record or log. */
export type Scope = readonly Document[];

/** A passage, and the document that it is in. */
export interface Source {
  readonly document: Document;
  readonly passage: Passage;
}

export interface Scopes {
  readonly scopeOf: (document: Document) => Scope;
  readonly scopeMeant: (mention: Mention, source: Source) => Scope;
  /** The blocks of other documents that may speak of a change to a scope's decisions. */
  readonly outsideOf: (scope: Scope) => ReadonlyMap<Document, readonly number[]>;
}

const numberOf = ({ path }: Document): number | undefined => numberInName(stemOf(path));

export function scopesOf({ features, adrs, documents }: Catalog): Scopes {
  const byFeature = new Map(features.map(({ id, documents: own }) => [id.toLowerCase(), own]));
  const byNumber = groupBy(adrs, numberOf);
  const alone = memo((document: Document): Scope => [document]);
  const featureNamed = (id: string | undefined): Scope | undefined => byFeature.get(id?.toLowerCase() ?? "");
  const scopeOf = (document: Document): Scope =>
    (document.kind === "adr" ? undefined : featureNamed(document.featureId)) ?? alone(document);

  const featuresIn = nameFinder(byFeature);
  const scopesIn = nameFinder([
    ...byFeature,
    ...adrs.map((adr) => [`ADR ${numberOf(adr) ?? stemOf(adr.path)}`, alone(adr)] as const),
  ]);

  /** A record belongs to the feature that it names, and a section of a shared document to the one in its heading. */
  function featuresAround(document: Document, block: number): Scope[] {
    const { kind, featureId, outline } = document;
    if (kind === "adr") return [featureId, ...adrFactsOf(outline).features].map(featureNamed).filter((each) => !!each);
    if (kind !== "architecture") return [];
    const trail = trailOf((outline.passages[block] as Passage).section);
    const named = trail.map(({ passages: [heading] }) => featuresIn(tokensOfBlock(outline, heading?.index ?? 0)));
    return named.find((each) => each.length > 0)?.slice(-1) ?? [];
  }

  const outside = memo(() => {
    const mentions = documents.flatMap((document) =>
      [...cuedBlocksOf(document.outline)].flatMap((block) => {
        const named = new Set([
          ...scopesIn(tokensOfBlock(document.outline, block)),
          ...featuresAround(document, block),
        ]);
        named.delete(scopeOf(document));
        return [...named].map((scope) => ({ scope, document, block }));
      }),
    );
    return groupBy(mentions, ({ scope }) => scope);
  });

  function scopeMeant({ id = "", record, owner, isOwnerCertain, wave }: Mention, { document, passage }: Source): Scope {
    if (record !== undefined) return byNumber.get(record) ?? [];
    const named = featureNamed(owner);
    if (named || isOwnerCertain) return named ?? [];
    const [around = []] = featuresAround(document, passage.index);
    if (document.kind === "architecture" && around.length > 0) return around;
    if (document.kind !== "adr") return scopeOf(document);
    if (wave) return around;
    // A record that numbers its parts 1, 2, 3 says "decision 2" of its own, and "D2" of its feature's.
    const isOwn = /^decision/i.test(id) || decisionsIn(document).some((part) => part.id === id);
    return isOwn ? scopeOf(document) : around;
  }

  return {
    scopeOf,
    scopeMeant,
    outsideOf: (scope) => {
      const mentions = groupBy(outside(outside).get(scope) ?? [], ({ document }) => document);
      return new Map([...mentions].map(([document, own]) => [document, own.map(({ block }) => block)]));
    },
  };
}
