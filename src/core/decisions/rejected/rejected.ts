import { uniqueBy } from "../../collections";
import { LIMITS } from "../../limits";
import { type Content, overlaps, textOf } from "../../markdown/content";
import { outlineOf, type Passage, type Section, trailOf } from "../../markdown/outline";
import { head } from "../../markdown/plain-text";
import { parseRefusal, type Statement, statementsIn } from "../../markdown/structure";
import { memo } from "../../memo";
import { bareHeading, decisionIdIn, roleOf } from "../headings";
import { isSingleDecision } from "../single-decisions";
import { ALL_OPTIONS, framingOfHeading, NAMES_NO_OPTION } from "./framing";
import { headedOptions, isOptionHeading } from "./headed";
import { candidateOf, candidatesAmong, framingOfLeadIn } from "./listed";
import { isSameOption, labelOf } from "./names";
import type { Candidate, Option } from "./option";
import { contrastsIn, optionsInProse } from "./prose";
import { columnCandidates, hasLosersColumn, listsOptions, optionsInRow, plainCells, rowCandidate } from "./tables";
import { type Framing, losersAmong } from "./winner";

/** Finds rejected options passage by passage, so that remark sees only what an answer needs. */

const REJECTION_CUE =
  /reject|ruled out|discarded|dismissed|dropped|decided against|not chosen|\b(?:chose|choose|chosen|preferred|selected|picked)\b.{0,60}? over |alternatives?(?: considered)?\W{0,3}:|(?:is|are|was|were) (?:deferred|postponed|out of scope)/i;
