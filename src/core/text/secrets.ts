const MASK = "[redacted]";

/** The prefixes that a kind of token begins with, and what follows them. */
type TokenShape = readonly [prefixes: string, rest: RegExp];

const TOKEN_SHAPES: readonly TokenShape[] = [
  ["ghp_ gho_ ghu_ ghs_ ghr_", /[A-Za-z0-9]{20,}/], // GitHub
  ["github_pat_", /\w{20,}/],
  ["glpat- glrt- gldt-", /[\w-]{20,}/], // GitLab
  ["xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-", /[\w-]{10,}/], // Slack
  ["hooks.slack.", /com\/services\/[\w/]{20,}/],
  // OpenAI, Anthropic and others. The unbroken run tells a key from a name such as sk-learn-pipeline-v2.
  ["sk-", /(?=(?:[A-Za-z0-9]*[-_]){0,12}[A-Za-z0-9]{16})[\w-]{20,}/],
  ["sk_live_ sk_test_ rk_live_ rk_test_", /[A-Za-z0-9]{16,}/], // Stripe
  ["whsec_", /[A-Za-z0-9]{24,}/],
  ["AKIA ASIA", /[A-Z0-9]{16}\b/], // AWS
  ["AIza", /[\w-]{30,}/], // Google
  ["ya29. GOCSPX-", /[\w-]{20,}/],
  ["npm_ hf_ gsk_ dop_v1_ shpat_ lin_api_", /[A-Za-z0-9]{30,}/],
  ["pypi-AgE", /[\w-]{30,}/],
  ["SG.", /[\w-]{16,32}\.[\w-]{16,}/], // SendGrid
  ["eyJ", /(?<![-_]eyJ)[\w-]{8,}\.eyJ[\w-]{8,}(?:\.[\w-]*)?/], // JWT
];

/** Every secret has one of these on its first line, so text without them need not be decoded to be cleared. */
export const SIGNS_OF_SECRETS = [
  "PRIVATE KEY",
  "://",
  "assword=",
  "pwd=",
  ...TOKEN_SHAPES.flatMap(([prefixes]) => prefixes.split(" ")),
];

const patternOf = ([prefixes, rest]: TokenShape): string =>
  `(?:${prefixes.replaceAll(".", "\\.").replaceAll(" ", "|")})${rest.source}`;

const TOKEN = new RegExp(`(?<![A-Za-z0-9])(?:${TOKEN_SHAPES.map(patternOf).join("|")})`, "g");
const TOKEN_PLACEHOLDER = /x{12}|X{12}|0{16}|[-_](?:your|YOUR)[-_]/;

const URL_PASSWORDS = [
  /(:\/\/[^\s:@/]{0,128}:)([^\s/`"]{1,256})(?=@[\w[$<{])/g,
  /([?&](?:[Pp]assword|pwd)=)([^\s&#`"')]{1,256})/g,
];
const NOT_A_PASSWORD = [
  /^(?:[<{[]|\$[{(])/, // <password>, {{ secret }}, ${DB_PASSWORD}
  /^(?:\$[A-Z_]+|%\w+%|[A-Z_]*(?:PASS(?:WORD)?|TOKEN))$/, // a variable's name
  /^(?:[*x.…]+|pass(?:word)?)$/,
  /^\d+[?#]/, // a port, with an address in the query
];

const KEY_BEGINS = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_PREAMBLE = /^[\s>]*(?:$|(?:Proc-Type|DEK-Info|Version|Comment):)/;
const BASE64_RUN = /[A-Za-z0-9+/=]{16,}/g;
/** Base64, within whatever quotes it: a block quote, a comment, a string in code. */
const KEY_LINE = /^([\s>#*"']*)[A-Za-z0-9+/=]+((?:\\n)?(?:["',; \\]["',;+ \\]*)?(?:-----END.*)?)$/;

/** Line by line, so that line numbers hold and prose that only mentions the marker is left alone. */
function maskPrivateKeys(text: string): string {
  let state: "outside" | "preamble" | "key" = "outside";
  const maskLine = (line: string): string => {
    const begins = line.search(KEY_BEGINS);
    if (begins >= 0) {
      state = "preamble";
      return line.slice(0, begins) + line.slice(begins).replace(BASE64_RUN, MASK);
    }
    if (state === "outside" || (state === "preamble" && KEY_PREAMBLE.test(line))) return line;
    // Only a key's last line is short.
    const isKey = (state === "key" || line.search(BASE64_RUN) >= 0) && KEY_LINE.test(line);
    state = isKey ? "key" : "outside";
    return isKey ? line.replace(KEY_LINE, `$1${MASK}$2`) : line;
  };
  return text.split("\n").map(maskLine).join("\n");
}

const maskTokens = (text: string): string =>
  text.replace(TOKEN, (token) => (TOKEN_PLACEHOLDER.test(token) ? token : MASK));

const maskPassword = (whole: string, before: string, password: string): string =>
  NOT_A_PASSWORD.some((pattern) => pattern.test(password)) ? whole : before + MASK;

const maskUrlPasswords = (text: string): string =>
  URL_PASSWORDS.reduce((masked, form) => masked.replace(form, maskPassword), text);

/** Replaces what looks like a credential. Hashes, ids and placeholders stay, and so does the line count. */
export const maskSecrets = (text: string): string =>
  maskUrlPasswords(maskTokens(text.includes("PRIVATE KEY") ? maskPrivateKeys(text) : text));

/** Whether a line holds a secret, or opens a block that may. */
export const mayHoldSecret = (line: string): boolean => KEY_BEGINS.test(line) || maskSecrets(line) !== line;
