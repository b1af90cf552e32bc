import { sentencesOf } from "./clauses";
import type { Candidate } from "./option";

type Mark = NonNullable<Candidate["mark"]>;

const INTRODUCTION = String.raw`^[^\p{L}✅✓✔❌✗]{0,6}(?:(?:verdict|decision|status|outcome|result|evaluation|assessment|why|reason)\W{1,4})?(?:(?:explicitly|also|still|considered and|considered but|initially) )?`;
// A mark stands alone or leads into its reason: "Accepted risk" and "Rejected requests" are not marks.
const ENDING = String.raw`(?=$| ?[^\p{L}\s-]| -+ | (?:because|as|for|by|in|on|at|due|since|after|here|outright|twice|with|to|until|option|approach|rationale|reasons?)\b)`;
const mark = (words: string, symbols = ""): RegExp =>
  new RegExp(`${INTRODUCTION}(?:(?:${words})${ENDING}${symbols && `|[${symbols}]`})`, "iu");

const MARKS: readonly (readonly [Mark, RegExp])[] = [
  [
    "rejected",
    mark(
      "reject(?:ed|ion)?|ruled out|discarded|dismissed|declined|not (?:chosen|selected|adopted|taken|recommended|needed)",
      "❌✗",
    ),
  ],
  ["deferred", mark("defer(?:red)?|postponed|parked|not now|not yet")],
  ["out_of_scope", mark("out[ -]of[ -]scope")],
  [
    "chosen",
    mark(
      "chosen|selected|accept(?:ed)?|adopt(?:ed)?|recommended|preferred|picked|winner|this (?:decision|ADR)|the decision|our choice",
      "✅✓✔",
    ),
  ],
];

/** The verdict that a text opens with: "Rejected: too slow", "Verdict: chosen". */
export const openingMark = (text: string): Mark | undefined => MARKS.find(([, pattern]) => pattern.test(text))?.[0];

/** The verdict in a title, such as "Option A (chosen): X" or "B. Redis — rejected". */
export const markInTitle = (title: string): Mark | undefined =>
  title
    .split(/[(),[\]]| [—–-]+ |: |(?=[✅✓✔❌✗])/)
    .map((part) => openingMark(part.trim()))
    .find(Boolean);

/** The verdict of the first sentence that gives one. A tick in running text marks an advantage, not a winner. */
export const markInBody = (text: string): Mark | undefined =>
  sentencesOf(text.replace(/[✅✓✔❌✗]/g, ""))
    .flatMap((sentence) => sentence.text.split(/ [—–] |: /, 3))
    .map(openingMark)
    .find(Boolean);
