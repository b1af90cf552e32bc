import { groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { anyOf, pattern, upTo } from "../../base/pattern";
import { head, newlinesIn } from "../../base/strings";
import type { Prose } from "../../document/formats/format";
import { markerOf } from "../../document/navigation";
import type { Passage, Section } from "../../document/outline";
import { decisionIdIn } from "../../language/ids";
import { sentencesOf } from "../../language/sentences";
import { ALL_OPTIONS, type Framing, LOSERS, LOST } from "../framings";
import {
  carriesOn,
  drawbacksAmong,
  framingOfLeadIn,
  type Group,
  groupOf,
  introducesArguments,
  leadInOf,
  loneAlternativeIn,
  speaksOfWays,
} from "./groups";
import { hasNamedLabel, isOnlyLabel, optionLabelOf, withoutLabel } from "./labels";
import { markInBody, markInTitle } from "./marks";
import { isFragment, nameFromSentence, nameFromTitle, namesNoOption } from "./names";
import { HAS_A_VERB, proposalOpening, proposalIn } from "./names-in-prose";
import type { Contender, Option } from "./option";
import { afterName } from "./reasons";
import { asLoser, type Contest, type Entrant, MOST_CONTENDERS } from "./winner";

/** Divides a list of options, written as items or as paragraphs, into its entries. */

/** The passage that names an option, and those after it that argue about it. */
export interface ListedOption {
  readonly opener: Passage;
  readonly rest: Passage[];
  /** The option that plain prose puts forward, where nothing else sets it off. */
  readonly proposal?: string;
  /** Lists that a paragraph parts are of different questions, so each has a number. */
  readonly list?: number;
}

/** "Istio: too heavy for us." */
const PLAIN_LEAD = /^([A-Z][\w.+#-]{1,20}(?: [A-Z][\w.+#-]{1,20})?): \S/;
/** "Keep the cron job: rejected, it drifts." */
const JUDGED_LEAD = pattern`^([^:.\n]{1,100})(?::| [—–]) ${LOST}\b`;

const NAME_WORDS = 8;
const LEADING_MARK = /^\[\w+\] /;

function opensOption(passage: Passage, isInLabelledOption: boolean, areLosers: boolean): boolean {
  const { text, lead: bold = "", section, index } = passage;
  if (hasNamedLabel(text.replace(LEADING_MARK, ""))) return true;
  if (decisionIdIn(text.replace(/^\[/, ""))?.length && /^\[|^\S+(?::| [—–-]) /.test(text)) return false;
  const lead = bold !== "" && text[bold.length] === ":" ? `${bold}:` : bold;
  const plainLead = lead === "" && (PLAIN_LEAD.exec(text) ?? JUDGED_LEAD.exec(text))?.[1];
  if (plainLead) return !isInLabelledOption && !namesNoOption(plainLead) && nameFromTitle(plainLead) !== "";
  // Among all that was weighed, the labels tell the options from their parts, such as "Effort:".
  if (isInLabelledOption && !(areLosers && !/^\w+(?: \w+)?:$/.test(lead) && nameFromTitle(lead) !== ""))
    return optionLabelOf(text) !== undefined;
  // Bold words alone over a numbered list are its topic.
  const next = section.outline.passages[index + 1];
  if (!areLosers && bold === text && next?.kind === "item" && markerOf(next).includes("1")) return false;
  const name = nameFromTitle(lead);
  // A lead that is only a verdict gives the reason for the option above, or names one if there is none.
  if (name === "") return lead !== "" && text.length > lead.length;
  return !namesNoOption(name);
}

function proposedBy(opener: Passage): ListedOption | undefined {
  const { text } = opener;
  const isName =
    text.split(" ").length <= NAME_WORDS &&
    sentencesOf(text).length === 1 &&
    !HAS_A_VERB.test(text) &&
    text.endsWith(".");
  const proposal = nameFromSentence(proposalOpening(text)?.text ?? (isName ? text : ""));
  return isFragment(proposal) ? undefined : { opener, rest: [], proposal };
}

const isOwnEntry = ({ text, lead }: Passage, isAfterProse: boolean): boolean =>
  !/^[-+−] /.test(text) &&
  (!isAfterProse ||
    text.split(" ").length <= NAME_WORDS / 2 ||
    lead !== undefined ||
    hasNamedLabel(text) ||
    PLAIN_LEAD.test(text) ||
    markInBody(text) !== undefined);

/** The entry that each passage of a group is part of. */
const listedOptionsIn = memo(({ passages, framing }: Group): Map<Passage, ListedOption> => {
  const entries = new Map<Passage, ListedOption>();
  let open: ListedOption | undefined;
  let item: ListedOption | undefined;
  let [isLabelled, isArguing, isAfterProse, list] = [false, false, false, 0];
  for (const passage of passages) {
    if (passage.kind === "paragraph") {
      const { text } = passage;
      const isLeadIn = !text.includes("\n") && !hasNamedLabel(text) && framingOfLeadIn(text);
      isArguing = introducesArguments(text);
      // Under "Alternatives", prose sets out one of them, and a plain list below it has its flaws.
      isAfterProse = framing === LOSERS && !isLeadIn && !speaksOfWays(text) && !item;
      if (item && !carriesOn(passage)) item = undefined;
      if (!item && leadInOf(text) !== "" && !isArguing) list++;
      if (isLeadIn) open = undefined;
      else if (!item && opensOption(passage, open !== undefined && isLabelled, framing === LOSERS)) {
        open = { opener: passage, rest: [] };
        isLabelled = optionLabelOf(text.replace(LEADING_MARK, "")) !== undefined;
      } else if (!item && framing === LOSERS && (!open || open.proposal)) open = proposedBy(passage);
    }
    // A numbered list goes on after the pros and cons of its entries.
    const resumes =
      passage.kind === "item" &&
      item &&
      isArguing &&
      markerOf(passage) === markerOf(item.opener) &&
      /1/.test(markerOf(passage));
    if (resumes) isArguing = false;
    if (passage.kind === "item" && !open && !isArguing && isOwnEntry(passage, isAfterProse))
      item = { opener: passage, rest: [], list };
    const entry = open ?? (passage.isProse ? item : undefined);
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

/** A name has a paragraph or a line to itself, where the next line begins a sentence. */
const NAME_ENDS =
  /\n\n|(?<=^.{1,100}(?<!\b(?:the|an?|of|to|in|on|for|with|and|or|using|use|from|by))) *\n(?=\p{Lu}\p{Ll}*(?: \p{Ll}|:?(?:\n|$)))/u;

const fullText = ({ text, children }: Prose): string => [text, ...children.map(fullText)].join("\n\n");

function nameOf({ text, lead = "" }: Prose): string {
  const weighed = WEIGHS_UNDER_A_TOPIC.exec(text.slice(lead.length))?.[1];
  if (weighed) return nameFromSentence(weighed);
  const leadName = nameFromTitle(loneAlternativeIn(lead) ?? lead);
  const saysNothing = leadName === "" || isOnlyLabel(leadName) || (!loneAlternativeIn(lead) && loneAlternativeIn(text));
  if (!saysNothing) return leadName;
  const rest = loneAlternativeIn(text) ?? text.slice(lead.length).replace(VERDICT_LABEL, "");
  const name = upTo(rest.trimStart(), NAME_ENDS);
  return ONLY_A_REASON.test(rest) ? "" : nameFromSentence(proposalIn({ text: name, at: 0 })?.text ?? name) || leadName;
}

/** `below` is what the passages after it say of it. */
function contenderOf(statement: Prose, below: readonly Passage[] = [], name = nameOf(statement)): Contender[] {
  const { start, text, lead = "" } = statement;
  // "For imports:" heads the options of one question.
  if (namesNoOption(name) || /^(?:for|when|once|if) .*:$|\?$/is.test(text.split("\n- ")[0] ?? "")) return [];
  const argument = [
    afterName(fullText(statement), name),
    ...below.slice(0, PASSAGES_READ).flatMap((passage) => (passage.isProse ? passage.text : [])),
  ];
  const wording = head(sentencesOf(withoutLabel(text).replace(/^[\s:—–-]+/, ""))[0]?.text ?? "", SENTENCE_CHARS);
  // A comma sets off a verdict in a title, but in a sentence it may lead to anything.
  const firstSentence = head(sentencesOf(text)[0]?.text ?? "", SENTENCE_CHARS).replaceAll(",", "");
  const mark = markInTitle(lead) ?? markInTitle(firstSentence) ?? markInBody(argument.join("\n\n"));
  return [
    {
      start,
      end: (below.at(-1) ?? statement).end,
      name,
      wording,
      label: optionLabelOf((lead || text).replace(LEADING_MARK, "")),
      mark,
      argument,
    },
  ];
}

const contendersOf = memo((entry: ListedOption): Contender[] =>
  statementsOf(entry).flatMap((statement, index, { length }) =>
    contenderOf(statement, index === length - 1 ? entry.rest : [], entry.proposal),
  ),
);

const isArgued = ({ opener, rest }: ListedOption): boolean => drawbacksAmong([opener, ...rest]) > 0;

const entriesOf = memo((group: Group): ListedOption[] =>
  [...new Set(listedOptionsIn(group).values())].filter((entry) => !group.framing?.isUnlabelled || isArgued(entry)),
);

/** One for each list of a group. */
export const contestsIn = memo((group: Group): Map<number | undefined, Contest> => {
  const { section, framing = ALL_OPTIONS } = group;
  const lists = [...groupBy(entriesOf(group), ({ list }) => list)];
  const contestOf = (entries: readonly ListedOption[]): Contest => ({
    section,
    framing,
    candidates: () => (entries.length > MOST_CONTENDERS ? [] : entries.flatMap(contendersOf)),
  });
  return new Map(lists.map(([list, entries]) => [list, contestOf(entries)]));
});

/** The entry of a list of options that a passage is part of, if any. */
export function listedOptionAt(passage: Passage): ListedOption | undefined {
  const group = groupOf(passage);
  const entry = group.framing && listedOptionsIn(group).get(passage);
  return entry && group.framing?.isUnlabelled && !isArgued(entry) ? undefined : entry;
}

export function entrantsListedIn(entry: ListedOption): Entrant[] {
  const contest = contestsIn(groupOf(entry.opener)).get(entry.list) as Contest;
  return contendersOf(entry).map((candidate) => ({ candidate, contest }));
}

/** The losers in a list nested under an item such as "Alternatives:". */
export function optionsInSublist(section: Section, items: readonly Prose[], framing: Framing): Option[] {
  const all = items.flatMap((item) => contenderOf(item));
  const contest = { section, framing, candidates: () => all };
  return all.flatMap((candidate) => asLoser({ candidate, contest }));
}
