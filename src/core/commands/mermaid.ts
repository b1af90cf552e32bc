import { catalogOf } from "../decisions/catalog/catalog";
import type { Document } from "../decisions/catalog/document";
import { clip } from "../text/clipping";
import type { RepoTree, Workspace } from "../tree";

// Mermaid takes any line that holds "direction LR" for a statement, even within quotes.
const MAY_BE_SYNTAX = /[^\p{L}\p{N}\p{M} .,:/—–…'-]|(?<=direction) /giu;
/** Mermaid's default `maxEdges` and `maxTextSize`, which a diagram cannot raise for itself. */
const MOST_DRAWN = { edges: 500, chars: 50_000 };

interface Edge {
  readonly older: Document;
  readonly arrow: string;
  readonly newer: Document;
}

/** Anything that Mermaid or HTML could take for syntax becomes a numeric entity. */
const label = (text: string): string =>
  `["${clip(text).replace(MAY_BE_SYNTAX, (mark) => `#${mark.codePointAt(0)};`)}"]`;

function edgesFrom(older: Document): Edge[] {
  const { supersededBy, amendedBy = [] } = older;
  if (supersededBy) return [{ older, arrow: "-->|superseded by|", newer: supersededBy }];
  return amendedBy.map((newer) => ({ older, arrow: "-.->|amended by|", newer }));
}

function subgraphOf(tree: RepoTree, repoIndex: number): string[] {
  const edges = catalogOf(tree).adrs.flatMap(edgesFrom);
  if (edges.length === 0) return [];
  const adrs = [...new Set(edges.flatMap(({ older, newer }) => [older, newer]))];
  const ids = new Map(adrs.map((adr, index) => [adr, `r${repoIndex}n${index}`]));
  return [
    `  subgraph r${repoIndex}${label(tree.name)}`,
    ...[...ids].map(([adr, id]) => `    ${id}${label(adr.title)}`),
    ...edges.map(({ older, arrow, newer }) => `    ${ids.get(older)} ${arrow} ${ids.get(newer)}`),
    "  end",
  ];
}

/** A flowchart with an arrow from each ADR to what superseded it, and a dotted one to what amended it. */
export const supersessionGraph = ({ repos }: Workspace): string =>
  ["flowchart LR", ...repos.flatMap(subgraphOf)].join("\n");

/** Says when Mermaid would refuse to draw the graph. */
export function graphWarnings(graph: string): string[] {
  const edges = graph.match(/^ +\w+ -[.-]+>/gm)?.length ?? 0;
  if (edges <= MOST_DRAWN.edges && graph.length <= MOST_DRAWN.chars) return [];
  return [
    `The graph has ${edges} edges in ${graph.length} characters, and Mermaid draws at most ${MOST_DRAWN.edges} in ${MOST_DRAWN.chars}. Raise its maxEdges and maxTextSize, or export fewer repos with --config.`,
  ];
}
