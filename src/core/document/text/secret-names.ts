import { LIMITS } from "../../base/limits";
import { anyOf, globalPattern, matchesAny, matchesIn, pattern } from "../../base/pattern";
import { hasOddRun, isPlace, isRandom, isStandIn, JUDGED_CHARS, looksLikeId, MASK, oddityOf } from "./secret-values";

/**
 * A value that only a name shows to be a secret. Machines make keys, so a random value soon after a telling name is
 * one, whatever lies between them. People choose passwords, so a word is one too where it is plainly set as one.
 */

const PASSWORDS =
  "password passwd passphrase passcode pwd secret passwort kennwort senha contraseña 密码 密碼 パスワード";
const KEYS = "key token credential bearer authorization 密钥 令牌 トークン";
/** These are too common as words, or within words, to tell by themselves. */
const ABBREVIATIONS = 'pass= _pat= _pat: sig= signature= auth= auth"';

export const NAMES_OF_PASSWORDS = `${PASSWORDS} _pass`.split(" ");
export const NAMES_OF_KEYS = `${KEYS} ${ABBREVIATIONS}`.split(" ");

/** How many characters after its name a value may begin. */
export const REACH = 100;

const NAME = globalPattern`${[...NAMES_OF_PASSWORDS, ...NAMES_OF_KEYS].map((name) => name.replace(/^_pass/, "$&(?!w|ph)").replace(/[=:"]$/, "(?=$&)")).join("|")}`;
const LONGEST = String(LIMITS.secretChars);
/** A longer one was not typed by a person. */
const LONGEST_PASSWORD = "100";

type Span = readonly [start: number, end: number];

interface Name {
  /** With the word before it, as in `public key`. */
  readonly written: string;
  readonly end: number;
  /** How many characters after it a value may begin. The next name takes over, which keeps the time linear. */
  readonly reach: number;
}

const LOGIN = anyOf`db, sql, pg, redis, user, admin, root, default, smtp, mail, ftp, auth`;
const NAMES_A_PASSWORD = pattern`(?:${PASSWORDS.replaceAll(" ", "|")}|${LOGIN}\\?_pass)$`;
/** A name and its value may be two fields, as in Kubernetes: `name: DB_PASSWORD`, then `value: …`. */
const AS_A_FIELD = String.raw`["']?,?\s{1,40}"?value"?[:=] ?`;
const SET_TO = String.raw`${AS_A_FIELD}|[ \t"'\x60*\\\]]{0,40}(?::=|=>|::(?= )|[:=：|>])(?![:=])\*{0,2}[ \t]{0,40}|(?: (?:for|of)(?: [\w@.-]{1,40}){1,3})?\sis:?\s| {1,40}(?!-)`;
// No value takes in a backslash or a quote, so JSON stays valid.
const QUOTED = String.raw`(?<quote>\\?["']|\x60{1,2})(?<quoted>[^\s"'\x60\\][^\n"'\x60\\]{0,${LONGEST_PASSWORD}})(?=\k<quote>)`;
const BARE = String.raw`(?<bare>(?:(?!&(?:amp;)?[\w.-]{1,40}=|<\/|<br)[^\s"'\x60\\;,|)]|[,)](?=\w)(?!\w{1,40}[=:])){1,${LONGEST_PASSWORD}})`;
const SETTING = new RegExp(`(?<given>${SET_TO})(?:${QUOTED}|${BARE})`, "y");

