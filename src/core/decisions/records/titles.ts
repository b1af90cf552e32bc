import { pattern } from "../../base/pattern";

const KIND = "(?:[a-z]{2,12}-){0,2}(?:M?ADR|RF[CD]|(?:Architectur(?:e|al) )?Decision Record)";
const NUMBER = String.raw`(?:(?:-[a-z]{1,20}){1,2}-(?=\d{3})|[-_ –]?#?| n[°º] ?)(?:\d{1,6}(?:[a-z]|\.\d\d?)?|x{1,4}|n{3,4})`;
const STOP = "[.:—–-] +|[：、] *";
const NAMED_NUMBER = String.raw`${KIND}(?:${NUMBER}\]?(?: ?(?:${STOP})| +)|\]?(?: ?(?:[:—–] +|： *)| - +))`;
// Without punctuation only a padded number is one: "2 replicas" is a title.
const BARE_NUMBER = String.raw`\d{1,4}(?: ?:|[.)\]]| [—–-]) +|\d{1,4}[：、．] *|0\d{2,3}(?: +|-)`;
const NUMBER_IN_TITLE = pattern`^\[?(?:${NAMED_NUMBER}|${BARE_NUMBER})(?=\S)`;
/** NWD-002, but not SHA-256. */
const OTHER_ID = /^\[?[A-Z]{1,8}-(?:0\d{1,5}\]?(?: ?[.:—–-])?|\d{1,5}(?:\]| ?[:—–])) +(?=\S)/;

/** "ADR-007: Use X", "7. Use X" and "ADR: Use X" are all "Use X". */
export const withoutAdrNumber = (title: string): string =>
  title.replace(NUMBER_IN_TITLE.test(title) ? NUMBER_IN_TITLE : OTHER_ID, "");