const CONTRAST_CUE = /[(,—] ?not |rather than|instead of/i;
const TEST_CASE = /^[\s>|*-]*(?:\[[ x]\]|\**(?:Scenario|Given|When|Then|AC-?\d))| @[a-z]{2}/i;

/** Options set side by side: the items under a heading or a label, or the rows of a table. */
interface Group {
  readonly passages: Passage[];
  readonly framing: Framing | undefined;
  readonly header?: Passage;
}

function framingOfBody(section: Section): Framing | undefined {
  const own = framingOfHeading(section);
  if (own || NAMES_NO_OPTION.test(bareHeading(section.title))) return own;
  return framingOfHeading(section.parent);
}

function groupsIn(content: Content, section: Section): Map<Passage, Group> {
  const groups = new Map<Passage, Group>();
  const body: Group = { passages: [], framing: framingOfBody(section) };
  let current = body;
  let previous: Passage | undefined;
  for (const passage of section.passages.filter(({ kind }) => kind !== "heading")) {
    const opensBlock = previous?.kind === "paragraph" && (passage.kind === "item" || passage.kind === "table-header");
    const leadIn = previous && opensBlock ? framingOfLeadIn(textOf(content, previous)) : undefined;
    if (passage.kind === "table-header") current = { passages: [], framing: leadIn ?? body.framing, header: passage };
    else if (leadIn) current = { passages: [], framing: leadIn };
    else if (passage.kind !== (current.header ? "row" : "item")) current = body;
    if (current.passages.length < LIMITS.parsedPassagesInDocument) current.passages.push(passage);
    groups.set(passage, current);
    previous = passage;
  }
  return groups;
}

/** The candidates of a group; none when it is no list of options. */
function candidatesOf(content: Content, { passages, framing, header }: Group): Candidate[] {
  if (!header) return framing ? candidatesAmong(content, passages) : [];
  const rows = passages.slice(1);
  const columns = plainCells(content, header.start);
  const compared = columnCandidates(content, header, rows);
  if (compared.length > 0) return compared;
  const isByCriterion =
    /^(?:criteri|aspect|dimension|(?:quality )?attribute|axis|factor|$)/i.test(columns[0] ?? "") &&
    !listsOptions(columns);
  const isOptions = listsOptions(columns) || (framing !== undefined && !hasLosersColumn(columns) && !isByCriterion);
  return isOptions ? rows.map((row) => rowCandidate(content, row, columns)) : [];
}

function optionsInStatement(content: Content, section: Section, statement: Statement): Option[] {
  const framing = statement.children.length > 0 ? framingOfLeadIn(statement.text) : undefined;
  if (framing)
    return losersAmong(
      content,
      section,
      statement.children.flatMap((child) => candidateOf(child) ?? []),
      framing,
    );
  return [
    ...optionsInProse(statement),
    ...statement.children.flatMap((child) => optionsInStatement(content, section, child)),
  ];
}

function optionsInSentences(content: Content, passage: Passage, header: Passage | undefined): Option[] {
  const markdown = textOf(content, passage);
  const columns = header ? plainCells(content, header.start) : [];
  const contrasts = CONTRAST_CUE.test(head(markdown, 300)) && isSingleDecision(content, passage);
  if (!REJECTION_CUE.test(markdown) && !contrasts && !hasLosersColumn(columns)) return [];
  if (TEST_CASE.test(markdown) || roleOf(passage.section) === "peripheral") return [];
  if (passage.kind === "row") return optionsInRow(content, passage, columns);
  return statementsIn(content, passage).flatMap((statement) => optionsInStatement(content, passage.section, statement));
}

const finderOf = memo((content: Content): ((passage: Passage) => Option[]) => {
  const isOption = memo((section: Section) => isOptionHeading(content, section));
  const groupsOf = groupsOfContent(content);
  const candidates = memo((group: Group) => candidatesOf(content, group));
  const losers = memo((group: Group) => {
    const section = group.passages[0]?.section;
    return section ? losersAmong(content, section, candidates(group), group.framing ?? ALL_OPTIONS) : [];
  });
  const headed = new Map<Section | undefined, Option[]>();

  const inHeading = ({ section, start, end }: Passage): Option[] => {
    if (!isOption(section)) {
      const title = bareHeading(section.title);
      return decisionIdIn(title) ? contrastsIn({ start, end, text: title, lead: undefined, children: [] }, title) : [];
    }
    if (!headed.has(section.parent)) headed.set(section.parent, headedOptions(content, section.parent, section));
    return headed.get(section.parent)?.filter((option) => option.start === start) ?? [];
  };

  return memo((passage: Passage): Option[] => {
    const { kind, section } = passage;
    if (kind === "code" || kind === "html") return [];
    // What stands under an option's heading argues about that option and names no other.
    if (
      trailOf(section)
        .slice(kind === "heading" ? 1 : 0)
        .some(isOption)
    )
      return [];
    if (kind === "heading") return inHeading(passage);
    const group = groupsOf(section).get(passage);
    const isCandidate = group && candidates(group).some((candidate) => overlaps(candidate, passage));
    if (isCandidate) return losers(group).filter(({ start }) => start >= passage.start && start <= passage.end);
    return kind === "table-header" ? [] : optionsInSentences(content, passage, group?.header);
  });
});

/** Whether a passage is worth parsing for options. Cheap, and errs towards yes. */
export function mayNameOption(content: Content, passage: Passage): boolean {
  const { section, kind } = passage;
  if (framingOfBody(section) || (kind === "heading" && isOptionHeading(content, section))) return true;
  const above = kind === "row" ? textOf(content, { start: passage.detail, end: passage.detail }) : "";
  const markdown = textOf(content, passage);
  if (REJECTION_CUE.test(markdown) || /option|alternative|reject|verdict|\bcut\b/i.test(above)) return true;
  if (kind === "item" && groupsOfContent(content)(section).get(passage)?.framing) return true;
  return CONTRAST_CUE.test(head(markdown, 300)) && isSingleDecision(content, passage);
}

const groupsOfContent = memo((content: Content) => memo((section: Section) => groupsIn(content, section)));

/** One entry for each option. MADR names each twice, and the fuller one has the reason. */
function withoutRepeats(options: readonly Option[]): Option[] {
  const fullestFirst = options.toSorted(
    (a, b) => Number(a.inProse ?? false) - Number(b.inProse ?? false) || b.end - b.start - (a.end - a.start),
  );
  const kept: Option[] = [];
  for (const option of uniqueBy(fullestFirst, ({ name }) => name.toLowerCase())) {
    const isMere = option.inProse || option.start === option.end;
    const isBareLabel = labelOf(`${option.name}:`) !== undefined && option.name.split(" ").length <= 2;
    const repeats = (other: Option): boolean =>
      other.start !== option.start &&
      (option.inProse || other.end > other.start + 1) &&
      (isBareLabel || isSameOption(other.name, option.name));
    if (!isMere || !kept.some(repeats)) kept.push(option);
  }
  return kept.sort((a, b) => a.start - b.start);
}

export interface Extraction {
  readonly options: readonly Option[];
  /** What was not parsed, and why; completes "<file>:". */
  readonly refusals: readonly string[];
}

/** The options that lost in some passages of a document; by default, in all. */
export function rejectedIn(content: Content, passages: readonly Passage[] = outlineOf(content).passages): Extraction {
  const likely = passages.filter(
    (passage) => passage.kind !== "code" && passage.kind !== "html" && mayNameOption(content, passage),
  );
  const most = LIMITS.parsedPassagesInDocument;
  const refusals = likely.slice(0, most).flatMap((passage) => {
    const refusal = parseRefusal(content, passage);
    return refusal ? `${passage.start} ${refusal}` : [];
  });
  if (likely[most]) refusals.push(`${likely[most].start} is past the first ${most} passages that may name an option`);
  return { options: withoutRepeats(likely.slice(0, most).flatMap(finderOf(content))), refusals };
}
