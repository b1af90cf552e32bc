import { memo } from "../../base/memo";
import { pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import type { Passage } from "../../formats/outline";
import { newlinesIn } from "../../text/clipping";
import { LOSERS, LOST } from "./cues";
import { framingOfLeadIn, leadInOf } from "./framing";
import type { Group } from "./groups";
import { hasNamedLabel, labelOf } from "./labels";
import { nameFromSentence, nameFromTitle } from "./names";
import { ARGUMENT, isFragment, namesNoOption } from "./non-options";
import { proposalOpening } from "./proposals";

/** Divides a list of options, written as items or as paragraphs, into its entries. */

/** The passage that names an option, and those after it that argue about it. */
export interface Entry {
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

function proposedBy(opener: Passage): Entry | undefined {
  const proposal = nameFromSentence(proposalOpening(opener.text)?.text ?? "");
  return isFragment(proposal) ? undefined : { opener, rest: [], proposal };
}

/** The entry that each passage of a group is part of. */
export const entriesIn = memo(({ passages, framing }: Group): Map<Passage, Entry> => {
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
      } else if (framing === LOSERS && (!open || open.proposal)) open = proposedBy(passage);
    }
    const entry = open ?? (passage.kind === "item" && !isArguing ? { opener: passage, rest: [] } : undefined);
    if (entry) entries.set(passage, entry);
    if (entry && entry.opener !== passage) entry.rest.push(passage);
  }
  return entries;
});

/** A paragraph may run several options together, each on a line that opens with its label or gives its verdict. */
export function statementsOf({ opener }: Entry): Statement[] {
  if (opener.kind !== "paragraph") return opener.statements.slice(0, 1);
  const { text, marks, start } = opener;
  const leadAt = (offset: number): string | undefined => {
    const bold = marks.find(({ kind, at }) => kind === "strong" && at === offset);
    return bold && text.slice(offset, bold.end).replaceAll("\n", " ");
  };
  const opensAnother = ({ 0: line, index }: RegExpExecArray): boolean =>
    index === 0 ||
    (labelOf(text) === undefined
      ? JUDGED_LEAD.test(text) && !namesNoOption(JUDGED_LEAD.exec(line)?.[1] ?? "")
      : hasNamedLabel(line) || labelOf(leadAt(index) ?? "") !== undefined);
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
