import { type Content, textOf } from "../../markdown/content";
import { outlineOf, type Passage, type Section, subtreeOf, trailOf } from "../../markdown/outline";
import { head, plainText } from "../../markdown/plain-text";
import { bareHeading } from "../headings";
import { shareIn, wordsOfName } from "./names";
import type { Candidate, Option, Verdict } from "./option";

/** How a list presents its entries: as those that lost, or as all that were weighed, the winner among them. */
export interface Framing {
  readonly verdict: Verdict;
  readonly includesWinner: boolean;
}

const DECISION_HEADING =
  /^(?:the |final )?(?:decision(?: outcome)?|outcome|recommendation|proposal|chosen \w+)(?:$| ?[:(—–])/i;
const ANNOUNCES_CHOICE =
  /^\W{0,4}(?:(?:decision|recommendation|selected|chosen)(?: \w+)?\W{0,2}:|we (?:chose|choose|picked|decided))/i;
const SECTIONS_IN_REACH = 60;
const PASSAGES_IN_REACH = 40;

/** The nearest statement of what was chosen, looking outwards from a section. */
function choiceNear(content: Content, section: Section): string {
  const outline = outlineOf(content);
  const text = (passage: Passage | undefined): string =>
    passage ? plainText(head(textOf(content, passage), 600)) : "";
  const scopes = [...trailOf(section).map((scope) => subtreeOf(outline, scope)), outline.sections];
  for (const sections of scopes.filter(({ length }) => length <= SECTIONS_IN_REACH)) {
    const announced = sections
      .flatMap(({ passages }) => passages.slice(1, PASSAGES_IN_REACH))
      .find((each) => ANNOUNCES_CHOICE.test(head(textOf(content, each), 40)));
    if (announced) return text(announced);
    const decision = sections.find(({ title }) => DECISION_HEADING.test(bareHeading(title)));
    const opening =
      decision &&
      subtreeOf(outline, decision)
        .flatMap(({ passages }) => passages)
        .slice(0, 2);
    if (opening) return opening.map(text).join(" ").replace(/^#+ /, "");
  }
  return "";
}

function bestMatch(candidates: readonly Candidate[], text: string, atLeast: number): Candidate[] {
  const scored = candidates.map((candidate) => ({
    candidate,
    share: shareIn(candidate.name, text),
    back: shareIn(text, candidate.name),
  }));
  // "X before Y" and "Y before X" have the same words, so order settles a tie.
  const inOrder = ({ name }: Candidate): number =>
    Number(wordsOfName(text).join(" ").includes(wordsOfName(name).join(" ")));
  const [best] = scored.sort(
    (a, b) => b.share + b.back - a.share - a.back || inOrder(b.candidate) - inOrder(a.candidate),
  );
  return best && Math.max(best.share, best.back) >= atLeast ? [best.candidate] : [];
}

function winnersAmong(candidates: readonly Candidate[], statement: string, { includesWinner }: Framing): Candidate[] {
  const open = candidates.filter(({ mark }) => mark === undefined);
  const choice = statement.split(/,? (?:because|since|instead of|rather than|over|not|no|without)\b|[.;] /i)[0] ?? "";
  const label = /\b(?:option|alternative|approach):? \(?([a-z]\d?|\d{1,2})\b/i.exec(choice)?.[1]?.toLowerCase();
  const labelled = open.filter((candidate) => label !== undefined && candidate.label === label);
  if (labelled.length > 0) return labelled;

  const named = /chosen options?\W{0,2}:(.*)/i.exec(statement)?.[1]?.split(/,? because\b/)[0];
  if (named === undefined)
    return bestMatch(open, choice, includesWinner ? 0.3 : 1).filter(
      ({ name }) => includesWinner || shareIn(name, choice) === 1,
    );
  const quoted = [...named.matchAll(/["“]([^"“”]{4,})["”]/g)].map(({ 1: name = "" }) => name);
  const isList = /["”],? (?:and|\+|&) ["“]/.test(named);
  return (isList ? quoted : [named]).flatMap((name) => bestMatch(open, name, includesWinner ? 0.3 : 0.8));
}

/**
 * The candidates that lost. Where the winner is among them and cannot be told, only those that say so
 * themselves: showing the chosen option as rejected is worse than showing none.
 */
export function losersAmong(
  content: Content,
  section: Section,
  candidates: readonly Candidate[],
  framing: Framing,
): Option[] {
  const marked = candidates.filter(({ mark }) => mark === "chosen");
  const needsWinner = marked.length === 0 && candidates.some(({ mark }) => mark === undefined);
  const winners = needsWinner ? winnersAmong(candidates, choiceNear(content, section), framing) : marked;
  const unmarked = framing.includesWinner && winners.length === 0 ? undefined : framing.verdict;
  return candidates.flatMap((candidate) => {
    const { name, start, end, mark = unmarked } = candidate;
    const lost = mark !== undefined && mark !== "chosen" && !winners.includes(candidate);
    return lost && wordsOfName(name).length + name.length > 1 ? { name, start, end, verdict: mark } : [];
  });
}
