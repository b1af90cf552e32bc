import { groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { isRecordFile } from "../../document/layout/placement";
import { passageAt } from "../../document/navigation";
import type { Section } from "../../document/outline";
import type { Document } from "../../extract/document";
import { adrFactsOf } from "../../extract/written";
import type { Catalog } from "../catalog/catalog";
import { cuedBlocksOf, tokensOfBlock } from "./first-look";
import { type Mention, recordKeyOf } from "./mentions";
import { nameFinder } from "./name-finder";
import { partsNumbered } from "./namesakes";
import type { Scope, Source } from "./source";

const HEADER_TOKENS = 400;

/** Whose decisions an id means, in one repo. */
export class Scopes {
  private readonly byFeature: ReadonlyMap<string, Scope>;
  private readonly byRecordKey: ReadonlyMap<string | undefined, Scope>;
  private readonly featuresIn: (tokens: Int32Array) => Scope[];
  private knownOutside: Map<Scope, Map<Document, number[]>> | undefined;

  constructor(private readonly catalog: Catalog) {
    this.byFeature = new Map(catalog.features.map(({ id, documents }) => [id.toLowerCase(), documents]));
    this.byRecordKey = groupBy(catalog.adrs, ({ placement }) => recordKeyOf(placement.recordId ?? ""));
    this.featuresIn = nameFinder(this.byFeature);
  }

  /** A feature's history, or else the document alone. */
  readonly of = memo(
    (document: Document): Scope =>
      (isRecordFile(document) ? undefined : this.featureNamed(document.featureId)) ?? [document],
  );

  meantBy({ id = "", record, owner, isOwnerCertain, wave }: Mention, { document, passage }: Source): Scope {
    if (record !== undefined) return this.byRecordKey.get(record) ?? [];
    const named = this.featureNamed(owner);
    if (named || isOwnerCertain) return named ?? [];
    const around = this.featureAround(document, passage.index);
    if (!isRecordFile(document)) return around ?? this.of(document);
    // A record that numbers its parts 1, 2, 3 says "decision 2" of its own, and "D2" of its feature's.
    const isOwn = !wave && (/^decision/i.test(id) || partsNumbered(document, id).some((part) => part.id === id));
    return isOwn ? this.of(document) : (around ?? []);
  }

  /** The blocks of other documents that may speak of a change to a scope's decisions. */
  outside(scope: Scope): ReadonlyMap<Document, readonly number[]> {
    return (this.knownOutside ??= this.findOutside()).get(scope) ?? new Map();
  }

  private featureNamed(id: string | undefined): Scope | undefined {
    return this.byFeature.get(id?.toLowerCase() ?? "");
  }

  private readonly featureOfRecord = memo(({ featureId, outline }: Document): Scope | undefined =>
    [featureId, ...adrFactsOf(outline).features].map((id) => this.featureNamed(id)).find(Boolean),
  );

  private readonly featureOfSection = memo(
    ({ outline, passages: [heading], level, parent }: Section): Scope | undefined => {
      const named = heading && level > 0 ? this.featuresIn(tokensOfBlock(outline, heading.index)).at(-1) : undefined;
      return named ?? (parent && this.featureOfSection(parent));
    },
  );

  /** A record belongs to the feature that it names, and a section of a shared document to the one in its heading. */
  private featureAround(document: Document, block: number): Scope | undefined {
    if (isRecordFile(document)) return this.featureOfRecord(document);
    const isShared = document.kind === "architecture" && document.featureId === undefined;
    return isShared ? this.featureOfSection(passageAt(document.outline, block).section) : undefined;
  }

  private findOutside(): Map<Scope, Map<Document, number[]>> {
    const records = [...this.byRecordKey].flatMap(([key, adrs]) =>
      key === undefined ? [] : adrs.map((adr) => [`ADR ${key}`, this.of(adr)] as const),
    );
    const scopesIn = nameFinder([...this.byFeature, ...records]);
    const outside = new Map<Scope, Map<Document, number[]>>();
    for (const document of this.catalog.documents) {
      const own = this.of(document);
      // To read every record's fields would take long, and a glance at its top shows which features it may name.
      const top = document.outline.index.tokens.subarray(0, HEADER_TOKENS);
      const owners = isRecordFile(document)
        ? [this.featureNamed(document.featureId), ...this.featuresIn(top)]
        : undefined;
      for (const block of cuedBlocksOf(document.outline)) {
        const named = scopesIn(tokensOfBlock(document.outline, block));
        for (const scope of [...named, ...(owners ?? [this.featureAround(document, block)])]) {
          if (!scope || scope === own) continue;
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
