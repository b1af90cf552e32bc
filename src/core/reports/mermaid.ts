import { catalogOf } from "../catalog/catalog";
import type { Document } from "../catalog/document";
import { clip } from "../markdown/plain-text";
import type { Workspace } from "../tree";

/** Anything that Mermaid or HTML could take for syntax becomes a numeric entity. */
const label = (text: string): string =>
  `"${clip(text).replace(/[^\p{L}\p{N}\p{M} .,:/—–…'-]/gu, (symbol) => `#${symbol.codePointAt(0)};`)}"`;

/** A flowchart with an arrow from each ADR to what superseded it, and a dotted one to what amended it. */
export function supersessionGraph({ repos }: Workspace): string {
  const subgraphs = repos.flatMap((tree, repoIndex) => {
    const nodes = new Map<Document, string>();
    const idOf = (adr: Document): string =>
      nodes.get(adr) ?? nodes.set(adr, `r${repoIndex}n${nodes.size}`).get(adr) ?? "";
    const edges = catalogOf(tree).adrs.flatMap((adr) => [
      ...(adr.supersededBy ? [`${idOf(adr)} -->|superseded by| ${idOf(adr.supersededBy)}`] : []),
      ...(adr.amendedBy ?? []).map((newer) => `${idOf(adr)} -.->|amended by| ${idOf(newer)}`),
    ]);
    const body = [...[...nodes].map(([adr, id]) => `${id}[${label(adr.title)}]`), ...edges];
    return edges.length === 0
      ? []
      : [`  subgraph r${repoIndex}[${label(tree.name)}]`, ...body.map((line) => `    ${line}`), "  end"];
  });
  return ["flowchart LR", ...subgraphs].join("\n");
}
