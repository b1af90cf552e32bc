import { compareText, countWhile, groupBy } from "../../../core/base/collections";
import type { PageBlock, PageData, PageDecision, PageFile, PagePlace } from "../../../core/commands/page-data";

/** A decision, with its references followed. */
export interface LinkedDecision extends Omit<PageDecision, "file" | "parent" | "supersededBy" | "amendedBy" | "later"> {
  /** Names it in a link. */
  readonly key: string;
  readonly file: PageFile;
  parent?: LinkedDecision | undefined;
  supersededBy?: Spot | undefined;
  amendedBy: readonly Spot[];
  later: readonly LinkedDecision[];
  readonly parts: LinkedDecision[];
  readonly supersedes: LinkedDecision[];
  readonly amends: LinkedDecision[];
}

/** A line of a file, and the decision that stands there, if one does. */
export interface Spot {
  readonly file: PageFile;
  readonly line: number;
  readonly url?: string | undefined;
  readonly decision?: LinkedDecision | undefined;
}

export interface Collection {
  /** Newest first, and then the undated. */
  readonly decisions: readonly LinkedDecision[];
  readonly files: readonly PageFile[];
  readonly repos: readonly string[];
}

export const spotOf = (decision: LinkedDecision): Spot => ({
  file: decision.file,
  line: decision.line,
  url: decision.url,
  decision,
});

/** Its own text. A row of a table comes with the header above it. */
export function blocksOf({ file: { blocks }, line, endLine }: LinkedDecision): PageBlock[] {
  const [from, to] = [
    countWhile(blocks, (block) => block.line < line),
    countWhile(blocks, (block) => block.line <= endLine),
  ];
  const header =
    blocks[from]?.kind === "row" ? blocks.slice(0, from).findLast(({ kind }) => kind === "table-header") : undefined;
  return [...(header ? [header] : []), ...blocks.slice(from, to)];
}

export function collectionOf({ files, decisions: rows }: PageData): Collection {
  const decisions = rows.map((row): LinkedDecision => {
    const file = files[row.file] as PageFile;
    const links = {
      parent: undefined,
      supersededBy: undefined,
      amendedBy: [],
      later: [],
      parts: [],
      supersedes: [],
      amends: [],
    };
    return { ...row, ...links, file, key: `${file.repo}/${file.path}${row.anchor}` };
  });
  const decisionAt = (index: number | undefined): LinkedDecision | undefined =>
    index === undefined ? undefined : decisions[index];
  const spotAt = ({ file, line, decision }: PagePlace): Spot => ({
    file: files[file] as PageFile,
    line,
    decision: decisionAt(decision),
  });
  rows.forEach(({ parent, supersededBy, amendedBy = [], later = [] }, index) => {
    const decision = decisions[index] as LinkedDecision;
    decision.parent = decisionAt(parent);
    decision.parent?.parts.push(decision);
    decision.supersededBy = supersededBy && spotAt(supersededBy);
    decision.later = later.flatMap((each) => decisionAt(each) ?? []);
    decision.amendedBy = amendedBy.map(spotAt);
    // Where a part only shares its record's fate, the successor lists the record alone.
    const inherited = [decision.parent?.supersededBy, ...(decision.parent?.amendedBy ?? [])].map(
      (spot) => spot?.decision,
    );
    const isOwn = (spot: Spot | undefined): spot is Spot => !inherited.includes(spot?.decision);
    if (isOwn(decision.supersededBy)) decision.supersededBy.decision?.supersedes.push(decision);
    for (const spot of decision.amendedBy.filter(isOwn)) spot.decision?.amends.push(decision);
  });
  return {
    decisions: decisions.toSorted((a, b) => compareText(b.date ?? "", a.date ?? "")),
    files,
    repos: [...groupBy(files, ({ repo }) => repo).keys()].sort((a, b) => a.localeCompare(b)),
  };
}

/** A decision's history, oldest first. A step has several decisions where one successor replaced them all. */
export function chainOf(decision: LinkedDecision): Spot[][] {
  const seen = new Set([decision]);
  const isNew = (each: LinkedDecision): boolean => seen.size < seen.add(each).size;
  const later: Spot[][] = [];
  for (
    let next = decision.supersededBy;
    next && (!next.decision || isNew(next.decision));
    next = next.decision?.supersededBy
  ) {
    later.push([next]);
  }
  const earlier: Spot[][] = [];
  for (let step = decision.supersedes.filter(isNew); step.length > 0;) {
    earlier.push(step.map(spotOf));
    step = step.length === 1 ? (step[0] as LinkedDecision).supersedes.filter(isNew) : [];
  }
  return [...earlier.reverse(), [spotOf(decision)], ...later];
}
