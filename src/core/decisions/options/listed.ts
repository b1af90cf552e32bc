import { anyOf, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import { plainText } from "../../formats/markdown/plain-text";
import type { Outline, Passage, Section } from "../../formats/outline";
import { head } from "../../text/clipping";
import { textOf } from "../../text/content";
import { sentencesOf } from "./clauses";
import { ALL_OPTIONS, framingOfLeadIn, leadInOf, loneAlternativeIn } from "./framing";
import { type Group, groupOf } from "./groups";
import { hasNamedLabel, isOnlyLabel, labelOf } from "./labels";
import { markInBody, markInTitle } from "./marks";
import { nameFromSentence, nameFromTitle } from "./names";
import { ARGUMENT, namesNoOption } from "./non-options";
import { memoByPart, openingOf } from "./opening";
import type { Candidate, Framing, Option } from "./option";
import { asLoser, MOST_CANDIDATES } from "./winner";

/** Options that have a list item, or a paragraph with a bold lead, each. */

/** The passage that names an option, and those after it that argue about it. */
interface Entry {
  readonly opener: Passage;
  readonly rest: Passage[];
}

const LEAD_CHARS = 400;
const PASSAGES_READ = 30;
const BOLD_LEAD = /^(\*\*|__)(.+?)\1:?/s;
/** A field of the option above it, such as "Effort:". */
const FIELD_NAME = /^\w+(?: \w+)?:$/;
const VERDICT_LABEL = /^(?:rejected|chosen): /i;
const ONLY_A_REASON = pattern`^(?:rejected)? ${anyOf`because, since, for, as, by, on`}\b`;
const INTRODUCES_ARGUMENTS = pattern`\b(?:${ARGUMENT}|because)$`;

/** "Istio: too heavy for us." */
const PLAIN_LEAD = /^([A-Z][\w.+#-]{1,20}(?: [A-Z][\w.+#-]{1,20})?): \S/;

function opensOption(markdown: string, isInLabelledOption: boolean): boolean {
  const opening = head(markdown, LEAD_CHARS);
  const lead = plainText(BOLD_LEAD.exec(opening)?.[0] ?? "");
  if (hasNamedLabel(lead || opening)) return true;
  const plainLead = PLAIN_LEAD.exec(opening)?.[1];
  if (plainLead) return !isInLabelledOption && !namesNoOption(plainLead) && nameFromTitle(plainLead) !== "";
  const name = nameFromTitle(lead);
  // A lead that is only a verdict gives the reason for the option above, or names one if there is none.
  if (name === "") return lead !== "" && !isInLabelledOption && markdown.length > lead.length + 4;
  return !namesNoOption(name) && !(isInLabelledOption && FIELD_NAME.test(lead));
}

/** The entry that each passage of a group is part of. It is told from the raw text, which costs no parse. */
const entriesIn = memoByPart((outline, { passages }: Group): Map<Passage, Entry> => {
  const entries = new Map<Passage, Entry>();
  let open: Entry | undefined;
  let isLabelled = false;
  let isArguing = false;
  for (const passage of passages) {
    if (passage.kind === "paragraph") {
      const markdown = textOf(outline, passage);
      const isLeadIn =
        !markdown.includes("\n") && !hasNamedLabel(openingOf(outline, passage)) && framingOfLeadIn(markdown);
      isArguing = INTRODUCES_ARGUMENTS.test(leadInOf(markdown));
      if (isLeadIn) open = undefined;
      else if (opensOption(markdown, open !== undefined && isLabelled)) {
        open = { opener: passage, rest: [] };
        isLabelled = labelOf(openingOf(outline, passage)) !== undefined;
      }
    }
    const entry = open ?? (passage.kind === "item" && !isArguing ? { opener: passage, rest: [] } : undefined);
    if (entry) entries.set(passage, entry);
    if (entry && entry.opener !== passage) entry.rest.push(passage);
  }
  return entries;
});

const fullText = ({ text, children }: Statement): string => [text, ...children.map(fullText)].join("\n\n");

function nameOf({ text, lead = "" }: Statement): string {
  const leadName = nameFromTitle(loneAlternativeIn(lead) ?? lead);
  const saysNothing = leadName === "" || isOnlyLabel(leadName);
  if (!saysNothing) return leadName;
  const rest = text.slice(lead.length).replace(VERDICT_LABEL, "");
  return ONLY_A_REASON.test(rest) ? "" : nameFromSentence(rest) || leadName;
}

function candidateOf(statement: Statement): Candidate | undefined {
  const { start, end, text, lead = "" } = statement;
  const name = nameOf(statement);
  if (namesNoOption(name)) return undefined;
  // A comma sets off a verdict in a title, but in a sentence it may lead to anything.
  const firstSentence = head(sentencesOf(text)[0]?.text ?? "", LEAD_CHARS / 2).replaceAll(",", "");
  const mark = markInTitle(lead) ?? markInTitle(firstSentence) ?? markInBody(fullText(statement));
  return { start, end, name, label: labelOf(lead || text), mark };
}

const candidateOfEntry = memoByPart((outline, { opener, rest }: Entry): Candidate | undefined => {
  const [statement] = opener.statements;
  const candidate = statement && candidateOf(statement);
  if (!candidate) return undefined;
  const argument = rest.slice(0, PASSAGES_READ).map((passage) => openingOf(outline, passage));
  return { ...candidate, end: (rest.at(-1) ?? opener).end, mark: candidate.mark ?? markInBody(argument.join("\n\n")) };
});

const candidatesIn = memoByPart((outline, group: Group): Candidate[] => {
  const entries = [...new Set(entriesIn(outline, group).values())];
  return entries.length > MOST_CANDIDATES ? [] : entries.flatMap((entry) => candidateOfEntry(outline, entry) ?? []);
});

/** Whether a passage opens an entry of a list of options, carries one on, or is outside any. */
export function placeInList(outline: Outline, passage: Passage): "opens" | "continues" | undefined {
  const group = groupOf(outline, passage);
  const entry = group.framing && entriesIn(outline, group).get(passage);
  return entry && (entry.opener === passage ? "opens" : "continues");
}

/** The option that a passage opens, if it lost. */
export function optionInList(outline: Outline, passage: Passage): Option[] {
  const group = groupOf(outline, passage);
  const candidates = (): Candidate[] => candidatesIn(outline, group);
  const entry = entriesIn(outline, group).get(passage);
  const contest = { section: group.section, framing: group.framing ?? ALL_OPTIONS, candidates };
  return asLoser(outline, entry && candidateOfEntry(outline, entry), contest);
}

/** The losers in a list nested under an item such as "Alternatives:". */
export function optionsInSublist(
  outline: Outline,
  section: Section,
  items: readonly Statement[],
  framing: Framing,
): Option[] {
  const all = items.flatMap((item) => candidateOf(item) ?? []);
  return all.flatMap((candidate) => asLoser(outline, candidate, { section, framing, candidates: () => all }));
}
