import { expect, test } from "vitest";
import { graphWarnings, supersessionGraph } from "../../src/core/commands/mermaid";
import { treeOf, workspaceOf } from "./helpers";

/** ADRs of one title, each superseding the one before. */
function chainGraph(edges: number, title: string) {
  const files = Array.from({ length: edges + 1 }, (_, index) => [
    `docs/adr/${index + 1}-a.md`,
    `# ${title}\n\nStatus: ${index < edges ? `Superseded by ADR-${index + 2}` : "Accepted"}\n`,
  ]);
  return supersessionGraph(workspaceOf([treeOf(Object.fromEntries(files))]));
}

test("a title cannot pass for Mermaid's direction statement", () => {
  expect(chainGraph(1, "Set direction LR by default")).toContain('r0n0["Set direction#32;LR by default"]');
});

test.each([
  [0, "Short", []],
  [500, "Short", []],
  [501, "Short", [expect.stringMatching(/has 501 edges.*at most 500 in 50000.*maxEdges/)]],
  [400, "A long title ".repeat(7), [expect.stringMatching(/has 400 edges in 5\d{4} characters/)]],
])("a graph of %i edges titled %s warns only if Mermaid would refuse it", (edges, title, warnings) => {
  expect(graphWarnings(chainGraph(edges, title))).toEqual(warnings);
});
