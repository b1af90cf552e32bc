import { expect, test } from "vitest";
import { content, lineCount, looksBinary, wholeText } from "../helpers";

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
  ["UTF-16 with no Latin letter", [...Buffer.from("\ufeff消息队列", "utf16le")], "消息队列"],
  ["the same, big-endian", [...Buffer.from("\ufeff消息队列", "utf16le").swap16()], "消息队列"],
  ["every line ending", [...Buffer.from("a\r\nb\rc\r\r\nd\n")], "a\nb\nc\nd"],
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
  ["UTF-8 with a stray byte", [...Buffer.from("é—"), 0xff], "é—\ufffd"],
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
  expect(wholeText(read).split("\n")).toEqual(["a task-list", masked, "https://example.com"]);
});

test.each([
  ["DB_PASSWORD", true],
  ["DB_PASSWORD9q!z", false],
  ["9q!zDB_PASSWORD", false],
  ["$db_pass", true],
  ["$db_pass!9q", false],
  ["adminPassword", true],
  ["dbAdminPassword", true],
  ["adminPassword9q", false],
  ["9qadminPassword", false],
])("the value %s only stands for a secret, and is kept: %s", (value, isKept) => {
  expect(wholeText(content(`DB_PASSWORD=${value}`))).toBe(`DB_PASSWORD=${isKept ? value : "[redacted]"}`);
});

test("the content is a copy, since the reader's buffer is used again", () => {
  const buffer = Buffer.from("one");
  const read = content(buffer);
  buffer.write("two");
  expect(wholeText(read)).toBe("one");
});

test.each([
  ["a stray zero", Buffer.from("ab\0cd"), false],
  ["a zero among bytes that are no text", Buffer.from("a\0\x89bc", "latin1"), true],
  ["all zeros", new Uint8Array(64), true],
  ["UTF-16 without a BOM", Buffer.from("# Title", "utf16le"), false],
  ["UTF-16 with no Latin letter", Buffer.from("\ufeff消息队列", "utf16le"), false],
  ["bytes that are no text, but no zero", Buffer.from("caf\xe9 au lait", "latin1"), false],
  ["a stray zero, and a character that the first bytes cut in two", Buffer.from(`\0${"é".repeat(5000)}`), false],
  ["a stray zero, and the same one byte on", Buffer.from(`a\0${"é".repeat(5000)}`), false],
  ["a zero far down", Buffer.from(`${"a".repeat(5000)}\0`), false],
])("a file with %s is skipped as binary or not", (_, saved, isBinary) => expect(looksBinary(saved)).toBe(isBinary));
