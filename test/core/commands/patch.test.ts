import { expect, test } from "vitest";
import { changedIn, isPatch } from "../helpers";

const HUNK = "@@ -1 +1 @@\n-old\n+new\n";
const edit = (from: string, to: string) => `diff --git ${from} ${to}\n--- ${from}\n+++ ${to}\n${HUNK}`;
const rename = (from: string, to: string, names = `${from} ${to}`) =>
  `diff --git ${names}\nsimilarity index 100%\nrename from ${from}\nrename to ${to}\n`;
const COMMIT = "0a1b2c3d".repeat(5);

test.each([
  [edit("a/x", "b/x"), true],
  [`\n ${edit("a/x", "b/x")}`, true],
  [`commit ${COMMIT}\n\n    Fix it\n\n${edit("a/x", "b/x")}`, true],
  [`From ${COMMIT} Mon Sep 17\n${edit("a/x", "b/x")}`, true],
  [`--- old.txt\n+++ new.txt\n${HUNK}`, true],
  [`--- old.txt\r\n+++ new.txt\r\n${HUNK}`, true],
  [`# Plan\n\n${edit("a/x", "b/x")}`, false],
  ["diff - the command that we use", false],
  ["---\ntitle: Plan\n---", false],
])("%j is a patch: %s", (text, expected) => expect(isPatch(text)).toBe(expected));

test.each([
  ["an edit", edit("a/src/b/x.ts", "b/src/b/x.ts"), "src/b/x.ts"],
  ["an edit with mnemonic prefixes", edit("i/x.ts", "w/x.ts"), "x.ts"],
  ["an edit with no prefixes", edit("a/x.ts", "a/x.ts"), "a/x.ts"],
  ["the same with CRLF", edit("a/x.ts", "a/x.ts").replaceAll("\n", "\r\n"), "a/x.ts"],
  ["a plain diff", `--- lib/a/x.ts\n+++ lib/a/x.ts\n${HUNK}`, "lib/a/x.ts"],
  ["a deletion", "diff --git a/x b/x\ndeleted file mode 100644\n--- a/x\n+++ /dev/null\n@@ -1 +0,0 @@\n-old\n", "x"],
  ["a rename", rename("x.ts", "y.ts", "a/x.ts b/y.ts"), "y.ts", "x.ts"],
])("%s names its file", (_, patch, path, formerPath = path) => {
  expect(changedIn(patch)).toEqual([{ path, formerPath, added: undefined }]);
});

test("a rename among files with no prefixes keeps its folders", () => {
  const paths = changedIn(edit("a/x.ts", "a/x.ts") + rename("b/x.ts", "b/y.ts")).map(({ path }) => path);
  expect(paths).toEqual(["a/x.ts", "b/y.ts"]);
});

test.each(["diff --git a/x.md b/x.md\nnew file mode 100644\n", ""])(
  "an added file has its text, under %j",
  (header) => {
    const patch = `${header}--- /dev/null\n+++ b/x.md\n@@ -0,0 +1,2 @@\n+# Carts\n+Use Redis.\n\\ No newline at end of file\n`;
    expect(changedIn(patch)).toEqual([{ path: "x.md", formerPath: "x.md", added: "# Carts\nUse Redis." }]);
  },
);

test("no input changes no file", () => expect(changedIn(" \n")).toEqual([]));

test.each([
  ["# A plan", /^The input is not a patch\. Pipe "git diff"/],
  ["--- a/x\n+++ b/x\n@@ -1,3 +1,3 @@\n-old\nprose", /^The input is not a whole patch \(.+\)\. Pipe/],
])("%j is refused", (text, message) => {
  expect(changedIn(text)).toEqual({
    error: "INVALID_ARGUMENT",
    argument: "diff",
    message: expect.stringMatching(message),
  });
});
