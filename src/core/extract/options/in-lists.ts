import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import { head, newlinesIn } from "../../base/strings";
import type { Prose } from "../../document/formats/format";
import type { Passage, Section } from "../../document/outline";
import { sentencesOf } from "../../language/sentences";
import { ALL_OPTIONS, type Framing, LOSERS, LOST } from "../framings";
import { framingOfLeadIn, type Group, groupOf, leadInOf, loneAlternativeIn } from "./groups";
import { hasNamedLabel, isOnlyLabel, optionLabelOf } from "./labels";
import { markInBody, markInTitle } from "./marks";
import { ARGUMENT, isFragment, nameFromSentence, nameFromTitle, namesNoOption } from "./names";
import type { Contender, Option } from "./option";
import { afterName } from "./reasons";
import { proposalOpening } from "./verdicts-in-prose";
import { asLoser, MOST_CONTENDERS } from "./winner";

/** Divides a list of options, written as items or as paragraphs, into its entries. */

/** The passage that names an option, and those after it that argue about it. */
export interface ListedOption {
  readonly opener: Passage;
  readonly rest: Passage[];
  /** The option that plain prose puts forward, where nothing else sets it off. */
  readonly proposal?: string;
}

/** A field of the option above it, such as "Effort:". */
const FIELD_NAME = /^\w+(?: \w+)?:$/;
const INTRODUCES_ARGUMENTS = pattern`(?<![a-z])(?:${ARGUMENT}|because)$`;
/** "Istio: too heavy for us." */
const PLAIN_LEAD = /^([A-Z][\w.+#-]{1,20}(?: [A-Z][\w.+#-]{1,20})?): \S/;
/** "Keep the cron job: rejected, it drifts." */
const JUDGED_LEAD = pattern`^([^:.\n]{1,100})(?::| [—–]) ${LOST}\b`;

function opensOption({ text, lead: bold = "" }: Passage, isInLabelledOption: boolean): boolean {
  if (hasNamedLabel(text)) return true;
  const lead = bold !== "" && text[bold.length] === ":" ? `${bold}:` : bold;
  const plainLead = lead === "" && (PLAIN_LEAD.exec(text) ?? JUDGED_LEAD.exec(text))?.[1];
  if (plainLead) return !isInLabelledOption && !namesNoOption(plainLead) && nameFromTitle(plainLead) !== "";
  const name = nameFromTitle(lead);
  // A lead that is only a verdict gives the reason for the option above, or names one if there is none.
  if (name === "") return lead !== "" && !isInLabelledOption && text.length > lead.length;
  return !namesNoOption(name) && !(isInLabelledOption && FIELD_NAME.test(lead));
}

function proposedBy(opener: Passage): ListedOption | undefined {
  const proposal = nameFromSentence(proposalOpening(opener.text)?.text ?? "");
  return isFragment(proposal) ? undefined : { opener, rest: [], proposal };
}

/** The entry that each passage of a group is part of. */
const listedOptionsIn = memo(({ passages, framing }: Group): Map<Passage, ListedOption> => {
  const entries = new Map<Passage, ListedOption>();
  let open: ListedOption | undefined;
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
        isLabelled = optionLabelOf(text) !== undefined;
      } else if (framing === LOSERS && (!open || open.proposal)) open = proposedBy(passage);
    }
    const entry = open ?? (passage.kind === "item" && !isArguing ? { opener: passage, rest: [] } : undefined);
    if (entry) entries.set(passage, entry);
    if (entry && entry.opener !== passage) entry.rest.push(passage);
  }
  return entries;
});

/** A paragraph may run several options together, each on a line that opens with its label or gives its verdict. */
function statementsOf({ opener }: ListedOption): Prose[] {
  if (opener.kind !== "paragraph") return opener.prose.slice(0, 1);
  const { text, marks, start } = opener;
  const leadAt = (offset: number): string | undefined => {
    const bold = marks.find(({ kind, at }) => kind === "strong" && at === offset);
    return bold && text.slice(offset, bold.end).replaceAll("\n", " ");
  };
  const opensAnother = ({ 0: line, index }: RegExpExecArray): boolean =>
    index === 0 ||
    (optionLabelOf(text) === undefined
      ? JUDGED_LEAD.test(text) && !namesNoOption(JUDGED_LEAD.exec(line)?.[1] ?? "")
      : hasNamedLabel(line) || optionLabelOf(leadAt(index) ?? "") !== undefined);
  const offsets = [...text.matchAll(/^.+/gm)].filter(opensAnother).map(({ index }) => index);
  let line = start;
  return offsets.map((offset, index) => {
    const own = text.slice(offset, offsets[index + 1]);
    const first = line;
    line += newlinesIn(own);
    const end = index + 1 < offsets.length ? line - 1 : opener.end;
    return { start: first, end, text: own.trimEnd(), lead: leadAt(offset), children: [] };
  });
}

