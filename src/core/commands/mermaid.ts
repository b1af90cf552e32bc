import { groupBy } from "../base/collections";
import { clip } from "../base/strings";
import type { Workspace } from "../document/tree";
import { type Decision, decisionsIn } from "../extract/decisions/decisions";
import type { Place } from "../register/links";
import { type Register, registerOf } from "../register/register";
import { exportedIn } from "./export";

// Mermaid takes any line that holds "direction LR" for a statement, even within quotes.
const MAY_BE_SYNTAX = /[^\p{L}\p{N}\p{M} .,:/—–…'-]|(?<=direction) /giu;
/** Mermaid's default `maxEdges` and `maxTextSize`, which a diagram cannot raise for itself. */
const MOST_DRAWN = { edges: 500, chars: 50_000 };

interface Edge {
  readonly older: Place;
  readonly arrow: string;
  readonly newer: Place;
}

/** Anything that Mermaid or HTML could take for syntax becomes a numeric entity. */
const label = (text: string): string =>
  `["${clip(text).replace(MAY_BE_SYNTAX, (mark) => `#${mark.codePointAt(0)};`)}"]`;

/** Where no decision stands, the document that tells of the change is the node. */
const nodeAt = ({ decision, document }: Place): object => decision ?? document;

/** "D1" recurs in every feature, so a single decision is named with its own. */
function nameOf({ decision, document }: Place): string {
  if (!decision || decision.form === "record") return document.title;
  const prefix = [decision.parent?.id ?? decision.featureId, decision.id].filter(Boolean).join(" ");
  return prefix ? `${prefix}: ${decision.title}` : decision.title;
}

function edgesFrom(decision: Decision, register: Register): Edge[] {
  const { supersededBy, amendedBy } = register.standingOf(decision);
  const older = { decision, document: decision.document, line: decision.start };
  if (supersededBy) return [{ older, arrow: "-->|superseded by|", newer: supersededBy }];
  return amendedBy.map((newer) => ({ older, arrow: "-.->|amended by|", newer }));
}

/** A part shares its record's fate, which the record's own arrow shows. */
function ownEdgesFrom(decision: Decision, register: Register): Edge[] {
  const inherited = new Set(decision.parent && edgesFrom(decision.parent, register).map(({ newer }) => nodeAt(newer)));
  return edgesFrom(decision, register).filter(({ newer }) => !inherited.has(nodeAt(newer)));
}

/** A flowchart with an arrow from each decision to what superseded it, and a dotted one to what amended it. */
export function supersessionGraph(workspace: Workspace): string {
  const register = registerOf(workspace);
  const edges = exportedIn(workspace)
    .flatMap((document) => decisionsIn(document))
    .flatMap((decision) => ownEdgesFrom(decision, register));
  const places = new Map(edges.flatMap(({ older, newer }) => [older, newer]).map((place) => [nodeAt(place), place]));
  const placesByRepo = groupBy([...places.values()], ({ document }) => document.repoName);
  const ids = new Map<object, string>();
  const subgraphs = workspace.repos.flatMap(({ name }, repoIndex) => {
    const nodes = (placesByRepo.get(name) ?? []).map((place, index) => {
      const id = `r${repoIndex}n${index}`;
      ids.set(nodeAt(place), id);
      return `    ${id}${label(nameOf(place))}`;
    });
    return nodes.length > 0 ? [`  subgraph r${repoIndex}${label(name)}`, ...nodes, "  end"] : [];
  });
  // Outside the subgraphs, since an arrow within one pulls both of its ends into it.
  const arrows = edges.map(
    ({ older, arrow, newer }) => `  ${ids.get(nodeAt(older))} ${arrow} ${ids.get(nodeAt(newer))}`,
  );
  return ["flowchart LR", ...subgraphs, ...new Set(arrows)].join("\n");
}

/** Says when Mermaid would refuse to draw the graph. */
export function graphWarnings(graph: string): string[] {
  const edges = graph.match(/^ +\w+ -[.-]+>/gm)?.length ?? 0;
  if (edges <= MOST_DRAWN.edges && graph.length <= MOST_DRAWN.chars) return [];
  return [
    `The graph has ${edges} edges in ${graph.length} characters, and Mermaid draws at most ${MOST_DRAWN.edges} in ${MOST_DRAWN.chars}. Raise its maxEdges and maxTextSize, or export fewer repos with --config.`,
  ];
}
