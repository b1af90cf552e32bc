import { sum } from "../../base/collections";
import { memo } from "../../base/memo";
import { clip } from "../../base/strings";
import type { Passage } from "../../document/outline";
import { tokenize } from "../../document/text/token-index";
import type { RepoTree } from "../../document/tree";
import { type Decision, decisionsIn, isTurnedDown } from "../../extract/decisions/decisions";
import { bearsDecisions, type Document } from "../../extract/document";
import { optionsIn } from "../../extract/lost-options";
import type { Option } from "../../extract/options/option";
import { type Catalog, catalogOf } from "../../register/catalog/catalog";
import { labelTextOf } from "../hits";

/** What a point is held against: every decision and every option that lost, indexed once for each catalog. */

export interface Precedent {
  readonly document: Document;
  /** The decision itself, or the one that turned the option down, where it stands in one. */
  readonly decision: Decision | undefined;
  readonly option: Option | undefined;
  /** The option's name, or what the decision chose. */
  readonly name: string;
  /** The tokens of its name, of its own lines, and of what it is about. */
  readonly fields: readonly [name: Int32Array, body: Int32Array, topic: Int32Array];
}

export const FIELDS = 3;

export interface PrecedentIndex {
  readonly precedents: readonly Precedent[];
  /** Every field of every precedent in turn, and where each ends, so that one scan serves a point. */
  readonly tokens: Int32Array;
  readonly fieldEnds: Int32Array;
  /** How many precedents have each token in their name or lines. */
  readonly counts: ReadonlyMap<number, number>;
}

const [OPTION_TOKENS, CHOICE_TOKENS] = [150, 220];
// Among a handful of decisions, rarity is chance. Counting as if there were more evens the words out.
const ASSUMED_PRECEDENTS = 200;
const DESCRIPTION_CHARS = 300;

export function openingTokensOf(passages: readonly Passage[], most: number): Int32Array {
  const [first, last] = [passages[0], passages.at(-1)];
  if (!first || !last) return new Int32Array(0);
  const { tokens, passageEnds } = first.section.outline.index;
  const from = passageEnds[first.index - 1] ?? 0;
  return tokens.subarray(from, Math.min(from + most, passageEnds[last.index] as number));
}

export const choiceOf = ({ title, statement }: Decision): string =>
  statement.includes(title.replace(/…$/, "")) ? statement : `${title}. ${statement}`;

function ofOption(document: Document, option: Option, decision: Decision | undefined): Precedent {
  const { outline } = document;
  const own = outline.passages.slice(outline.blocks.indexAt(option.start), outline.blocks.indexAt(option.end) + 1);
  // A sentence shares its passage with the winner and with other options.
  const body = option.inProse ? tokenize(`${option.name} ${option.reason}`) : openingTokensOf(own, OPTION_TOKENS);
  const topic = tokenize(`${document.title} ${decision ? choiceOf(decision) : own[0]?.section.title}`);
  return { document, decision, option, name: option.name, fields: [tokenize(option.name), body, topic] };
}

function ofDecision(decision: Decision, losers: readonly Precedent[]): Precedent {
  const { document, choicePassages } = decision;
  const name = choiceOf(decision);
  const topic = tokenize([labelTextOf(document), ...losers.map((loser) => loser.name)].join(" "));
  const fields = [tokenize(name), openingTokensOf(choicePassages, CHOICE_TOKENS), topic] as const;
  return { document, decision, option: undefined, name, fields };
}

const precedentsIn = memo((document: Document): Precedent[] => {
  if (!bearsDecisions(document)) return [];
  const losers = optionsIn(document).options.map((option) => ofOption(document, option, option.owner));
  const decisions = decisionsIn(document).flatMap((decision) =>
    isTurnedDown(decision)
      ? []
      : ofDecision(
          decision,
          losers.filter((loser) => loser.decision === decision),
        ),
  );
  return [...decisions, ...losers];
});

export const precedentIndexOf = memo(({ documents }: Catalog): PrecedentIndex => {
  const precedents = documents.flatMap(precedentsIn);
  const fields = precedents.flatMap((precedent) => precedent.fields);
  const tokens = new Int32Array(sum(fields.map(({ length }) => length)));
  let end = 0;
  const fieldEnds = Int32Array.from(fields, (field) => {
    tokens.set(field, end);
    return (end += field.length);
  });
  const counts = new Map<number, number>();
  for (const { fields: own } of precedents)
    for (const token of new Set([...own[0], ...own[1]])) counts.set(token, (counts.get(token) ?? 0) + 1);
  return { precedents, tokens, fieldEnds, counts };
});

/** Between 0, for a token that every precedent has, and 1, for one that none has. */
export type Rarity = (token: number) => number;

export function rarityAmong(indexes: readonly PrecedentIndex[]): Rarity {
  const total = sum(indexes.map(({ precedents }) => precedents.length)) + ASSUMED_PRECEDENTS;
  return (token) => Math.log(total / (1 + sum(indexes.map(({ counts }) => counts.get(token) ?? 0)))) / Math.log(total);
}

/** The first reading of every decision and option takes seconds, so it is done a document at a time. */
export function* indexingPrecedents(repos: readonly RepoTree[]): Generator<string> {
  for (const tree of repos)
    for (const document of catalogOf(tree).documents) if (precedentsIn(document)) yield tree.name;
}

/** What it is, in a few words that stand by themselves. */
export function descriptionOf({ document, decision, option, name }: Precedent): string {
  const about = decision?.title ?? document.title;
  return clip(option ? `${name} (${about}). ${option.reason}` : name, DESCRIPTION_CHARS);
}
