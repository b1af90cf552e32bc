import type { Document } from "../catalog/document";
import { stemOf } from "../layout/paths";
import { declaredFolderOf, type Layout } from "../layout/rules";
import { textOf } from "../markdown/content";
import { frontMatterFields } from "../markdown/front-matter";
import { outlineOf } from "../markdown/outline";

export interface Heading {
  readonly title: string;
  readonly date: string;
  /** As in the file name, zeros and all. Undefined where ADRs have none. */
  readonly number: string | undefined;
  readonly supersedes: { readonly title: string; readonly link: string } | undefined;
}

export interface Convention {
  readonly name: string;
  readonly recognises: (adr: Document, layout: Layout) => boolean;
  /** The file name of a repo's first ADR, to take the pattern from. */
  readonly firstStem: string;
  readonly opening: (heading: Heading, model: Document | undefined) => (string | undefined)[];
  readonly sections: readonly [context: string, decision: string];
}

const NYGARD = ["Context", "Decision"] as const;
const MADR = ["Context and Problem Statement", "Decision Outcome"] as const;

const hasHeading = (adr: Document | undefined, title: RegExp): boolean =>
  adr !== undefined && outlineOf(adr.content).sections.some((section) => title.test(section.title));
const linkTo = ({ title, link }: NonNullable<Heading["supersedes"]>): string =>
  `[${title.replace(/[[\]]/g, "")}](${encodeURI(link).replace(/[()]/g, (bracket) => (bracket === "(" ? "%28" : "%29"))})`;

function nwaveOpening(
  { title, date, number, supersedes }: Heading,
  model: Document | undefined,
): (string | undefined)[] {
  const heading = `# ADR${number === undefined ? "" : `-${number}`}: ${title}`;
  if (hasHeading(model, /^status$/i))
    return [
      heading,
      "",
      "## Status",
      "",
      `Accepted (${date})${supersedes ? `. Supersedes ${linkTo(supersedes)}.` : ""}`,
    ];
  const [, bullet = "", colon = "**:"] =
    /^(- )?\*\*Status(\*\*:|:\*\*)/m.exec(model ? textOf(model.content, { start: 1, end: 20 }) : "") ?? [];
  const field = (label: string, value: string): string => `${bullet}**${label}${colon} ${value}`;
  return [
    heading,
    "",
    field("Status", "Accepted"),
    field("Date", date),
    supersedes && field("Supersedes", linkTo(supersedes)),
  ];
}

export const NWAVE: Convention = {
  name: "nWave",
  recognises: () => true,
  firstStem: "adr-000-x",
  opening: nwaveOpening,
  sections: NYGARD,
};

/** The first that recognises an ADR is its convention. */
export const CONVENTIONS: readonly Convention[] = [
  {
    name: "log4brains",
    recognises: ({ path }, layout) =>
      declaredFolderOf(layout, path)?.tool === "log4brains" || /^\d{8}-/.test(stemOf(path)),
    firstStem: "20000101-x",
    opening: ({ title, date, supersedes }) => [
      `# ${title}`,
      "",
      "- Status: accepted",
      `- Date: ${date}`,
      supersedes && `- Supersedes ${linkTo(supersedes)}`,
    ],
    sections: MADR,
  },
  {
    name: "lumem",
    recognises: ({ path, content }) =>
      /^\d{4}-\d\d-\d\d-/.test(stemOf(path)) && frontMatterFields(content).has("title"),
    firstStem: "2000-01-01-x",
    opening: ({ title, date, supersedes }) => [
      "---",
      `title: ${title}`,
      `date: ${date}`,
      "area: {area}",
      "summary: {the decision in one sentence}",
      supersedes && `supersedes: ${supersedes.link}`,
      "---",
    ],
    sections: NYGARD,
  },
  {
    name: "MADR",
    recognises: (adr) => /^\d/.test(stemOf(adr.path)) && hasHeading(adr, /^(?:decision outcome|considered options)/i),
    firstStem: "0000-x",
    opening: ({ title, date, supersedes }) => [
      "---",
      "status: accepted",
      `date: ${date}`,
      "---",
      `# ${title}`,
      supersedes && `\nSupersedes ${linkTo(supersedes)}.`,
    ],
    sections: MADR,
  },
  {
    name: "adr-tools",
    recognises: ({ path }) => /^\d/.test(stemOf(path)),
    firstStem: "0000-x",
    opening: ({ title, date, number, supersedes }) => [
      `# ${number === undefined ? "" : `${Number(number)}. `}${title}`,
      "",
      `Date: ${date}`,
      "",
      "## Status",
      "",
      "Accepted",
      supersedes && `\nSupersedes ${linkTo(supersedes)}`,
    ],
    sections: NYGARD,
  },
  NWAVE,
];

export const conventionOf = (adr: Document, layout: Layout): Convention =>
  CONVENTIONS.find(({ recognises }) => recognises(adr, layout)) ?? NWAVE;
