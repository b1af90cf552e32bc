import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import type { Passage, Section } from "../../formats/outline";
import { head } from "../../text/clipping";
import { sentencesOf } from "./clauses";
import { ALL_OPTIONS, framingOfLeadIn, leadInOf, loneAlternativeIn } from "./framing";
import { type Group, groupOf } from "./groups";
import { hasNamedLabel, isOnlyLabel, labelOf } from "./labels";
import { markInBody, markInTitle } from "./marks";
import { nameFromSentence, nameFromTitle } from "./names";
import { ARGUMENT, namesNoOption } from "./non-options";
import type { Candidate, Framing, Option } from "./option";
import { afterName } from "./reason";
import { asLoser, MOST_CANDIDATES } from "./winner";

/** Options that have a list item, or a paragraph with a bold lead, each. */

/** The passage that names an option, and those after it that argue about it. */
interface Entry {
  readonly opener: Passage;
  readonly rest: Passage[];
}

const LEAD_CHARS = 400;
const PASSAGES_READ = 30;
/** A field of the option above it, such as "Effort:". */
const FIELD_NAME = /^\w+(?: \w+)?:$/;
const VERDICT_LABEL = /^(?:rejected|chosen): /i;
const ONLY_A_REASON = pattern`^(?:rejected)? ${anyOf`because, since, for, as, by, on`}\b`;
const INTRODUCES_ARGUMENTS = pattern`\b(?:${ARGUMENT}|because)$`;

/** "Istio: too heavy for us." */
const PLAIN_LEAD = /^([A-Z][\w.+#-]{1,20}(?: [A-Z][\w.+#-]{1,20})?): \S/;

function opensOption({ text, lead: bold = "" }: Passage, isInLabelledOption: boolean): boolean {
  const lead = bold !== "" && text[bold.length] === ":" ? `${bold}:` : bold;
  if (hasNamedLabel(text)) return true;
  const plainLead = lead === "" && PLAIN_LEAD.exec(text)?.[1];
  if (plainLead) return !isInLabelledOption && !namesNoOption(plainLead) && nameFromTitle(plainLead) !== "";
  const name = nameFromTitle(lead);
  // A lead that is only a verdict gives the reason for the option above, or names one if there is none.
  if (name === "") return lead !== "" && !isInLabelledOption && text.length > lead.length;
  return !namesNoOption(name) && !(isInLabelledOption && FIELD_NAME.test(lead));
}

/** The entry that each passage of a group is part of. */
const entriesIn = memo(({ passages }: Group): Map<Passage, Entry> => {
  const entries = new Map<Passage, Entry>();
  let open: Entry | undefined;
  let isLabelled = false;
  let isArguing = false;
  for (const passage of passages) {
    if (passage.kind === "paragraph") {
      const { text } = passage;
      const isLeadIn = !text.includes("\n") && !hasNamedLabel(text) && framingOfLeadIn(text);
      isArguing = INTRODUCES_ARGUMENTS.test(leadInOf(text));
      if (isLeadIn) open = undefined;
      else if (opensOption(passage, open !== undefined && isLabelled)) {
        open = { opener: passage, rest: [] };
        isLabelled = labelOf(text) !== undefined;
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
  return { start, end, name, label: labelOf(lead || text), mark, argument: [afterName(fullText(statement), name)] };
}

const candidateOfEntry = memo(({ opener, rest }: Entry): Candidate | undefined => {
  const [statement] = opener.statements;
  const candidate = statement && candidateOf(statement);
  if (!candidate) return undefined;
  const argument = rest.slice(0, PASSAGES_READ).map(({ text }) => text);
  return {
    ...candidate,
    argument: [...candidate.argument, ...argument],
    end: (rest.at(-1) ?? opener).end,
    mark: candidate.mark ?? markInBody(argument.join("\n\n")),
  };
});

const candidatesIn = memo((group: Group): Candidate[] => {
  const entries = [...new Set(entriesIn(group).values())];
  return entries.length > MOST_CANDIDATES ? [] : entries.flatMap((entry) => candidateOfEntry(entry) ?? []);
});

/** Whether a passage opens an entry of a list of options, carries one on, or is outside any. */
export function placeInList(passage: Passage): "opens" | "continues" | undefined {
  const group = groupOf(passage);
  const entry = group.framing && entriesIn(group).get(passage);
  return entry && (entry.opener === passage ? "opens" : "continues");
}

/** The option that a passage opens, if it lost. */
export function optionInList(passage: Passage): Option[] {
  const group = groupOf(passage);
  const candidates = (): Candidate[] => candidatesIn(group);
  const entry = entriesIn(group).get(passage);
  const contest = { section: group.section, framing: group.framing ?? ALL_OPTIONS, candidates };
  return asLoser(entry && candidateOfEntry(entry), contest);
}

/** The losers in a list nested under an item such as "Alternatives:". */
export function optionsInSublist(section: Section, items: readonly Statement[], framing: Framing): Option[] {
  const all = items.flatMap((item) => candidateOf(item) ?? []);
  return all.flatMap((candidate) => asLoser(candidate, { section, framing, candidates: () => all }));
}
