import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import type { Passage, Section } from "../../formats/outline";
import { head } from "../../text/clipping";
import { sentencesOf } from "./clauses";
import { ALL_OPTIONS } from "./cues";
import { loneAlternativeIn } from "./framing";
import { type Group, groupOf } from "./groups";
import { isOnlyLabel, labelOf } from "./labels";
import { entriesIn, type Entry, statementsOf } from "./list-entries";
import { markInBody, markInTitle } from "./marks";
import { nameFromSentence, nameFromTitle } from "./names";
import { namesNoOption } from "./non-options";
import type { Candidate, Framing, Option } from "./option";
import { afterName } from "./reason";
import { asLoser, MOST_CANDIDATES } from "./winner";

/** Options that have a list item or a paragraph each. */

const SENTENCE_CHARS = 200;
const PASSAGES_READ = 30;
const VERDICT_LABEL = /^(?:rejected|chosen): /i;
const ONLY_A_REASON = pattern`^(?:rejected)? ${anyOf`because, since, for, as, by, on`}\b`;

/** In "**Retries**: considered polling", the lead is only the topic. */
const WEIGHS_UNDER_A_TOPIC = /^:? (?:we )?considered (\w+ing .+)/is;

const fullText = ({ text, children }: Statement): string => [text, ...children.map(fullText)].join("\n\n");

function nameOf({ text, lead = "" }: Statement): string {
  const weighed = WEIGHS_UNDER_A_TOPIC.exec(text.slice(lead.length))?.[1];
  if (weighed) return nameFromSentence(weighed);
  const leadName = nameFromTitle(loneAlternativeIn(lead) ?? lead);
  const saysNothing = leadName === "" || isOnlyLabel(leadName) || (!loneAlternativeIn(lead) && loneAlternativeIn(text));
  if (!saysNothing) return leadName;
  const rest = loneAlternativeIn(text) ?? text.slice(lead.length).replace(VERDICT_LABEL, "");
  return ONLY_A_REASON.test(rest) ? "" : nameFromSentence(rest) || leadName;
}

/** `below` is what the passages after it say of it. */
function candidateOf(statement: Statement, below: readonly Passage[] = [], name = nameOf(statement)): Candidate[] {
  const { start, text, lead = "" } = statement;
  if (namesNoOption(name)) return [];
  const argument = [
    afterName(fullText(statement), name),
    ...below.slice(0, PASSAGES_READ).flatMap((passage) => (passage.isProse ? passage.text : [])),
  ];
  // A comma sets off a verdict in a title, but in a sentence it may lead to anything.
  const firstSentence = head(sentencesOf(text)[0]?.text ?? "", SENTENCE_CHARS).replaceAll(",", "");
  const mark = markInTitle(lead) ?? markInTitle(firstSentence) ?? markInBody(argument.join("\n\n"));
  return [{ start, end: (below.at(-1) ?? statement).end, name, label: labelOf(lead || text), mark, argument }];
}

const candidatesOfEntry = memo((entry: Entry): Candidate[] =>
  statementsOf(entry).flatMap((statement, index, { length }) =>
    candidateOf(statement, index === length - 1 ? entry.rest : [], entry.proposal),
  ),
);

const candidatesIn = memo((group: Group): Candidate[] => {
  const entries = [...new Set(entriesIn(group).values())];
  return entries.length > MOST_CANDIDATES ? [] : entries.flatMap(candidatesOfEntry);
});

/** The entry of a list of options that a passage is part of, if any. */
export function entryOf(passage: Passage): Entry | undefined {
  const group = groupOf(passage);
  return group.framing && entriesIn(group).get(passage);
}

/** The options that an entry names, if they lost. */
export function optionsInEntry(entry: Entry): Option[] {
  const group = groupOf(entry.opener);
  const candidates = (): Candidate[] => candidatesIn(group);
  const contest = { section: group.section, framing: group.framing ?? ALL_OPTIONS, candidates };
  return candidatesOfEntry(entry).flatMap((candidate) => asLoser(candidate, contest));
}

/** The losers in a list nested under an item such as "Alternatives:". */
export function optionsInSublist(section: Section, items: readonly Statement[], framing: Framing): Option[] {
  const all = items.flatMap((item) => candidateOf(item));
  return all.flatMap((candidate) => asLoser(candidate, { section, framing, candidates: () => all }));
}
