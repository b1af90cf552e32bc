import { compareText } from "../../base/collections";
import { anyOf, globalPattern } from "../../base/pattern";
import { type Phase, PHASES, WAVES } from "../../document/layout/placement";
import type { Passage } from "../../document/outline";
import { type Document, phaseOf } from "../../extract/document";
import { ITEM_ID, type OpenQuestion, openQuestionsIn } from "../../extract/open-questions";
import { passageFinder } from "../../language/cues";
import { keyOfTitle } from "../../register/sameness";

/** The questions and deferrals of a feature that nothing later closed. */

export interface OpenItem {
  readonly id?: string | undefined;
  readonly phase: Phase;
  readonly title: string;
  readonly source_file: string;
  readonly line: number;
  /** Set on a question that was raised before the feature was built, which may have settled it without a word. */
  readonly predates_delivery?: true | undefined;
}

const READ_BYTES = 2000;
const IDS = `${ITEM_ID}(?:(?:, | and | ?[/&] ?)${ITEM_ID}){0,8}`;
const DONE = anyOf`answered, resolved, closed, settled, decided`;
const CLOSING_VERB = anyOf`answers, resolves, closes, settles`;
const CLOSES = globalPattern`(?<!\b${anyOf`not, until, once, when, if, before, unless, will, must, to`} )\b(?:(${IDS})(?: \([^()]{1,80}\))?[\s:(—–→-]{1,4}(?:(?:is|are|was|were|has been) )?(?:now )?${DONE}|(?:${CLOSING_VERB}|${DONE}:?) (${IDS}))\b`;
const EACH_ID = globalPattern`${ITEM_ID}`;
const speakingOfClosure = passageFinder(DONE, CLOSING_VERB);

const HANDED_TO = new RegExp(
  String.raw`\b(?:${WAVES.join("|").toUpperCase()})\b|\b(?:[Ss]lice[ -]\d|(?:during|at|in) implementation)`,
  "g",
);

/** Something said of an item at some point of the history. */
interface Remark {
  readonly document: Document;
  readonly passage: Passage;
  readonly id: string | undefined;
  /** Absent where it only closes what was raised elsewhere. */
  readonly raised?: OpenQuestion;
}

function remarksOnItemsIn(document: Document): Remark[] {
  const closings = speakingOfClosure(document.outline).flatMap((passage) =>
    [...(passage.isProse ? passage.opening(READ_BYTES).text : "").matchAll(CLOSES)]
      .flatMap(([, before, after = ""]) => (before ?? after).match(EACH_ID) ?? [])
      .map((id) => ({ document, passage, id })),
  );
  const raised = openQuestionsIn(document).map((each) => ({
    document,
    passage: each.passage,
    id: each.id,
    raised: each,
  }));
  return [...raised, ...closings].sort((a, b) => a.passage.start - b.passage.start);
}

const rankOf = ({ document, passage }: Remark): number => PHASES.indexOf(phaseOf(document, passage.section));

/** By wave, but within a file by line: a wave that is run again is written below the later ones. */
function inOrder(documents: readonly Document[]): (Remark & { rank: number })[] {
  const ranked = documents.flatMap((document) => {
    let rank = 0;
    return remarksOnItemsIn(document).map((remark) => ({
      ...remark,
      rank: (rank = Math.max(rank, rankOf(remark))),
    }));
  });
  return ranked.sort((a, b) => a.rank - b.rank || compareText(a.document.path, b.document.path));
}

/** A question that was left for a wave to settle is that wave's, which lists it again if it could not. */
function wasTakenUp(remark: Remark, { isQuestion, text }: OpenQuestion, reached: Phase): boolean {
  const named = isQuestion ? (`${remark.passage.section.title} ${text}`.match(HANDED_TO) ?? []) : [];
  const ranks = named.map((name) => PHASES.indexOf(WAVES.find((wave) => wave === name.toLowerCase()) ?? "deliver"));
  const last = Math.max(-1, ...ranks);
  return last > rankOf(remark) && last <= PHASES.indexOf(reached);
}

/** The latest wave's first. */
export function openItemsOf(documents: readonly Document[], lastWave: Phase | undefined, isBuilt: boolean): OpenItem[] {
  const reached = isBuilt ? "deliver" : lastWave;
  const open = new Map<string, Remark & { raised: OpenQuestion; rank: number }>();
  // Each wave numbers its questions afresh, so an id means the last one that bore it.
  const keyById = new Map<string, string>();
  for (const remark of inOrder(documents)) {
    const { raised } = remark;
    const id = remark.id?.toUpperCase();
    const key = raised && keyOfTitle(raised.title);
    if (key !== undefined) open.delete(key);
    if (id && (!raised || raised.isClosed)) open.delete(keyById.get(id) ?? "");
    if (!raised || raised.isClosed || !key) continue;
    open.set(key, { ...remark, raised });
    if (id) keyById.set(id, key);
  }
  return [...open.values()]
    .filter((remark) => !reached || !wasTakenUp(remark, remark.raised, reached))
    .sort((a, b) => b.rank - a.rank)
    .map(({ document, passage, id, raised, rank }) => ({
      id,
      phase: phaseOf(document, passage.section),
      title: raised.title,
      source_file: document.path,
      line: passage.start,
      predates_delivery: (raised.isQuestion && isBuilt && rank < PHASES.indexOf("deliver")) || undefined,
    }));
}
