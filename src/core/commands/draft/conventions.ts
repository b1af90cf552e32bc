import { formatNameOf, stemOf } from "../../document/layout/paths";
import type { Layout } from "../../document/layout/placement";
import { declaredFolderOf } from "../../document/layout/rules";
import { textOf } from "../../document/text/content";
import type { Document } from "../../extract/document";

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

const RST_SYNTAX: Syntax = {
  escaped: (text) => text.replace(/[\\`*|]|_(?![\p{L}\d])/gu, "\\$&"),
  heading: (text, level) =>
    `${text}\n${(level === 1 ? "#" : "*").repeat(Math.max(4, text.replace(WIDE, "--").length))}`,
  link: (text, path) => `:doc:\`${text.replace(/[`<>]/g, "")} <${path.replace(/\.rst$/, "")}>\``,
  comment: (text) => `.. ${text}`,
};

const ASCIIDOC_SYNTAX: Syntax = {
  // A backslash would show wherever Asciidoctor finds nothing for it to escape.
  escaped: (text) => (/[\\`*#+^~{[<]|\b_|_\b| =+$/.test(text) ? `pass:c[${text.replaceAll("]", "\\]")}]` : text),
  heading: (text, level) => `${"=".repeat(level)} ${text}`,
  link: (text, path) =>
    `xref:${path.startsWith(".") ? "" : "./"}${asTarget(path)}[${text.replace(/[[\]]/g, "").replace(/\{(?=[\w-]+\})/g, "\\{")}]`,
  comment: (text) => `// ${text}`,
};

/** What a new ADR says of itself, above its first section. */
export interface Header {
  /** As markup. */
  readonly title: string;
  readonly date: string;
  /** As in the file name, zeros and all. Undefined where ADRs have none. */
  readonly number: string | undefined;
  /** The same, with its prefix. */
  readonly id: string | undefined;
  /** The ADR that it replaces: its path from the new file, and a link to it. */
  readonly supersedes: { readonly path: string; readonly link: string } | undefined;
}

/** A line that is undefined is left out. */
type Lines = (string | undefined)[];

export interface Convention {
  readonly name: string;
  /** `model` is an ADR to take details of style from. */
  readonly opening: (header: Header, model: Document | undefined) => Lines;
  readonly sections: readonly [context: string, decision: string];
  /** Markdown by default. */
  readonly syntax?: Syntax;
}

interface MarkedConvention extends Convention {
  readonly recognises: (adr: Document, layout: Layout) => boolean;
}

const NYGARD_SECTIONS = ["Context", "Decision"] as const;
const MADR_SECTIONS = ["Context and Problem Statement", "Decision Outcome"] as const;
const STATUS_FIELD = /^(- )?\*\*Status(\*\*:|:\*\*)/m;
const HEADER_LINES = { start: 1, end: 20 };

const hasHeading = (adr: Document, title: RegExp): boolean =>
  adr.outline.sections.some((section) => title.test(section.title));
const startsWithNumber = ({ placement }: Document): boolean => /^\d/.test(placement.recordName ?? "");

/** nWave's ADRs give their status as a section or as a field, in one of four spellings. */
function nwaveStatus({ date, supersedes }: Header, model: Document | undefined): Lines {
  if (model && hasHeading(model, /^status$/i)) {
    return ["## Status", "", `Proposed (${date})`, supersedes && `\nSupersedes ${supersedes.link}`];
  }
  const [, bullet = "", colon = "**:"] = (model && STATUS_FIELD.exec(textOf(model.outline, HEADER_LINES))) ?? [];
  const field = (label: string, value: string): string => `${bullet}**${label}${colon} ${value}`;
  return [field("Status", "Proposed"), field("Date", date), supersedes && field("Supersedes", supersedes.link)];
}

export const NWAVE: Convention = {
  name: "nWave",
  opening: (header, model) => [
    header.id
      ? `# ${header.id.toUpperCase().replace(/^ADR[_ ]?(?=\d)/, "ADR-")}: ${header.title}`
      : `# ADR: ${header.title}`,
    "",
    ...nwaveStatus(header, model),
  ],
  sections: NYGARD_SECTIONS,
};

export const LOG4BRAINS: MarkedConvention = {
  name: "log4brains",
  recognises: ({ path }, layout) =>
    declaredFolderOf(layout, path)?.tool === "log4brains" || /^\d{8}-/.test(stemOf(path)),
  opening: ({ title, date, supersedes }) => [
    `# ${title}`,
    "",
    "- Status: proposed",
    `- Date: ${date}`,
    supersedes && `- Supersedes ${supersedes.link}`,
  ],
  sections: MADR_SECTIONS,
};

const LUMEM: MarkedConvention = {
  name: "lumem",
  recognises: ({ path, outline }) => /^\d{4}-\d\d-\d\d-/.test(stemOf(path)) && outline.fields.has("title"),
  opening: ({ title, date, supersedes }) => [
    "---",
    `title: ${/^\p{L}[\p{L}\d ,.-]*$/u.test(title) ? title : JSON.stringify(title)}`,
    `date: ${date}`,
    "status: proposed",
    "area: {area}",
    "summary: {the decision in one sentence}",
    supersedes && `supersedes: ${supersedes.path}`,
    "---",
  ],
  sections: NYGARD_SECTIONS,
};

const MADR: MarkedConvention = {
  name: "MADR",
  recognises: (adr) => startsWithNumber(adr) && hasHeading(adr, /^(?:decision outcome|considered options)/i),
  opening: ({ title, date, supersedes }, model) => [
    // MADR has had front matter since its version 3.
    ...(model && !textOf(model.outline, { start: 1, end: 1 }).startsWith("---")
      ? [`# ${title}`, "", "* Status: proposed", `* Date: ${date}`]
      : ["---", "status: proposed", `date: ${date}`, "---", `# ${title}`]),
    supersedes && `\nSupersedes ${supersedes.link}`,
  ],
  sections: MADR_SECTIONS,
};

export const ADR_TOOLS: MarkedConvention = {
  name: "adr-tools",
  recognises: startsWithNumber,
  opening: ({ title, date, number, supersedes }) => [
    number ? `# ${Number(number)}. ${title}` : `# ${title}`,
    "",
    `Date: ${date}`,
    "",
    "## Status",
    "",
    "Proposed",
    supersedes && `\nSupersedes ${supersedes.link}`,
  ],
  sections: NYGARD_SECTIONS,
};

const SPHINX: MarkedConvention = {
  name: "reStructuredText",
  recognises: ({ path }) => formatNameOf(path) === "rst",
  opening: ({ title, date, number, supersedes }) => [
    RST_SYNTAX.heading(number ? `${Number(number)}. ${title}` : title, 1),
    "",
    RST_SYNTAX.heading("Status", 2),
    "",
    `**Proposed** ${date}`,
    supersedes && `\nSupersedes ${supersedes.link}`,
  ],
  sections: NYGARD_SECTIONS,
  syntax: RST_SYNTAX,
};

const ASCIIDOC: MarkedConvention = {
  name: "AsciiDoc",
  recognises: ({ path }) => formatNameOf(path) === "asciidoc",
  opening: ({ title, date, id, supersedes }) => [
    `= ${id ? `${id}: ` : ""}${title}`,
    ":status: proposed",
    "",
    "* Status: {status}",
    `* Date: ${date}`,
    supersedes && `* Supersedes ${supersedes.link}`,
  ],
  sections: MADR_SECTIONS,
  syntax: ASCIIDOC_SYNTAX,
};

const TABLED: MarkedConvention = {
  name: "tabled",
  recognises: ({ outline }) =>
    outline.passages.slice(0, HEADER_LINES.end).some(({ cells: [key] }) => /^status:?$/i.test(key?.text ?? "")),
  opening: ({ title, date, supersedes }) => [
    `# ${title}`,
    "",
    "| | |",
    "|---|---|",
    `| Date | ${date} |`,
    "| Status | Proposed |",
    supersedes && `| Supersedes | ${supersedes.link.replaceAll("|", "\\|")} |`,
  ],
  sections: NYGARD_SECTIONS,
};

const RFC: MarkedConvention = {
  name: "RFC",
  recognises: ({ placement }) => placement.layoutName === "RFCs",
  opening: ({ title, date, number, supersedes }) => [
    `# ${number ? `RFC-${number} ` : ""}${title}`,
    "",
    "**Status:** proposed",
    "",
    `**Creation date:** ${date}`,
    supersedes && `\n**Supersedes:** ${supersedes.link}`,
  ],
  sections: ["Motivation", "Proposal"],
};

const MARKED = [SPHINX, ASCIIDOC, LOG4BRAINS, LUMEM, TABLED, RFC, MADR, ADR_TOOLS];

/** The first that recognises an ADR is its convention. nWave's vary too much to have a mark of their own. */
export const conventionOf = (adr: Document, layout: Layout): Convention =>
  MARKED.find(({ recognises }) => recognises(adr, layout)) ?? NWAVE;
