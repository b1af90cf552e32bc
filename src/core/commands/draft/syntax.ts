/** How a draft is written in each format. */
export interface Syntax {
  readonly heading: (text: string, level: number) => string;
  readonly link: (text: string, path: string) => string;
  readonly comment: (text: string) => string;
}

const asTarget = (path: string): string => encodeURI(path).replaceAll("(", "%28").replaceAll(")", "%29");

export const MARKDOWN_SYNTAX: Syntax = {
  heading: (text, level) => `${"#".repeat(level)} ${text}`,
  link: (text, path) => `[${text.replace(/[[\]]/g, "")}](${asTarget(path)})`,
  comment: (text) => `<!-- ${text} -->`,
};

/** An underline must be as wide as its heading, and these characters take two columns. */
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uff00-\uff60]/g;

export const RST_SYNTAX: Syntax = {
  heading: (text, level) =>
    `${text}\n${(level === 1 ? "#" : "*").repeat(Math.max(4, text.replace(WIDE, "--").length))}`,
  link: (text, path) => `:doc:\`${text.replace(/[`<>]/g, "")} <${path.replace(/\.rst$/, "")}>\``,
  comment: (text) => `.. ${text}`,
};

export const ASCIIDOC_SYNTAX: Syntax = {
  heading: (text, level) => `${"=".repeat(level)} ${text}`,
  link: (text, path) => `xref:${path.startsWith(".") ? "" : "./"}${asTarget(path)}[${text.replace(/[[\]]/g, "")}]`,
  comment: (text) => `// ${text}`,
};
