/** How a draft is written in each format. */
export interface Syntax {
  /** Markup that reads as the given text. */
  readonly escaped: (text: string) => string;
  readonly heading: (text: string, level: number) => string;
  readonly link: (text: string, path: string) => string;
  readonly comment: (text: string) => string;
}

const asTarget = (path: string): string => encodeURI(path).replaceAll("(", "%28").replaceAll(")", "%29");

export const MARKDOWN_SYNTAX: Syntax = {
  escaped: (text) =>
    text.replace(/[\\`*~[\]<]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])|(?<= )#+$|\{(?=[#:])/gu, "\\$&"),
  heading: (text, level) => `${"#".repeat(level)} ${text}`,
  link: (text, path) => `[${MARKDOWN_SYNTAX.escaped(text.replace(/[[\]]/g, ""))}](${asTarget(path)})`,
  comment: (text) => `<!-- ${text} -->`,
};

/** An underline must be as wide as its heading, and these characters take two columns. */
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uff00-\uff60]/g;

export const RST_SYNTAX: Syntax = {
  escaped: (text) => text.replace(/[\\`*|]|_(?![\p{L}\d])/gu, "\\$&"),
  heading: (text, level) =>
    `${text}\n${(level === 1 ? "#" : "*").repeat(Math.max(4, text.replace(WIDE, "--").length))}`,
  link: (text, path) => `:doc:\`${text.replace(/[`<>]/g, "")} <${path.replace(/\.rst$/, "")}>\``,
  comment: (text) => `.. ${text}`,
};

export const ASCIIDOC_SYNTAX: Syntax = {
  // A backslash would show wherever Asciidoctor finds nothing for it to escape.
  escaped: (text) => (/[\\`*#+^~{[<]|\b_|_\b| =+$/.test(text) ? `pass:c[${text.replaceAll("]", "\\]")}]` : text),
  heading: (text, level) => `${"=".repeat(level)} ${text}`,
  link: (text, path) =>
    `xref:${path.startsWith(".") ? "" : "./"}${asTarget(path)}[${text.replace(/[[\]]/g, "").replace(/\{(?=[\w-]+\})/g, "\\{")}]`,
  comment: (text) => `// ${text}`,
};
