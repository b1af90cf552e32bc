import { LIMITS } from "../../base/limits";
import { maskNamedValues, WORD_WITH_DIGITS } from "./secret-names";
import { isStandIn, MASK } from "./secret-values";

/** The prefixes that a kind of token begins with, and what follows them. */
type TokenShape = readonly [prefixes: string, rest: RegExp];

const TOKEN_SHAPES: readonly TokenShape[] = [
  ["ghp_ gho_ ghu_ ghs_ ghr_", /[A-Za-z0-9]{20,}/], // GitHub
  ["github_pat_", /\w{20,}/],
  ["glpat- glrt- gldt-", /[\w-]{20,}/], // GitLab
  ["xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-", /[\w-]{10,}/], // Slack
  ["hooks.slack.", /com\/services\/[\w/]{20,}/],
  // OpenAI, Anthropic and others. A key has a long unbroken run that is no word, unlike sk-learn-pipeline-v2.
  ["sk-", /(?=(?:[A-Za-z0-9]{0,64}[-_]){0,12}(?=[A-Za-z][a-z]{0,63}[A-Z0-9]|\d)[A-Za-z0-9]{16})[\w-]{20,}/],
  ["sk_live_ sk_test_ rk_live_ rk_test_", /[A-Za-z0-9]{16,}/], // Stripe
  ["whsec_", /[A-Za-z0-9]{24,}/],
  ["AKIA ASIA", /[A-Z0-9]{16}\b/], // AWS
  ["AIza", /[\w-]{30,}/], // Google
  ["ya29. GOCSPX-", /[\w-]{20,}/],
  ["npm_ hf_ gsk_ dop_v1_ shpat_ shpca_ shppa_ shpss_ lin_api_ ntn_ glsa_ glc_", /[A-Za-z0-9]{30,}/],
  ["dckr_pat_ figd_", /[\w-]{27,}/], // Docker, Figma
  ["hvs. hvb.", /[\w-]{60,}/], // Vault
  ["pypi-AgE", /[\w-]{30,}/],
  ["SG.", /[\w-]{16,32}\.[\w-]{16,}/], // SendGrid
  ["eyJ", /(?<![-_]eyJ)[\w-]{8,}\.eyJ[\w-]{8,}(?:\.[\w-]*)?/], // JWT
];

const SIGNS_OF_TOKENS = [...TOKEN_SHAPES.flatMap(([prefixes]) => prefixes.split(" ")), "\\_", "\\-", "\\."];

const patternOf = ([prefixes, rest]: TokenShape): string =>
  `(?:${prefixes.replaceAll(".", "\\.").replaceAll(" ", "|")})${rest.source.replaceAll(",}", `,${LIMITS.secretChars}}`)}`;

const TOKEN = new RegExp(`(?<![A-Za-z0-9])(?:${TOKEN_SHAPES.map(patternOf).join("|")})`, "g");
const TOKEN_PLACEHOLDER = /x{12}|X{12}|0{16}|[-_](?:your|YOUR)[-_]/;

/** A word whose punctuation is escaped for Markdown, as in `ghp\_…`. */
const ESCAPED_WORD = new RegExp(
  String.raw`(?<![\w.-]|\\(?=[_.-]))[\w.-]{1,200}\\[_.-](?:[\w.-]|\\[_.-]){0,${LIMITS.secretChars}}`,
  "g",
);

const maskPlain = (text: string): string =>
  text.replace(TOKEN, (token) => (TOKEN_PLACEHOLDER.test(token) ? token : MASK));

function maskEscaped(word: string): string {
  const plain = word.replaceAll("\\", "");
  const masked = maskPlain(plain);
  return masked === plain ? word : masked;
}

const maskTokens = (text: string): string =>
  maskPlain(text.includes("\\") ? text.replace(ESCAPED_WORD, maskEscaped) : text);

const SIGN_OF_A_KEY = "PRIVATE KEY";
const KEY_BEGINS = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;

/** The mark of a comment or a diff, which would pass for Base64. */
const MARK = String.raw`(?:\/{2,3}|\+)(?=\s|$)`;
/** What may quote a key's lines: a block quote, a comment, a string in code, HTML. */
const BEFORE = String.raw`(?:[\s>#*;|"'\x60-]|${MARK}){0,200}`;
const AFTER = String.raw`(?:\\r)?(?:\\n)?(?:["'\x60,;| \\]["'\x60,;|+ \\]{0,200})?(?:<br ?\/?> *)?`;
const FILLER = new RegExp(`^${BEFORE}(?:${AFTER}$|(?:Proc-Type|DEK-Info|Version|Comment):)`);
const KEY_LINE = new RegExp(`^(${BEFORE})(?!${MARK})[A-Za-z0-9+/=]+(${AFTER}(?:-----END.*)?)$`);
const BASE64_RUN = /[A-Za-z0-9+/=]{16}[A-Za-z0-9+/=]*/g;
/** How far below a key's short last line its end marker may stand. */
const LINES_TO_THE_END = 4;

