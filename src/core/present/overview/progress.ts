import { anyOf, pattern } from "../../base/pattern";
import { oneLine } from "../../base/strings";
import { stemOf } from "../../document/layout/paths";
import { subtreeOf } from "../../document/navigation";
import type { Passage, Section } from "../../document/outline";
import { isField } from "../../extract/openers";
import { bearsDecisions, type Document, phaseOf } from "../../extract/document";
import { bareHeading } from "../../extract/headings";
import type { Feature } from "../../register/catalog/catalog";
import { isTaskList, tasksIn } from "../../register/catalog/spec-tools";

/** How far a feature has come, in its documents' own words. */

export interface Account {
  readonly text: string;
  readonly document: Document;
  readonly line: number;
}

const READ_BYTES = 1500;
const ENOUGH_CHARS = 200;
const PASSAGES_READ = 6;

/** Headings, the most telling first. */
const OF_THE_OUTCOME = [
  pattern`^${anyOf`what (?:was |we )?(?:shipped|delivered|built|changed), outcomes?$, results?$, delivered, shipped`}`,
  pattern`^(?:${anyOf`feature, implementation, delivery, executive`} )?summary\b|^${anyOf`overview, (?:the )?fix, resolution`}$`,
];
const OF_THE_GOAL = [
  pattern`^(?:feature )?summary$|^${anyOf`request, goals?, intent, purpose`}$`,
  pattern`^${anyOf`why, overview, introduction, problem(?: statement)?, motivation, elevator pitch`}$`,
];

/** Its first prose, running on into a list or a second paragraph where that says too little. */
function accountIn(document: Document, passages: readonly Passage[]): Account | undefined {
  const prose = passages.filter((each) => (each.kind === "paragraph" || each.kind === "item") && !isField(each));
  let text = "";
  for (const passage of prose.slice(0, PASSAGES_READ)) {
    if (text.length >= ENOUGH_CHARS) break;
    text += `${/[.:!?。]$|^$/.test(text) ? "" : ";"} ${oneLine(passage.opening(READ_BYTES).text)}`;
  }
  return prose[0] && { text: text.trim(), document, line: prose[0].start };
}

function firstUnder(
  headings: readonly RegExp[],
  places: readonly (readonly [Document, Section])[],
): Account | undefined {
  for (const heading of headings) {
    for (const [document, section] of places) {
      if (!heading.test(bareHeading(section.title))) continue;
      const account = accountIn(
        document,
        subtreeOf(section).flatMap(({ passages }) => passages),
      );
      if (account) return account;
    }
  }
  return undefined;
}

const sectionsOf = (documents: readonly Document[]): (readonly [Document, Section])[] =>
  documents.flatMap((document) => document.outline.sections.map((section) => [document, section] as const));

/** What its last evolution document says was shipped, or else its last summary of delivery. */
export function outcomeOf({ documents }: Feature): Account | undefined {
  const last = documents.findLast(({ kind }) => kind === "evolution");
  if (last) {
    const body = last.outline.sections.filter(({ level }) => level > 1).flatMap(({ passages }) => passages);
    return (
      firstUnder(OF_THE_OUTCOME, sectionsOf([last])) ?? accountIn(last, body) ?? accountIn(last, last.outline.passages)
    );
  }
  const delivering = sectionsOf(documents.filter(bearsDecisions)).filter(
    ([document, section]) => phaseOf(document, section) === "deliver",
  );
  return firstUnder(OF_THE_OUTCOME, delivering.toReversed());
}

const statesAGoal = ({ kind, path }: Document): boolean =>
  kind === "delta" || /^(?:prd|requirements|problem.*|readme)$/i.test(stemOf(path));

/** What it set out to do. `documents` are in the order of its history. */
export const goalOf = (documents: readonly Document[]): Account | undefined =>
  firstUnder(
    OF_THE_GOAL,
    sectionsOf(documents.filter(statesAGoal)).filter(([, { level }]) => level <= 2),
  );

export function tasksOf({ documents }: Feature): { done: number; total: number } | undefined {
  const list = documents.find(isTaskList);
  const tasks = list && tasksIn(list.outline);
  return tasks?.total ? tasks : undefined;
}
