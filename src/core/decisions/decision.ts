import type { Passage } from "../formats/outline";
import type { Phase } from "../layout/waves";
import type { LineRange } from "../text/content";
import { type Document, phaseOf } from "./catalog/document";
import type { Found, Wording } from "./extract/found";
import type { Option } from "./options/option";
import type { Claim } from "./records/claims";
import { optionsOf } from "./rejections";
import { claimsOn, type Written, writtenOn } from "./written";

/**
 * One thing that was decided, as its own file tells it. What other files say of it is the register's to know.
 * A search meets many and shows few, so each part is read when first asked for.
 */
export class Decision implements LineRange {
  readonly form: Found["form"];
  readonly id: string | undefined;
  readonly start: number;
  readonly end: number;
  /** All that belongs to it, its sub-sections and numbered parts too. */
  readonly passages: readonly Passage[];
  private knownWording: Wording | undefined;
  private knownWritten: Written | undefined;
  private knownOptions: readonly Option[] | undefined;

  constructor(
    readonly document: Document,
    readonly found: Found,
    /** The record that it is a part of. */
    readonly parent?: Decision,
  ) {
    ({ form: this.form, id: this.id, start: this.start, end: this.end, passages: this.passages } = found);
  }

  get title(): string {
    return this.wording.title;
  }

  /** The document's own words for what was chosen, in about a sentence. */
  get statement(): string {
    return this.wording.statement;
  }

  /** The passages that say what was chosen, without its context or its alternatives. */
  get stating(): readonly Passage[] {
    return this.wording.stating;
  }

  /** Its status and date, as they are written on it. */
  get written(): Written {
    return (this.knownWritten ??= writtenOn(this.found, this.document));
  }

  /** What it says of its relation to other records. */
  get links(): readonly Claim[] {
    return claimsOn(this.found, this.document);
  }

  get date(): string | undefined {
    return this.written.date ?? this.parent?.date ?? this.document.date;
  }

  get featureId(): string | undefined {
    return this.document.featureId;
  }

  get phase(): Phase {
    return phaseOf(this.document, this.passages[0]?.section);
  }

  /** What it turned down. One that was itself turned down is its own only option. */
  get options(): readonly Option[] {
    return (this.knownOptions ??= optionsOf(this.found, this.written.status, this.wording));
  }

  private get wording(): Wording {
    return (this.knownWording ??= this.found.word());
  }
}
