import { groupBy } from "../base/collections";
import { anyOf, pattern } from "../base/pattern";
import { firstWordsAsWritten } from "../document/navigation";
import type { Outline, Passage } from "../document/outline";
import { type LineRange, wholeRange, withoutBlankEnds } from "../document/text/content";
import { bareHeading, roleOf } from "../extract/headings";
import type { Match } from "../search/order";
import type { Inquiry } from "../search/search";
import { ExcerptBuilder } from "./excerpt";
import { type Snippet, snippetOf } from "./snippets";

/** The best match, so fully that its reader need not open the file. */

/** Of a record that is too long to come whole, the most that these may take. Its options have the rest. */
const SHARES = { choice: 0.45, updates: 0.2, options: 0.35 };
const UPDATE = anyOf`updated?, amend(?:ed|ment), addendum, revis(?:ed|ion), correction, edit, postscript`;
/** "Update, 2024:" and "Amendment 2", and not "Update the schema". */
const OPENS_AN_UPDATE = pattern`^(?:status |later )?${UPDATE}s?[*_]{0,2}(?:$| ?[,:(\[—–]| -| \d| (?:on|of|in|from) \S{0,10} ?\d| \w{3,9} \d{4})`;

/** What was added to a decision after it was made. A header's "Updated: 2024-03-01" says nothing. */
const updatesIn = (passages: readonly Passage[]): Passage[] =>
  passages.flatMap((passage) => {
    if (passage.kind === "heading")
      return OPENS_AN_UPDATE.test(bareHeading(passage.section.title)) ? passage.section.passages : [];
    const opening = passage.isProse ? firstWordsAsWritten(passage) : "";
    return OPENS_AN_UPDATE.test(opening) && opening.split(" ").length > 5 ? passage : [];
  });

/** Each group gets an even share of what is left, so that a long one cannot crowd out those after it. */
function addEvenly(builder: ExcerptBuilder, groups: readonly (readonly Passage[])[], most: number): void {
  const floor = builder.remaining - most;
  groups.forEach((group, place) => builder.addRun(group, (builder.remaining - floor) / (groups.length - place)));
}

const MOST_GROUPS = 8;

/** One group for each option: its section, or where they share one, its item, row or paragraph. */
function optionGroupsIn(passages: readonly Passage[]): (readonly Passage[])[] {
  const sections = [
    ...groupBy(
      passages.filter(({ section }) => roleOf(section) === "alternatives"),
      ({ section }) => section,
    ).values(),
  ];
  const [only = []] = sections;
  if (sections.length !== 1) return sections.slice(0, MOST_GROUPS);
  const opening = only.findIndex(({ kind }) => kind !== "heading" && kind !== "table-header") + 1;
  return [only.slice(0, opening), ...only.slice(opening).map((passage) => [passage])].slice(0, MOST_GROUPS);
}

function wholeOf(outline: Outline, range: LineRange | undefined, room: number): Snippet | undefined {
  const builder = new ExcerptBuilder(outline, room);
  return range && builder.add(range) ? { ...builder.build(), isClipped: false, isWhole: true } : undefined;
}

export function fullSnippetOf(match: Match, inquiry: Inquiry, room: number): Snippet {
  const { outline } = match.document;
  const decision = match.decision?.whole;
  if (!decision) return snippetOf(match, inquiry, room * SHARES.choice);
  const isRow = decision.passages[0]?.kind === "row";
  const range = withoutBlankEnds(outline, decision.form === "record" ? wholeRange(outline) : decision);
  const whole = isRow ? undefined : wholeOf(outline, range, room);
  if (whole) return whole;

  const [updates, options] = [updatesIn(decision.passages), optionGroupsIn(decision.passages)];
  const choiceRoom = room * (SHARES.choice + (options.length === 0 ? SHARES.options / 2 : 0));
  return snippetOf(match, inquiry, choiceRoom, (builder) => {
    builder.widen(room - choiceRoom);
    addEvenly(
      builder,
      [...groupBy(updates, ({ section }) => section).values()].slice(-MOST_GROUPS),
      room * SHARES.updates,
    );
    addEvenly(builder, options, room * SHARES.options);
  });
}
