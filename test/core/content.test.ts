import { expect, test } from "vitest";
import { lineCount, lineOf, wholeText } from "../../src/core/document/text/content";
import { content } from "./helpers";

test.each([
  ["", 0],
  ["a", 1],
  ["a\n", 1],
  ["a\n\n", 2],
  ["a\r\nb", 2],
  ["a\rb\r", 2],
  ["a\tb\u001b\n", 1],
])("%j has %i lines", (text, count) => {
  expect(lineCount(content(text))).toBe(count);
});

test.each([
  ["UTF-8 of every width", [...new TextEncoder().encode("é—😀¢")], "é—😀¢"],
  ["a BOM", [0xef, 0xbb, 0xbf, 97], "a"],
  ["a first character that only starts like a BOM", [0xef, 0xbb, 0xbc], "\ufefc"],
  ["UTF-16 with a BOM", [0xff, 0xfe, 0xe9, 0], "é"],
  ["a replacement character that was saved as such", [0xef, 0xbf, 0xbd, 13, 10], "\ufffd"],
])("%s is read as an editor shows it", (_, bytes, text) => {
  const read = content(new Uint8Array(bytes));
  expect([wholeText(read), read.isGarbled]).toEqual([text, false]);
});

test.each([
  ["UTF-16 with no BOM", [97, 0, 98, 0], "ab"],
  ["an accent in Windows-1252", [99, 0xe9, 32, 97], "c\ufffd a"],
  ["a character that is cut off", [99, 0xc9], "c\ufffd"],
  ["an overlong form", [0xc0, 0xa9], "\ufffd\ufffd"],
  ["half of a surrogate pair", [0xff, 0xfe, 0, 0xd8, 97, 0], "\ufffda"],
])("%s is not valid text, and keeps what can be read", (_, bytes, text) => {
  const read = content(new Uint8Array(bytes));
  expect([wholeText(read), read.isGarbled]).toEqual([text, true]);
});

test.each([
  ["ghp_" + "a1B2".repeat(9), "[redacted]"],
  ["é" + " sk-" + "a1B2".repeat(9), "é [redacted]"],
  ["db.test/x?user=a&password=" + "hunter22&b=1", "db.test/x?user=a&password=[redacted]&b=1"],
  ["AKIA" + "A1B2".repeat(4), "[redacted]"],
  ["https://example.com and postgres://app:" + "hunter22@db", "https://example.com and postgres://app:[redacted]@db"],
])("a secret is masked on whichever line it stands (%#)", (secret, masked) => {
  const read = content(`a task-list\n${secret}\nhttps://example.com`);
  expect([1, 2, 3].map((line) => lineOf(read, line))).toEqual(["a task-list", masked, "https://example.com"]);
});

test("the content is a copy, since the reader's buffer is used again", () => {
  const buffer = Buffer.from("one");
  const read = content(buffer);
  buffer.write("two");
  expect(wholeText(read)).toBe("one");
});