/** `settings.token`, `env.S3_KEY`, `read(…)`, `Option<String>`. */
const CODE = [
  /^(?:[a-z_$]+(?:\??\.|::|->))+(?:[a-z_]+|[a-z\d]+_\w+)[!.]?$/i,
  /^[&*@!]?[a-z_$][\w$.:?!-]*[([<](?!\d+\)\w)/i,
];
/** In `existingSecret: shop-keys`, the name of one that Kubernetes keeps. */
const RESOURCE_NAME = /^[a-z\d]+(?:-[a-z\d]+)+$/;
/** `hunter22`, but not `256bit` or `ERC-20`. */
export const WORD_WITH_DIGITS = /^(?=.{6})(?:.*[a-z][^-\w]?\d)/i;
/** "Hashed" and "mandatory" say something of a password. */
const DESCRIBES = /(?:ed|[ai]ble|ory)\.?$/;
/** Longer than nearly any one word. */
const WORDS_RUN_TOGETHER = /^[a-z]{17,}\.?$/i;
/** A flag, or "sign in with the password …". */
const LEADS_TO_ITS_VALUE = /--[\w-]*$|(?:\bwith|\band|,) (?:the )?pass\w+$/i;
const SUPPOSES = /\b(?:if|when|unless) (?:the |a )?\w+$/i;
/** `password:` or `auth.password:` on a line of its own, unlike "Forgot password:". */
const IS_A_FIELD = /(?:(?:^|\n)[^\w#]*|\w[._])pass(?:word|phrase|wd)$/i;
/** As in "Secret: phase2b covers it". "For staging" only says where it holds. */
const GOES_ON = /^ (?!\s|$|[-#/|}(]|(?:for|on|in|until) )/;
const ENDS_THE_LINE = /^[ \t]*(?:#|\n|$)/;
const LOOKED_AHEAD = 40;

interface Setting {
  /** The name, as `Name` has it, and what lies between that and the value. */
  readonly written: string;
  readonly given: string;
  readonly quote: string;
  readonly value: string;
  readonly next: string;
}

/** The surer the form is that of a setting, the less the value itself has to show. */
function isPassword({ written, given, quote, value, next }: Setting): boolean {
  // Backticks set off a name as often as a value.
  const isString = /["']/.test(quote);
  // "Secret" is an everyday word, and the name of a resource.
  const isMereSecret = /(?<!client.?)secret$/i.test(written) && !written.endsWith("SECRET");
  if (value.length < 4 || /[^ -~\xa1-\u024f]/.test(value) || isStandIn(value) || isPlace(value)) return false;
  if ((!isString && matchesAny(CODE, value)) || (isMereSecret && RESOURCE_NAME.test(value))) return false;
  if (given.trim() === "" && !LEADS_TO_ITS_VALUE.test(written)) return false;
  const [isAssigned, isLabelled] = [given.includes("="), given.includes(":")];
  if (value.includes(" ")) return isString && (isAssigned || /phrase$/i.test(written));
  const isSaid = /^ +$|\sis:?\s$/.test(given);
  if (isSaid && !written.includes("--") && (isMereSecret || DESCRIBES.test(value) || SUPPOSES.test(written)))
    return false;
  if (WORD_WITH_DIGITS.test(value)) return isAssigned || isSaid || quote !== "" || !GOES_ON.test(next);
  if (isString && (isAssigned || isLabelled)) return true;
  if (quote === "" && given === "=") return !/^[,)]/.test(next);
  const isLast = ENDS_THE_LINE.test(next);
  if (quote === "" && isLabelled && isLast && /[A-Z]{3}$/.test(written)) return true;
  if (isMereSecret || DESCRIBES.test(value)) return false;
  if (quote !== "") return (isSaid || isLabelled) && (isLast || /^[.,;)]/.test(next));
  return isSaid
    ? WORDS_RUN_TOGETHER.test(value) && (isLast || value.endsWith("."))
    : isLabelled && isLast && IS_A_FIELD.test(written) && /^[a-z]+$/.test(value);
}

/** A password that a person chose. */
function passwordAfter({ written, end }: Name, text: string): Span | undefined {
  if (!NAMES_A_PASSWORD.test(written)) return undefined;
  SETTING.lastIndex = end;
  const { given = "", quote = "", quoted, bare = "" } = SETTING.exec(text)?.groups ?? {};
  const [value, stop] = [quoted ?? bare, SETTING.lastIndex];
  const next = text.slice(stop + quote.length, stop + LOOKED_AHEAD);
  return isPassword({ written, given, quote, value, next }) ? [stop - value.length, stop] : undefined;
}

/** An escape, which is passed over, or characters up to white space, a quote, a tag or the next setting. */
const RUN = new RegExp(
  String.raw`\\(?:u[\da-f]{4}|.)|([A-Za-z\d/+$!@%^~](?:\\[-_*.#]|(?![&;,](?:amp;)?[\w ]{2,40}=|<\/|<br|\]\()[!#-&(-[\]-_a-{}~\xa1-\u024f]){0,${LONGEST}})`,
  "g",
);
/** In `BASE=…` and `getenv(…`, what leads to the value. */
const LABELS = /^(?:[A-Za-z][A-Za-z_.-]{2,40}[=:([>\]]{1,3}(?=[^=/])){1,4}/;
const CLOSERS = /(?<=[^.])[.,;:)\]}>*_]{1,4}$/;
/** What splits a value into runs: a space, a quote, a bar or an escape. */
const SPLIT = /^(?:[ |"'`]|\\.)$/;

const SHORTEST_RUN = 3;
/** That of a grid table, which would pass for the padding of Base64. */
const ONLY_A_RULE = /^[-+=]+$/;

/** A word such as "already" may be a little odd too, so a short part must have a digit or a capital within it. */
function mayBePart(run: string): boolean {
  const isOdd =
    run.length < 12
      ? /[a-z]\d|\d[a-z]|[a-z][A-Z]|[A-Z]\d[A-Z]/.test(run) && oddityOf(run) * 3 >= run.length
      : isRandom(run.slice(0, JUDGED_CHARS), true);
  // A long random value passes for a variable's name at times.
  return (isOdd || looksLikeId(run)) && !isPlace(run) && !(isStandIn(run) && !/^\$?[A-Za-z]+$|^.{40}/.test(run));
}

/** The runs of characters that could be a value or a part of one. */
function* oddRunsAfter({ end: from, reach: first }: Name, text: string): Generator<Span> {
  const near = text.slice(from, from + REACH + LIMITS.secretChars);
  let reach = first;
  for (let at = 0; ;) {
    RUN.lastIndex = at;
    const found = RUN.exec(near);
    if (!found || found.index > reach) return;
    at = RUN.lastIndex;
    const [, run = ""] = found;
    if (run.length < SHORTEST_RUN || ONLY_A_RULE.test(run)) continue;
    const labels = LABELS.exec(run)?.[0] ?? "";
    const skipped = oddityOf(labels) > 1 ? 0 : labels.length;
    const value = run.slice(skipped).replace(CLOSERS, "");
    if (!mayBePart(value)) continue;
    yield [from + found.index + skipped, from + found.index + skipped + value.length];
    reach = Math.max(first, at + 2);
  }
}

/** Runs that one character splits are one value. */
function valuesAfter(name: Name, text: string): Span[][] {
  const values: Span[][] = [];
  for (const run of oddRunsAfter(name, text)) {
    const last = values.at(-1);
    if (last && SPLIT.test(text.slice(last.at(-1)?.[1], run[0]))) last.push(run);
    else values.push([run]);
  }
  return values;
}

const PUBLIC = /pub(?:lic)?[\W_]{0,2}key$/i;
const KEY_OF_DATA = pattern`${anyOf`idempotency, cache, sort, partition, primary, foreign, dedupe?`}[\W_]{0,2}key$`;
const NAMES_AN_ID =
  /(?<![a-z])(?:id|uuid|guid|commit|public|sha\d*|hash|digest|checksum|address|\w{0,6}print)s?(?![a-z])|[a-z]Id\b/i;
const ONLY_SYNTAX = /^s?[^\p{L}\p{N}]*(?:(?:basic|bearer|token) +)?$/iu;
const ENDS_BY_GIVING = /(?:[=:：|>]|\bis)[^\p{L}\p{N}]{0,40}$/u;

/** "Key" is an everyday word, unless another says what it opens. */
const MERE_KEY = pattern`(?<!${anyOf`api, access, secret, private, signing, encryption, master, license, licence`} )\bkey$`;
const MOST_WORDS_BETWEEN = 6;

function isSecretOf({ written, end }: Name, runs: readonly Span[], text: string): boolean {
  const value = runs.map((run) => text.slice(...run)).join("");
  const between = text.slice(end, runs[0]?.[0]);
  if (NAMES_AN_ID.test(between)) return false;
  const isNext = ONLY_SYNTAX.test(between);
  const isItsOwn = isNext || (ENDS_BY_GIVING.test(between) && between.split(/\w+/).length - 1 <= MOST_WORDS_BETWEEN);
  const isGiven = isNext && /[=:：|>]/.test(between);
  if (!looksLikeId(value))
    return isRandom(value.slice(0, JUDGED_CHARS), isGiven) && (isItsOwn || !MERE_KEY.test(written));
  // Hashes and ids stand near such names all the time, so one counts only as the name's own value.
  const isJsonNumber = /^\d+$/.test(value) && /": *$/.test(between);
  return isItsOwn && !isJsonNumber && !KEY_OF_DATA.test(written);
}

const randomValuesAfter = (name: Name, text: string): Span[] =>
  PUBLIC.test(name.written) || !hasOddRun(text.slice(name.end), name.reach)
    ? []
    : valuesAfter(name, text)
        .filter((runs) => isSecretOf(name, runs, text))
        .flat();

function namesIn(text: string): Name[] {
  // "keyboard" and "passwordless" name no secret.
  const found = matchesIn(text, NAME).filter(
    ({ 0: word, index }) => !/^[a-z]{2}/.test(text.slice(index + word.length, index + word.length + 2)),
  );
  return found.map(({ 0: word, index }, at) => {
    const end = index + word.length;
    const reach = Math.min(REACH, (found[at + 1]?.index ?? Infinity) - end - 1);
    return { written: text.slice(Math.max(0, index - 16), end), end, reach };
  });
}

function maskAfterNames(text: string): string {
  let [masked, done] = ["", 0];
  for (const name of namesIn(text)) {
    if (name.end <= done) continue;
    const password = passwordAfter(name, text);
    const spans = [...randomValuesAfter(name, text), ...(password ? [password] : [])];
    for (const [start, stop] of spans.sort((a, b) => a[0] - b[0])) {
      const between = text.slice(done, start);
      if (done === 0 || between.trim() !== "" || between.includes("\n")) masked += between + MASK;
      done = Math.max(done, stop);
    }
  }
  return masked + text.slice(done);
}

const NAMES_A_COLUMN = pattern`^(.*(?:${NAME.source})s?)[\s*\x60]*(?:\([^()]*\)[\s*\x60]*)?$`;
/** Below the headings, in Markdown or in a grid of reStructuredText. */
export const TABLE_RULE = /^[ \t>]*(?![ \t>])(?:(?=.*\|)(?:\|[ \t]*)?:?-[-:| \t]*|\+=[=+ ]*)$/;
export const GRID_LINE = /^\s*\+[-=]/;
/** Round a table of AsciiDoc, whose cells fill the rows however they are spread over lines. */
export const TABLE_FENCE = /^\|={3,}\s*$/;

/** For each cell of a header, what to put before those below it, if it names a secret. */
const leadsIn = (header: string): (string | undefined)[] =>
  header.split("|").map((cell) => (cell.length <= REACH ? NAMES_A_COLUMN.exec(cell)?.[1]?.concat("|") : undefined));

/** A column's heading names each cell below it. */
function maskColumns(text: string): string {
  if (!text.includes("|")) return text;
  let leads: (string | undefined)[] = [];
  /** How many cells a fenced table has had. */
  let count: number | undefined;
  const maskCell = (cell: string, place: number): string => {
    const lead = leads[count === undefined || place === 0 ? place : (count++ % (leads.length - 1)) + 1];
    return lead ? maskAfterNames(lead + cell).slice(lead.length) : cell;
  };
  const maskRow = (line: string, at: number, lines: string[]): string => {
    if (TABLE_FENCE.test(line)) [leads, count] = [[], count === undefined ? 0 : undefined];
    else if (!line.includes("|")) leads = count !== undefined || GRID_LINE.test(line) ? leads : [];
    else if (count === undefined ? TABLE_RULE.test(lines[at + 1] ?? "") : leads.length === 0) leads = leadsIn(line);
    else if (leads.some(Boolean)) return line.split("|").map(maskCell).join("|");
    return line;
  };
  return text.split("\n").map(maskRow).join("\n");
}

export const maskNamedValues = (text: string): string => maskColumns(maskAfterNames(text));
