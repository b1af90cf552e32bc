import { LIMITS } from "../../base/limits";
import { MASK } from "./values";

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

export const SIGNS_OF_TOKENS = [...TOKEN_SHAPES.flatMap(([prefixes]) => prefixes.split(" ")), "\\_", "\\-", "\\."];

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

export const maskTokens = (text: string): string =>
  maskPlain(text.includes("\\") ? text.replace(ESCAPED_WORD, maskEscaped) : text);
