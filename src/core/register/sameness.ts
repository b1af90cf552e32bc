import { memo } from "../base/memo";
import type { DocumentKind } from "../document/layout/placement";
import { tokensOf } from "../document/navigation";
import type { Passage } from "../document/outline";
import { tokensIn, wordsIn } from "../document/text/tokens";
import { type Decision, recordOf } from "../extract/decisions/decisions";
import { STOP_TOKENS, STOP_WORDS } from "../language/lexicon";
import { choicePassagesOf, type Unit, unitOf } from "./unit";

/** The one test of "the same decision, retold". A feature says one in its log, its delta, an ADR and its evolution document. */

const [COMPARED_TOKENS, COMPARED_PASSAGES] = [120, 10];
const SIZE_TOLERANCE = 0.2;
const FEWEST_WORDS = 5;
/** The share of the shorter one's words that both must have: with the same id or a citation, and without. */
const [LINKED_OVERLAP, PLAIN_OVERLAP] = [0.35, 0.7];
const [ADR] = tokensIn("ADR");

/** Where a decision is made comes before where it is retold. */
const AUTHORITY: readonly DocumentKind[] = ["adr", "decision-log", "delta", "conventions", "evolution", "architecture"];

export const authorityOf = ({ document, decision }: Unit): number =>
  (decision ? AUTHORITY.length : 0) + AUTHORITY.toReversed().indexOf(document.kind);

const openingOf = memo((unit: Unit): Int32Array => {
  const choicePassages = choicePassagesOf(unit);
  const [first, last] = [choicePassages[0] ?? unit.passages[0], choicePassages.at(-1) ?? unit.passages[0]] as [
    Passage,
    Passage,
  ];
  return tokensOf(unit.document.outline, first.index, last.index).subarray(0, COMPARED_TOKENS);
});

const tellingTokensOf = memo((unit: Unit): Set<number> => {
  const title = unit.decision?.form === "record" ? tokensIn(unit.document.title) : [];
  return new Set([...title, ...openingOf(unit)].filter((token) => !STOP_TOKENS.has(token)));
});

function overlapOf(a: Unit, b: Unit): number {
  const [shorter, longer] = [tellingTokensOf(a), tellingTokensOf(b)].sort((one, other) => one.size - other.size) as [
    Set<number>,
    Set<number>,
  ];
  let shared = 0;
  for (const token of shorter) if (longer.has(token)) shared++;
  return shared / Math.max(FEWEST_WORDS, shorter.size);
}

const numberOf = memo(
  ({ document }: Unit) => tokensIn(/\d+[a-z]?$/.exec(document.placement.recordId ?? "")?.[0] ?? "")[0],
);

const cites = (unit: Unit, record: Unit): boolean =>
  record.decision?.form === "record" &&
  openingOf(unit).some((token, at, tokens) => token === ADR && tokens[at + 1] === numberOf(record));

const writtenOf = memo((unit: Unit): string =>
  choicePassagesOf(unit)
    .slice(0, COMPARED_PASSAGES)
    .map(({ text }) => text)
    .join("\n"),
);

function isCopy(a: Unit, b: Unit): boolean {
  const [size, otherSize] = [a.document.outline.bytes.length, b.document.outline.bytes.length];
  return (
    a.document.title === b.document.title &&
    Math.abs(size - otherSize) <= SIZE_TOLERANCE * size &&
    writtenOf(a) === writtenOf(b)
  );
}

/** Two records, or two repos, that say the same thing have each decided it, unless one file is a copy of the other. */
export function isRetelling(a: Unit, b: Unit): boolean {
  if (a.document.kind === "memory" || b.document.kind === "memory") return false;
  if (a.decision && a.decision.whole === b.decision?.whole) return true;
  const areRecords = recordOf(a.document) !== undefined && recordOf(b.document) !== undefined;
  if (areRecords || a.document.repoName !== b.document.repoName) return isCopy(a, b);
  const [ownFeature, otherFeature] = [a.document.featureId, b.document.featureId];
  if (ownFeature && otherFeature && ownFeature !== otherFeature) return false;
  const [ownId, otherId] = [a.decision?.id, b.decision?.id];
  if (a.document === b.document && ownId && otherId && ownId !== otherId) return false;
  const isLinked = (ownId !== undefined && ownId === otherId) || cites(a, b) || cites(b, a);
  return overlapOf(a, b) >= (isLinked ? LINKED_OVERLAP : PLAIN_OVERLAP);
}

export const isSameDecision = (a: Decision, b: Decision): boolean => a === b || isRetelling(unitOf(a), unitOf(b));

export const tellingTokensIn = (text: string): Set<number> =>
  new Set(
    wordsIn(text).flatMap(({ text: word, token }) =>
      /^(?:\d+|.|adr)$/.test(word) || STOP_WORDS.has(word) ? [] : token,
    ),
  );

/** How many words two texts share, leaving out numbers and those that any text has. */
export function tellingWordsShared(text: string, other: string): number {
  const own = tellingTokensIn(text);
  return [...tellingTokensIn(other)].filter((token) => own.has(token)).length;
}

/** Two titles with the same key differ only in case and punctuation. */
export const keyOfTitle = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+#]+/gu, " ")
    .trim();
