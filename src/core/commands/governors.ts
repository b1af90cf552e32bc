import { interleave, uniqueBy } from "../base/collections";
import { clip } from "../base/strings";
import type { Placement } from "../document/layout/placement";
import type { RepoTree, Workspace } from "../document/tree";
import { decisionsIn } from "../extract/decisions/decisions";
import { featuresOfAdr } from "../register/catalog/features";
import { gitView, linesCited } from "../present/citation";
import { type PointerView, pointerView } from "../present/matches";
import { catalogOf } from "../register/catalog/catalog";
import { idOf } from "../register/directory";
import { type Governor, governorsOf } from "../register/governing";
import { registerOf } from "../register/register";
import { isRetelling } from "../register/sameness";
import { mayMoveAway } from "../register/later";

/** Chooses the decisions that a notice on some files tells of. */

const MOST_DECISIONS = 3;
export const STATEMENT_CHARS = 240;
/** Of so many, a few may be dead or retell another. */
const MOST_WEIGHED = 8;
const BETWEEN_WORDS = String.raw`(?:[^a-z\d%]|%\w\w){1,60}`;

/** The likeliest decisions to tell of for some files, whatever their status. `isLoaded` tells the conventions files that the agent has anyway. */
export function governorsIn(
  tree: RepoTree,
  paths: readonly string[],
  { filesIn }: Workspace,
  isLoaded: (path: string) => boolean,
): Governor[] {
  const ofEach = paths.map((path) => governorsOf(path, catalogOf(tree), () => filesIn?.(tree.name) ?? []));
  const all = interleave(ofEach)
    .filter(
      ({ document: { kind, placement, path } }) => kind !== "conventions" || !isLoaded(placement.importedBy ?? path),
    )
    .sort((a, b) => a.breadth - b.breadth);
  return uniqueBy(all, ({ passages }) => passages).slice(0, MOST_WEIGHED);
}

/** The same decisions, in another reading of their repo. */
export const foundAgainIn = (tree: RepoTree, governors: readonly Governor[]): Governor[] =>
  governors.flatMap((each) => {
    const document = catalogOf(tree).documents.find(({ path }) => path === each.document.path);
    const decision =
      document &&
      decisionsIn(document).find(({ start, form }) => start === each.decision?.start && form === each.decision.form);
    return document && (decision ?? !each.decision) ? { ...each, document, decision } : [];
  });

/**
 * Whether a file may tell of a change to one of these. A whole record is changed only by a record, log or delta that
 * has its number or name, or outdated by one whose title moves away. A single decision, or a part of a record, is also changed by whatever speaks of its feature.
 */
export function mayChange(
  governors: readonly Governor[],
): (text: string, path: string, kind: Placement["kind"]) => boolean {
  const testFor = (some: readonly Governor[]): ((text: string) => boolean) => {
    const names = some.flatMap(({ document, decision }) => [
      ...(decision?.form === "record" ? [] : decision?.parent ? featuresOfAdr(document) : [document.featureId]),
      document.placement.recordName,
    ]);
    const numbers = some.flatMap(({ decision }) =>
      decision && !(decision.featureId && decision.form === "single") ? (idOf(decision.whole)?.number ?? []) : [],
    );
    // A number that is part of a date or a version is no id.
    const numbered = new RegExp(String.raw`(?<!\d[-.:]?)0*(?:${numbers.join("|") || "(?!)"})(?!\d|[-:]\d)`);
    // A link may spell a name in another case, and escape its spaces or accents.
    const spellings = names.flatMap((name) => (name ? name.replace(/[^a-z\d]+/gi, BETWEEN_WORDS) : []));
    const named = new RegExp(spellings.join("|") || "(?!)", "i");
    return (text) => named.test(text) || numbered.test(text);
  };
  const [ofAny, ofSingles] = [
    testFor(governors),
    testFor(governors.filter(({ decision }) => decision?.form !== "record")),
  ];
  return (text, path, kind) => {
    const test = ["adr", "decision-log", "delta"].includes(kind) ? ofAny : ofSingles;
    return test(path) || test(text) || (kind === "adr" && mayMoveAway(text));
  };
}

export interface GoverningView extends PointerView {
  readonly statement: string;
}

/** The first few of them that are in force. */
export function governingViews(governors: readonly Governor[], workspace: Workspace): GoverningView[] {
  const register = registerOf(workspace);
  const shown: Governor[] = [];
  for (const each of governors) {
    if (shown.length === MOST_DECISIONS) break;
    const isTold = shown.some(
      (other) => isRetelling(other, each) || (each.decision && other.decision?.statement === each.decision.statement),
    );
    if (!isTold && (!each.decision || register.surelyHolds(each.decision))) shown.push(each);
  }
  return shown.map((unit) => {
    const pointer = pointerView(unit, register);
    const statement = unit.decision
      ? unit.decision.statement || unit.decision.title
      : (unit.passages.findLast(({ isProse }) => isProse)?.text ?? "");
    return { ...pointer, ...gitView(unit.document, linesCited(pointer)), statement: clip(statement, STATEMENT_CHARS) };
  });
}
