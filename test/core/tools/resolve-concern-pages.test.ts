import { describe, expect, test } from "vitest";
import { adr, call, pages, resolve, treeOf, workspaceOf } from "../helpers";
import { alternatives, byRank, files, filler, rejected } from "./matches";

describe("budget and pages", () => {
  const carts = (count, decision, rest = "") =>
    workspaceOf([
      treeOf(
        Object.fromEntries(
          Array.from({ length: count }, (_, n) => [
            `docs/adr/${n + 1000}-x.md`,
            adr(`Choice ${n}`, decision, { rest }),
          ]),
        ),
      ),
    ]);

  test("300 ADRs that mention the concern come once each, in order", () => {
    const all = pages("resolve_concern", carts(300, "A cart."), { concern: "cart", limit: 500, max_chars: 60_000 });
    expect(all.map(({ matches }) => matches.length)).toEqual([50, 50, 50, 50, 50, 50]);
    expect(all.flatMap(byRank).map(({ rank }) => rank)).toEqual(Array.from({ length: 300 }, (_, n) => n + 1));
    expect(new Set(all.flatMap(files)).size).toBe(300);
    expect(all[1].total_matches).toBe(300);
  });

  test("a page has five matches, the best at length and the others in short, and points at the next", () => {
    const { matches, more, warnings } = resolve(carts(20, `A cart. ${filler(100)}`), "cart");
    expect(matches.map(({ snippet }) => Math.ceil(snippet.length / 100) * 100)).toEqual([2100, 400, 400, 400, 400]);
    expect(matches.map(({ snippet }) => snippet.slice(-8))).toEqual(Array(5).fill("space.\n…"));
    expect(more).toHaveLength(8);
    expect(more[0]).toEqual({
      ...{ repo_name: "shop", source_file: "docs/adr/1005-x.md", start_line: 9, end_line: 11 },
      ...{ title: "Choice 5", status: "accepted", statement: expect.stringContaining("A cart.") },
    });
    expect(warnings).toContain("The snippet of rank 1 is truncated; query_context reads its source_file.");
  });

  test.each([
    [2000, 1],
    [3600, 4],
  ])("in %i characters the best match and its options come before the other matches", (max_chars, count) => {
    const response = resolve(carts(20, `A cart. ${filler(100)}`, alternatives("Ant", "Bee")), "cart", { max_chars });
    expect(response.matches).toHaveLength(count);
    expect(response.matches[0].snippet.length).toBeGreaterThan(500);
    expect(rejected(response).slice(0, 2)).toEqual(["Ant", "Bee"]);
    expect(response.warnings).toContain("Matches truncated; pass next_cursor as cursor for the rest.");
    expect(JSON.stringify(response).length).toBeLessThanOrEqual(max_chars);
  });

  test("an edit that changes the order and not the total is noticed on the next page", () => {
    const repo = (last) => ({ "docs/adr/a.md": adr("A", "A cart."), "docs/adr/b.md": adr("B", last) });
    const { next_cursor: cursor } = resolve(repo("Some old cart."), "cart", { limit: 1 });
    expect(resolve(repo("Some new cart."), "cart", { cursor })).not.toHaveProperty("warnings");
    expect(resolve(repo("Cart, cart."), "cart", { cursor }).warnings).toEqual([
      expect.stringContaining("changed since"),
    ]);
  });

  test("a client's cap lowers the default, in bytes where it counts them, and max_chars overrides it", () => {
    const workspace = carts(20, `A cart. ${"长".repeat(3000)}`);
    const size = (args) =>
      Buffer.byteLength(
        JSON.stringify(call("resolve_concern", workspace, { concern: "cart", ...args }, { chars: 7000, bytes: 7000 })),
      );
    expect(size({})).toBeLessThanOrEqual(7000);
    expect(size({ max_chars: 7000 })).toBeGreaterThan(7000);
  });

  test("a cursor is good only for its own question, and says when the files changed", () => {
    const { next_cursor: cursor } = resolve(carts(20, "A cart."), "cart");
    for (const args of [
      { concern: "choice" },
      { kind: "adr" },
      { status: "accepted" },
      { repo_name: "shop" },
      { cursor: "nonsense" },
      { cursor: `b${cursor.slice(1)}` },
    ]) {
      expect(resolve(carts(20, "A cart."), "cart", { cursor, ...args })).toMatchObject({
        error: "INVALID_ARGUMENT",
        argument: "cursor",
        message: expect.stringContaining("leave cursor out"),
      });
    }
    expect(resolve(carts(19, "A cart."), "cart", { cursor }).warnings[0]).toContain("changed since the previous page");
    expect(resolve(carts(3, "A cart."), "cart", { cursor })).toMatchObject({ matches: [], total_matches: 3 });
  });
});
