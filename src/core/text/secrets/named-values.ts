import { LIMITS } from "../../base/limits";
import { anyOf, globalPattern, matchesAny } from "../../base/pattern";
import { MASK } from "./mask";
import { isStandIn } from "./stand-ins";

/** A value that only its name shows to be a secret: `DB_PASSWORD=…`, `"client_secret": "…"`, `Authorization: …`. */

/** How each of the names below ends. */
export const NAMES_OF_SECRETS = "password passwd passphrase pass pwd secret token key authorization".split(" ");

const LONGEST = String(LIMITS.secretChars);
const KIND_OF_KEY = anyOf`api, access, account, secret, private, signing, encryption, master, subscription`;
const NAME = anyOf`pass(?:word|wd|phrase), (?<=_)pass, pwd, (?:client[_-]?)?secret, token, ${KIND_OF_KEY}(?:\\?[_-])?key`;
const IS_GIVEN = String.raw`[ \t"'\x60*\\]{0,4}(?::=|=>|[:=])(?![:=])\*{0,2}[ \t]{0,40}`;
// No value takes in a backslash or a quote, so JSON stays valid.
const QUOTED = String.raw`(?<quote>\\?["'\x60])(?<quoted>[^\s"'\x60\\]{1,${LONGEST}})(?=\k<quote>)`;
const BARE = String.raw`(?<bare>[^\s"'\x60\\;,|)](?:(?!&(?:amp;)?[\w.-]{1,40}=|<\/|<br)[^\s"'\x60\\;,|)]){0,${LONGEST}})`;
const ASSIGNMENT = globalPattern`(?<name>${NAME})(?<given>${IS_GIVEN})(?:${QUOTED}|${BARE})`;
const AUTHORIZATION = globalPattern`(authorization${IS_GIVEN}\\?["'\x60]?(?:bearer|basic|token|apikey) {1,4})([\w+/=.~-]{4,${LONGEST}})`;

/** `settings.token`, `env.S3_KEY`, `read(…)`, `Option<String>`. */
const CODE = [/^(?:[a-z_$]+(?:\??\.|::|->))+(?:[a-z_]+|[a-z\d]+_\w+)[!.]?$/i, /^[&*@!]?[a-z_$][\w$.:?!-]*[([<]/i];
/** Where a secret is kept: a path, a URL, an ARN. */
const PLACE = /^[.~]{0,2}\/[a-z\d_./-]*$|^[a-z][a-z\d+]*:(?:\/\/|[a-z_]+[:/])/;
/** In `existingSecret: shop-keys`, the name of one that Kubernetes keeps. */
const RESOURCE_NAME = /^[a-z]+(?:-[a-z]+)+$/;

/** A word, a name or a number might be prose. A secret mixes letters with digits, or is long and mixes their case. */
const looksRandom = (value: string): boolean =>
  (value.length >= 6 && /\d/.test(value) && /[a-z]/i.test(value) && !/^\d+-?[a-z]+\.?$/.test(value)) ||
  (value.length >= 16 && /^[a-z+/=]+$/i.test(value) && /[a-z][A-Z]{2}|=$/.test(value));

interface Assignment {
  readonly name: string;
  readonly given: string;
  readonly quote?: string;
  readonly quoted?: string;
  readonly bare?: string;
}

/** The surer the form is that of a setting, the less the value itself has to show. */
function isSecret({ name, given, quote, quoted, bare = "" }: Assignment, next: string): boolean {
  const value = quoted ?? bare;
  if (value.length < 4 || /[^ -~]/.test(value) || isStandIn(value)) return false;
  // Backticks set off a name as often as a value.
  const isString = quote !== undefined && quote !== "`";
  if (PLACE.test(value) || (!isString && matchesAny(CODE, value))) return false;
  if (/^[sS]ecret$/.test(name) && RESOURCE_NAME.test(value)) return false;
  const isInProse = given !== "=" && !isString && /^ [^#/}]/.test(next);
  if (looksRandom(value)) return !isInProse || value.length >= 16;
  if (/token/i.test(name) || quote === "`") return false;
  if (given === "=") return isString || !/^[,)]/.test(next);
  return isString || (name === name.toUpperCase() && /^(?:\n|$)/.test(next));
}

function maskAssignment(whole: string, ...rest: unknown[]): string {
  const [at, text, assignment] = rest.slice(-3) as [number, string, Assignment];
  const { name, given, quote = "" } = assignment;
  const end = at + whole.length + quote.length;
  return isSecret(assignment, text.slice(end, end + 2)) ? name + given + quote + MASK : whole;
}

const maskAuthorization = (whole: string, before: string, value: string): string =>
  (looksRandom(value) || /[a-z][A-Z].*[a-z][A-Z]|=$/.test(value)) && !isStandIn(value) ? before + MASK : whole;

export const maskNamedValues = (text: string): string =>
  text.replace(AUTHORIZATION, maskAuthorization).replace(ASSIGNMENT, maskAssignment);
