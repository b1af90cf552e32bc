const MASK = "[redacted]";

const TOKEN_SHAPES = [
  /gh[pousr]_[A-Za-z0-9]{20,}/, // GitHub
  /github_pat_\w{20,}/,
  /glpat-[\w-]{20,}/, // GitLab
  /xox[abeprs]-[\w-]{10,}/, // Slack
  /hooks\.slack\.com\/services\/[\w/]{20,}/,
  /sk-(?=[\w-]{0,60}[A-Z0-9])[\w-]{20,}/, // OpenAI, Anthropic
  /[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/, // Stripe
  /whsec_[A-Za-z0-9]{24,}/,
  /A[KS]IA[A-Z0-9]{16}\b/, // AWS
  /AIza[\w-]{30,}/, // Google
  /ya29\.[\w-]{20,}/,
  /(?:npm|hf|dop_v1|shpat)_[A-Za-z0-9]{30,}/,
  /pypi-AgE[\w-]{30,}/,
  /SG\.[\w-]{16,32}\.[\w-]{16,}/, // SendGrid
  /(?<!-)eyJ[\w-]{8,1000}\.eyJ[\w-]{8,}(?:\.[\w-]*)?/, // JWT
];
const TOKEN = new RegExp(`(?<![A-Za-z0-9])(?:${TOKEN_SHAPES.map((shape) => shape.source).join("|")})`, "g");
const TOKEN_PLACEHOLDER = /x{12}|X{12}|0{16}|[-_](?:your|YOUR)[-_]/;

const URL_PASSWORD = /(:\/\/[^\s:@/]{0,128}:)([^\s/`"]{1,256})(?=@[\w[$<{])/g;
const PASSWORD_PLACEHOLDER =
  /^(?:[<{[]|\$[{(]|\$[A-Z_]+$|%\w+%$|[*x.…]+$|pass(?:word)?$|[A-Z_]*(?:PASS(?:WORD)?|TOKEN)$)/;

const KEY_BEGINS = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_LINE = /^([\s>#*"']*)[A-Za-z0-9+/=]+((?:\\n)?["',; \\]*(?:-----END.*)?)$/;
const KEY_PREAMBLE = /^[\s>]*(?:$|(?:Proc-Type|DEK-Info|Version|Comment):)/;

/** Line by line, so that line numbers hold and prose that only mentions the marker is left alone. */
function maskPrivateKeys(text: string): string {
  let state: "outside" | "preamble" | "key" = "outside";
  const maskLine = (line: string): string => {
    const begins = line.search(KEY_BEGINS);
    if (begins >= 0) {
      state = "preamble";
      return line.slice(0, begins) + line.slice(begins).replace(/[A-Za-z0-9+/=]{16,}/g, MASK);
    }
    if (state === "outside" || (state === "preamble" && KEY_PREAMBLE.test(line))) return line;
    state = KEY_LINE.test(line) ? "key" : "outside";
    return line.replace(KEY_LINE, `$1${MASK}$2`);
  };
  return text.split("\n").map(maskLine).join("\n");
}

/** Replaces what looks like a credential. Hashes, ids and placeholders stay, and so does the line count. */
export function maskSecrets(text: string): string {
  return (text.includes("PRIVATE KEY") ? maskPrivateKeys(text) : text)
    .replace(TOKEN, (token) => (TOKEN_PLACEHOLDER.test(token) ? token : MASK))
    .replace(URL_PASSWORD, (whole, user: string, password: string) =>
      PASSWORD_PLACEHOLDER.test(password) ? whole : user + MASK,
    );
}