// Options that have a list item or a paragraph each.

const SENTENCE_CHARS = 200;
const PASSAGES_READ = 30;
const VERDICT_LABEL = /^(?:rejected|chosen): /i;
const ONLY_A_REASON = pattern`^(?:rejected)? ${anyOf`because, since, for, as, by, on`}\b`;

/** In "**Retries**: considered polling", the lead is only the topic. */
const WEIGHS_UNDER_A_TOPIC = /^:? (?:we )?considered (\w+ing .+)/is;

const fullText = ({ text, children }: Prose): string => [text, ...children.map(fullText)].join("\n\n");

function nameOf({ text, lead = "" }: Prose): string {
  const weighed = WEIGHS_UNDER_A_TOPIC.exec(text.slice(lead.length))?.[1];
  if (weighed) return nameFromSentence(weighed);
  const leadName = nameFromTitle(loneAlternativeIn(lead) ?? lead);
  const saysNothing = leadName === "" || isOnlyLabel(leadName) || (!loneAlternativeIn(lead) && loneAlternativeIn(text));
  if (!saysNothing) return leadName;
  const rest = loneAlternativeIn(text) ?? text.slice(lead.length).replace(VERDICT_LABEL, "");
  return ONLY_A_REASON.test(rest) ? "" : nameFromSentence(rest) || leadName;
}

/** `below` is what the passages after it say of it. */
function contenderOf(statement: Prose, below: readonly Passage[] = [], name = nameOf(statement)): Contender[] {
  const { start, text, lead = "" } = statement;
  if (namesNoOption(name)) return [];
  const argument = [
    afterName(fullText(statement), name),
    ...below.slice(0, PASSAGES_READ).flatMap((passage) => (passage.isProse ? passage.text : [])),
  ];
  // A comma sets off a verdict in a title, but in a sentence it may lead to anything.
  const firstSentence = head(sentencesOf(text)[0]?.text ?? "", SENTENCE_CHARS).replaceAll(",", "");
  const mark = markInTitle(lead) ?? markInTitle(firstSentence) ?? markInBody(argument.join("\n\n"));
  return [{ start, end: (below.at(-1) ?? statement).end, name, label: optionLabelOf(lead || text), mark, argument }];
}

const contendersOf = memo((entry: ListedOption): Contender[] =>
  statementsOf(entry).flatMap((statement, index, { length }) =>
    contenderOf(statement, index === length - 1 ? entry.rest : [], entry.proposal),
  ),
);

const contendersIn = memo((group: Group): Contender[] => {
  const entries = [...new Set(listedOptionsIn(group).values())];
  return entries.length > MOST_CONTENDERS ? [] : entries.flatMap(contendersOf);
});

/** The entry of a list of options that a passage is part of, if any. */
export function listedOptionAt(passage: Passage): ListedOption | undefined {
  const group = groupOf(passage);
  return group.framing && listedOptionsIn(group).get(passage);
}

/** The options that an entry names, if they lost. */
export function optionsListedIn(entry: ListedOption): Option[] {
  const group = groupOf(entry.opener);
  const candidates = (): Contender[] => contendersIn(group);
  const contest = { section: group.section, framing: group.framing ?? ALL_OPTIONS, candidates };
  return contendersOf(entry).flatMap((candidate) => asLoser(candidate, contest));
}

/** The losers in a list nested under an item such as "Alternatives:". */
export function optionsInSublist(section: Section, items: readonly Prose[], framing: Framing): Option[] {
  const all = items.flatMap((item) => contenderOf(item));
  return all.flatMap((candidate) => asLoser(candidate, { section, framing, candidates: () => all }));
}
