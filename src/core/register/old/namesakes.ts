import { groupBy } from "../../base/collections";
import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import { byPhase, isRecordFile } from "../../document/layout/placement";
import { trailOf } from "../../document/navigation";
import { tokensIn } from "../../document/text/tokens";
import { type Decision, decisionAt, decisionsIn } from "../../extract/decisions/decisions";
import { type Document, phaseOf } from "../../extract/document";
import { isSummary } from "../../extract/headings";
import { openingsOf } from "./first-look";
import { type Mention, mentionsIn } from "./mentions";
import type { Scope, Source } from "./source";

/** One feature can hold several D1s. Some restate each other, and the rest have only their id in common. */

const SHARED_WORDS = 0.6;
const OPENING_BYTES = 80;
const FEWEST_SHARED = 3;

/** "DD-03" is DD-3. In a record, "decision 2", "D2" and a heading numbered 2 are all one. */
function keyOf(id: string, isInRecord: boolean): string {
  const key = id.toLowerCase().replace(/(?<!\d)0+(?=\d)|#/g, "");
  return isInRecord ? key.replace(/^(?:decision |d-?)(?=\d)/, "") : key;
}

/** The tokens by which running text may name it. */
export function spellingsOf(id: string, isInRecord: boolean): number[][] {
  const key = keyOf(id, isInRecord);
  const forms = isInRecord && /^\d/.test(key) ? [`decision ${key}`, `D${key}`, `D-${key}`] : [id];
  return forms.map(tokensIn);
}

export const hasId = ({ id, form }: Decision, wanted: string | undefined): boolean =>
  id !== undefined && wanted !== undefined && keyOf(id, form === "part") === keyOf(wanted, form === "part");

/** "D8 (REVISED)" takes the place of an earlier D8, so a plain "D8 is superseded" does not mean it. */
export const isRevision = memo(({ id = "", passages: [first] }: Decision): boolean =>
  mentionsIn(first?.opening(OPENING_BYTES).text ?? "").some((each) => each.id === id && each.isRevision),
);

const partsByKey = memo((record: Document) => groupBy(decisionsIn(record).slice(1), ({ id = "" }) => keyOf(id, true)));

export const partsNumbered = (record: Document, id: string): Decision[] =>
  partsByKey(record)
    .get(keyOf(id, true))
    ?.slice(0, LIMITS.decisionsWithAnId + 1) ?? [];

function findNamesakes(scope: Scope, id: string): Decision[] {
  const found = scope.flatMap((document) =>
    isRecordFile(document)
      ? partsNumbered(document, id)
      : openingsOf(document.outline)(tokensIn(id)).flatMap(({ passage }) => decisionAt(document, passage) ?? []),
  );
  const namesakes = [...new Set(found)].filter((decision) => hasId(decision, id));
  return namesakes.length > LIMITS.decisionsWithAnId ? [] : namesakes.sort((a, b) => byPhase(a.phase, b.phase));
}

const namesakesById = memo<Scope, Map<string, Decision[]>>(() => new Map());

/** None where so many have the id that it tells nothing. */
export function namesakesIn(scope: Scope, id: string): Decision[] {
  const known = namesakesById(scope);
  return known.get(id) ?? (known.set(id, findNamesakes(scope, id)).get(id) as Decision[]);
}

const wordsOf = (text: string): Set<number> => new Set(tokensIn(text.replace(/\b[a-z]{1,3}\b/g, "")));
const wordsOfDecision = memo(({ title, statement }: Decision) => wordsOf(`${title} ${statement}`));
const sharedBy = (a: Set<number>, b: Set<number>): number => [...a].filter((word) => b.has(word)).length;

export function isRestatement(a: Decision, b: Decision): boolean {
  const [ofA, ofB] = [wordsOfDecision(a), wordsOfDecision(b)];
  return a === b || sharedBy(ofA, ofB) >= Math.max(FEWEST_SHARED, SHARED_WORDS * Math.min(ofA.size, ofB.size));
}

/** Of those that say the same, the first. */
const originalsOf = (decisions: readonly Decision[]): Decision[] =>
  decisions.filter((each, index) => !decisions.slice(0, index).some((earlier) => isRestatement(earlier, each)));

export const comesAfter = (decision: Decision, { document, passage }: Source): boolean =>
  decision.document === document
    ? decision.start > passage.start
    : byPhase(decision.phase, phaseOf(document, passage.section)) > 0;

/** The one that a passage quotes, if it shares far more words with it than with any other. */
function quotedIn({ text }: Source["passage"], decisions: readonly Decision[]): Decision[] {
  const words = wordsOf(text);
  const [best, next] = decisions
    .map((decision) => ({ decision, shared: sharedBy(wordsOfDecision(decision), words) }))
    .sort((a, b) => b.shared - a.shared);
  return best && best.shared > FEWEST_SHARED && best.shared >= 2 * (next?.shared ?? 0) ? [best.decision] : [];
}

/** An evolution document and a summary retell the decisions of the waves, in their own words. */
const isRetold = ({ phase, passages: [first] }: Decision): boolean =>
  phase === "evolution" || (first !== undefined && trailOf(first.section).some(isSummary));

/** Those that a mention may mean. More than one is left where it is ambiguous. */
export function meantBy(
  { wave }: Mention,
  source: Source,
  namesakes: readonly Decision[],
  isSuccessor: boolean,
): Decision[] {
  const { document, passage } = source;
  const isOfWave = ({ phase }: Decision): boolean => !wave || phase === wave || phase === "feature";
  const narrowings: ((decisions: Decision[]) => Decision[])[] = [
    (all) => all.filter((each) => each.document === document && each.passages[0]?.section === passage.section),
    (all) => all.filter((each) => isSuccessor || !comesAfter(each, source)),
    (all) => all.filter((each) => !isRetold(each)),
    (all) => quotedIn(passage, all),
  ];
  let meant = namesakes.filter(isOfWave);
  for (const narrow of narrowings) {
    const left = originalsOf(meant).length > 1 ? narrow(meant) : [];
    if (left.length > 0) meant = left;
  }
  return originalsOf(meant);
}
