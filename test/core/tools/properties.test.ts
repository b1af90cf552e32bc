import fc from "fast-check";
import { expect, test } from "vitest";
import { call, fuzzing, pages, treeOf, wholeText, workspaceOf } from "../helpers";

const word = fc.constantFrom(
  "cart",
  "ledger",
  "the",
  "résumé",
  "队列",
  '"quoted"',
  "back\\slash",
  "😀",
  "**bold**",
  "rejected",
  "\u0007",
  "(not tea)",
);
const sentence = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 8 }), fc.constantFrom(1, 1, 1, 20, 200))
  .map(([words, times]) => `${words.join(" ")} `.repeat(times).trim());
const line = fc.oneof(
  fc.constantFrom(
    "",
    "",
    "",
    "---",
    "```",
    "## Decision",
    "## Alternatives",
    "## Wave: DESIGN / Decisions",
    "## Wave: DISCUSS / Notes",
    "| a | b |\n|---|---|",
    "Status: Superseded by ADR-2",
  ),
  fc
    .tuple(fc.constantFrom("", "", "- ", "- [D1] ", "### ", "> ", "| D2 | ", "Rejected: ", "    "), sentence)
    .map((parts) => parts.join("")),
);
const PATHS = [
  "CLAUDE.md",
  "docs/a.md",
  "docs/adr/0001-a.md",
  "docs/adr/0002-b.md",
  "docs/feature/f/feature-delta.md",
  "docs/feature/f/design/wave-decisions.md",
  "docs/feature/f/notes.md",
];
const workspace = fc
  .dictionary(
    fc.constantFrom(...PATHS),
    fc.array(line, { maxLength: 25, size: "max" }).map((lines) => lines.join("\n")),
    { minKeys: 3 },
  )
  .map((files) => workspaceOf([treeOf(files)]));
const budget = fc.oneof(fc.constant(2000), fc.integer({ min: 2000, max: 20_000 }));
const request = fc.constantFrom(
  ["resolve_concern", { concern: "cart" }],
  ["resolve_concern", { concern: "ledger 队列" }],
  ["query_context", { repo_name: "shop", feature_id: "f" }],
  ["query_context", { repo_name: "shop", feature_id: "cart" }],
  ["query_context", { repo_name: "shop" }],
  ["query_context", { repo_name: "shop", source_file: "docs/a.md" }],
  ["list_concerns", {}],
  ["list_features", { repo_name: "shop" }],
);

const linesOf = ({ repos }, file) => wholeText(repos[0].files.find(({ path }) => path === file).content).split("\n");

test("no response passes its budget, and a snippet is the text of its cited lines", () => {
  fc.assert(
    fc.property(workspace, request, budget, (repos, [tool, args], max_chars) => {
      const response = call(tool, repos, { ...args, max_chars });
      expect(JSON.stringify(response).length).toBeLessThanOrEqual(max_chars);
      for (const { source_file, snippet, start_line, end_line } of [
        response.matches,
        response.rejected_paths,
        response.results,
      ].flatMap((list) => list ?? [])) {
        const cited = linesOf(repos, source_file).slice(start_line - 1, end_line);
        const runs = snippet.split(/(?:^|\n)…(?:\n|$)/).filter(Boolean);
        const end = runs.reduce(
          (from, run) =>
            from < 0 || !cited.join("\n").includes(run, from) ? -1 : cited.join("\n").indexOf(run, from) + run.length,
          0,
        );
        expect(end).toBeGreaterThanOrEqual(0);
        expect(snippet.isWellFormed()).toBe(true);
        expect(snippet.length).toBeLessThanOrEqual(tool === "query_context" ? 8000 : 3400);
        if (!snippet.includes("…") && snippet.includes("\n")) expect(snippet.split("\n")).toHaveLength(cited.length);
      }
    }),
    fuzzing(25),
  );
});

test("paging gives every match once", () => {
  fc.assert(
    fc.property(workspace, budget, fc.integer({ min: 1, max: 4 }), (repos, max_chars, limit) => {
      const all = pages("resolve_concern", repos, { concern: "cart", max_chars, limit });
      const matches = all.flatMap(({ matches = [] }) => matches);
      const places = matches.map((each) => `${each.source_file}:${each.start_line}-${each.end_line}:${each.lines}`);
      expect([places.length, new Set(places).size]).toEqual(Array(2).fill(all[0].total_matches ?? 0));
    }),
    fuzzing(8),
  );
});

test("paging a feature shows every line of it, front matter aside", () => {
  fc.assert(
    fc.property(workspace, budget, (repos, max_chars) => {
      const all = pages("query_context", repos, { repo_name: "shop", feature_id: "f", max_chars });
      expect(Math.max(...all.map((page) => JSON.stringify(page).length))).toBeLessThanOrEqual(max_chars);
      for (const { path } of repos.repos[0].files.filter((file) => file.path.includes("feature/f/"))) {
        const shown = all
          .flatMap(({ results }) => results)
          .filter(({ source_file }) => source_file === path)
          .map(({ snippet }) => snippet)
          .join("");
        const lines = linesOf(repos, path);
        const body = lines[0] === "---" ? lines.slice(lines.indexOf("---", 1) + 1) : lines;
        expect(body.filter((text) => /\p{L}/u.test(text) && !shown.includes(text.trim()))).toEqual([]);
      }
    }),
    fuzzing(6),
  );
});

test("any concern gets an answer, and any cursor a clear one", () => {
  const repos = workspaceOf([treeOf({ "docs/feature/f/a.md": "A cart (x) in C++." })]);
  const text = fc.oneof(
    fc.string(),
    fc.string({ unit: "binary" }),
    fc.stringMatching(/^[a-z0-9]{1,3}(\.-?[a-z0-9]{1,3}){3}$/),
  );
  fc.assert(
    fc.property(text, request, (typed, [tool, args]) => {
      expect([undefined, "INVALID_CONCERN", "CONCERN_NOT_FOUND"]).toContain(
        call("resolve_concern", repos, { concern: typed }).error,
      );
      expect(JSON.stringify(call(tool, repos, { ...args, cursor: `${typed}!` }))).toContain("leave cursor out");
    }),
    fuzzing(25),
  );
});