/** Line by line, so that line numbers hold and prose that only mentions the marker is left alone. */
function maskPrivateKeys(text: string): string {
  if (!text.includes(SIGN_OF_A_KEY)) return text;
  let state: "outside" | "gap" | "key" = "outside";
  const maskLine = (line: string, index: number, lines: string[]): string => {
    const begins = line.search(KEY_BEGINS);
    if (begins >= 0) {
      state = line.includes("-----END", begins) ? "outside" : "gap";
      return line.slice(0, begins) + line.slice(begins).replace(BASE64_RUN, MASK);
    }
    if (state === "outside") return line;
    if (FILLER.test(line)) {
      state = "gap";
      return line;
    }
    // Only a key's last lines are short.
    const isLast = lines.slice(index, index + LINES_TO_THE_END + 1).some((next) => next.includes("-----END"));
    const isKey = (state === "key" || isLast || line.search(BASE64_RUN) >= 0) && KEY_LINE.test(line);
    state = isKey && !line.includes("-----END") ? "key" : "outside";
    return isKey ? line.replace(KEY_LINE, `$1${MASK}$2`) : line;
  };
  return text.split("\n").map(maskLine).join("\n");
}

// A user and a password: in a URL, after curl's `-u` or MySQL's `-p`, or as `Login: user / password`.

const SIGNS_OF_LOGINS = ["://", " -u", " --u", "mysql", "ogin", "OGIN", "edential"];

/** A password may hold `/` and `@`, so it runs to the last `@` before a query or another URL. */
const IN_A_URL = new RegExp(
  String.raw`(://(?!git@|[A-Z]:)[^\s:/?#|[\]\x60"]{0,128}:)((?:(?!://|[?&]\w{1,40}=)[^\s\x60"]){1,${LIMITS.secretChars}})(?=@(?!sha\d{3}:)[\w[$<{])`,
  "g",
);
const AFTER_CURL = /( (?:-u ?|--user[ =])\\?["']?[^\s:"'`]{1,128}:)([^\s"'`\\]+)/g;
const AFTER_MYSQL = /(\bmysql(?:dump|admin)?(?: [^\n;&|]{1,200}?)? -p(?!\d{1,5}(?::|\s|$))(?:\\?["'])?)([^\s"'`\\]+)/g;
const AS_A_PAIR =
  /((?:[Ll]ogin|LOGIN|[Cc]redentials?)\**(?::| is| are)[* ]{1,4}`?([a-z][\w.@-]{0,63})(?:` ?\/ ?`| \/ |(?<=admin|root)\/))([^\s"'`\\]+?)(?=[.,;)]?(?:[\s"'`\\]|$))/g;
const PORT = /^(?:\d{1,5}|port)[/?|,;)\]>]/i;
/** `docker run -u` takes a user and a group. */
const USER_AND_GROUP = /[ =]["']?(\w+):\1$|[ =]["']?\d+:\d+$/;

const maskAsPassword = (whole: string, before: string, password: string): string =>
  PORT.test(password) || isStandIn(password) ? whole : before + MASK;

function maskAfterCurl(whole: string, before: string, password: string, at: number, text: string): string {
  // A command's later lines begin with an option.
  const line =
    text
      .slice(Math.max(0, at - 500), at + 2)
      .split("\n")
      .at(-1) ?? "";
  const isCurl = /\bcurl\b/.test(line) || (/^\s*-/.test(line) && !USER_AND_GROUP.test(whole));
  return isCurl && !password.startsWith("//") && !isStandIn(password) ? before + MASK : whole;
}

const maskInPair = (whole: string, before: string, user: string, password: string): string =>
  (password === user || WORD_WITH_DIGITS.test(password)) && !isStandIn(password) ? before + MASK : whole;

const maskLogins = (text: string): string =>
  text
    .replace(IN_A_URL, maskAsPassword)
    .replace(AFTER_MYSQL, maskAsPassword)
    .replace(AFTER_CURL, maskAfterCurl)
    .replace(AS_A_PAIR, maskInPair);

/** Every secret has a sign on its first line, or a name before it, so other text need not be decoded to be cleared. */
export const SIGNS_OF_SECRETS = [SIGN_OF_A_KEY, ...SIGNS_OF_LOGINS, ...SIGNS_OF_TOKENS];

/** Replaces what looks like a credential. Hashes, ids and placeholders stay, and so does the line count. */
export const maskSecrets = (text: string): string => maskNamedValues(maskLogins(maskTokens(maskPrivateKeys(text))));

/** Whether a file's lines with signs, or those that its names reach, hold a secret or open a block that may. */
export const mayHoldSecret = (withSigns: string, nearNames: string): boolean =>
  KEY_BEGINS.test(withSigns) ||
  maskLogins(maskTokens(withSigns)) !== withSigns ||
  maskNamedValues(nearNames) !== nearNames;
