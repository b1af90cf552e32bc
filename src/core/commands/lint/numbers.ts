import { groupBy } from "../../base/collections";
import { anyOf, pattern } from "../../base/pattern";
import type { Decision } from "../../extract/decisions/decisions";
import { numberKeyOf, type RecordId } from "../../language/ids";
import { directoryOf, idOf, sequenceOf } from "../../register/directory";
import { type Breach, labelFor, type LintRule } from "./rule";

const NUMBER_IN_TITLE = /^(?:ADR[-_ ]?(\d+)\b|(\d+)\. )/i;

const numberOf = (decision: Decision): string => numberKeyOf(idOf(decision) as RecordId);

/** Each folder is a sequence of its own, as each package's is; so is each series, and each log. */
const seriesOf = (decision: Decision): string =>
  `${idOf(decision)?.series} ${decision.form === "record" ? sequenceOf(decision.document) : decision.document.path}`;

/** "007-cache.de" and "007-cache-addendum" go with "007-cache". */
const COMPANION = pattern`^(?:[._-][a-z]{2}(?:[-_][a-z]{2,4})?|[._-].*${anyOf`addend, amend, append, annex, supplement`}.*)?$`;

/** What one name has beyond the other, where it goes on from that. */
function suffixBetween(a: Decision, b: Decision): string | undefined {
  const [short, long] = [a, b].flatMap(({ document }) => document.placement.recordName ?? []).sort();
  return short !== undefined && long?.startsWith(short) ? long.slice(short.length) : undefined;
}

function repeatedInNames(sequence: readonly Decision[]): Breach[] {
  return [...groupBy(sequence, numberOf).values()].flatMap(([first, ...others]) =>
    others.flatMap((each) => {
      const suffix = first && suffixBetween(first, each);
      if (!first || (suffix !== undefined && COMPANION.test(suffix))) return [];
      const breach = {
        document: each.document,
        line: each.start,
        message: `It has the same number as ${labelFor(first)}.`,
      };
      // "007-cache-part-2" may go with it too.
      return suffix === undefined ? breach : { ...breach, severity: "note" };
    }),
  );
}

/** A title that was copied with its number misleads a reader, though links by file name still work. */
function repeatedInTitles(sequence: readonly Decision[]): Breach[] {
  const byNumber = new Map(sequence.map((each) => [numberOf(each), each]));
  return sequence.flatMap((each) => {
    const { form, document } = each;
    const [, prefixed, bare] = NUMBER_IN_TITLE.exec(document.title) ?? [];
    const owner = form === "record" ? byNumber.get(String(Number(prefixed ?? bare))) : undefined;
    if (!owner || idOf(owner)?.number === idOf(each)?.number) return [];
    return { document, line: 1, severity: "note", message: `Its title has the number of ${labelFor(owner)}.` };
  });
}

/** A log may start again at D1 in each of its sections, but not at ADR-1. */
const isNumbered = (decision: Decision): boolean =>
  decision.form === "record" ? idOf(decision) !== undefined : idOf(decision)?.kind !== undefined;

export const duplicateNumber: LintRule = {
  name: "duplicate-number",
  severity: "error",
  check({ catalog }) {
    const sequences = [...groupBy(directoryOf(catalog).all.filter(isNumbered), seriesOf).values()];
    return sequences.flatMap((sequence) => [...repeatedInNames(sequence), ...repeatedInTitles(sequence)]);
  },
};
