const MASK = "[redacted]";

/** A token's shape, cut in two after one of PREFIX_ENDS. */
type TokenShape = readonly [prefix: RegExp, rest: RegExp];

const PREFIX_ENDS = "[-_.IJ]";

const TOKEN_SHAPES: readonly TokenShape[] = [
  [/gh[pousr]_/, /[A-Za-z0-9]{20,}/], // GitHub
  [/github_pat_/, /\w{20,}/],
  [/gl(?:pat|rt|dt)-/, /[\w-]{20,}/], // GitLab
  [/(?:xox[abeprs]|xapp)-/, /[\w-]{10,}/], // Slack
  [/hooks\.slack\./, /com\/services\/[\w/]{20,}/],
  // OpenAI, Anthropic and others. The unbroken run tells a key from a name such as sk-learn-pipeline-v2.
  [/sk-/, /(?=(?:[A-Za-z0-9]*[-_]){0,12}[A-Za-z0-9]{16})[\w-]{20,}/],
  [/[sr]k_(?:live|test)_/, /[A-Za-z0-9]{16,}/], // Stripe
  [/whsec_/, /[A-Za-z0-9]{24,}/],
  [/A[KS]I/, /A[A-Z0-9]{16}\b/], // AWS
  [/AI/, /za[\w-]{30,}/], // Google
  [/(?:ya29\.|GOCSPX-)/, /[\w-]{20,}/],
  [/(?:npm|hf|gsk|dop_v1|shpat|lin_api)_/, /[A-Za-z0-9]{30,}/],
  [/pypi-/, /AgE[\w-]{30,}/],
  [/SG\./, /[\w-]{16,32}\.[\w-]{16,}/], // SendGrid
  [/(?<![-_])eyJ/, /[\w-]{8,}\.eyJ[\w-]{8,}(?:\.[\w-]*)?/], // JWT
];

const atWordStart = (choices: readonly string[]): string => `(?<![A-Za-z0-9])(?:${choices.join("|")})`;

const TOKEN = new RegExp(atWordStart(TOKEN_SHAPES.map(([prefix, rest]) => prefix.source + rest.source)), "g");
const PREFIX = atWordStart(TOKEN_SHAPES.map(([prefix]) => prefix.source));
/** Far quicker than TOKEN: it stops only at a few characters, and looks back from there for a prefix. */
const MAY_HAVE_TOKEN = new RegExp(String.raw`${PREFIX_ENDS}(?<=${PREFIX})[\w/-]{8}`);
const TOKEN_PLACEHOLDER = /x{12}|X{12}|0{16}|[-_](?:your|YOUR)[-_]/;

const URL_PASSWORD = /(:\/\/[^\s:@/]{0,128}:)([^\s/`"]{1,256})(?=@[\w[$<{])/g;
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

const maskUrlPasswords = (text: string): string =>
  text.replace(URL_PASSWORD, (whole, user: string, password: string) =>
    NOT_A_PASSWORD.some((pattern) => pattern.test(password)) ? whole : user + MASK,
  );

/** Replaces what looks like a credential. Hashes, ids and placeholders stay, and so does the line count. */
export function maskSecrets(text: string): string {
  // Nearly every document has none, so each pass waits for a cheap sign that it is needed.
  let masked = text;
  if (masked.includes("PRIVATE KEY")) masked = maskPrivateKeys(masked);
  if (MAY_HAVE_TOKEN.test(masked)) masked = maskTokens(masked);
  if (masked.includes("://")) masked = maskUrlPasswords(masked);
  return masked;
}
