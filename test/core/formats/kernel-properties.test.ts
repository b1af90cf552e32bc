import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { content, fuzzing, lineCount, outline, tokenize, tokensIn, wholeText } from "../helpers";

// Each kernel is held to a plain way of doing the same. The texts are long enough to cross its 64-byte steps.
const textOfPieces = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 150, size: "max" }).map((chosen) => chosen.join(""));

test.each([
  ["camel case", "aasszIIAZ09 "],
  ["the bytes next to letters and digits", "az AZ09/:@[`{\x7f\0"],
  ["other scripts", "aeZI09_ -.éÉßя队—✅😀\n"],
])("the tokenizer agrees with the plain one on %s", (_, letters) => {
  fc.assert(
    fc.property(textOfPieces(...letters), (text) => {
      expect([...tokenize(text)]).toEqual(tokensIn(text));
    }),
    fuzzing(100),
  );
});

test("each passage of an index has the tokens of its text, and a comment none", () => {
  const markdown = textOfPieces(
    "\n",
    "\n\n",
    "\n# ",
    "\n- ",
    "\n---\n",
    "\n<!-- ",
    " -->",
    "retryQueue",
    "é",
    " ",
    "x",
  );
  fc.assert(
    fc.property(markdown, (text) => {
      const file = outline(text);
      const lines = text.split("\n");
      const { tokens, passageEnds } = file.index;
      expect(passageEnds).toHaveLength(file.passages.length);
      passageEnds.forEach((end, index) => {
        const block = file.passages[index];
        const expected = block.kind === "html" ? [] : tokensIn(lines.slice(block.start - 1, block.end).join("\n"));
        expect([...tokens.subarray(passageEnds[index - 1] ?? 0, end)]).toEqual(expected);
      });
    }),
    fuzzing(100),
  );
});

test("every line is found, and a secret is masked wherever it stands", () => {
  const secrets = [`ghp_${"a1B2".repeat(9)}`, `sk-${"a1B2".repeat(9)}`, `AKIA${"A1B2".repeat(4)}`];
  const pieces = textOfPieces(...secrets.map((secret) => ` ${secret} `), ..."\n".repeat(20), ..."é—😀 ask-_".repeat(9));
  fc.assert(
    fc.property(pieces, (text) => {
      const masked = secrets.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text).replace(/\n$/, "");
      const read = content(text);
      expect([wholeText(read), lineCount(read)]).toEqual([masked, text === "" ? 0 : masked.split("\n").length]);
    }),
    fuzzing(100),
  );
});

test("bytes are called garbled when they are not UTF-8, and no NUL or return is left in them", () => {
  const byte = fc.constantFrom(
    0,
    0x0a,
    0x0d,
    0x61,
    0x80,
    0x8f,
    0x90,
    0x9f,
    0xa0,
    0xbf,
    0xc1,
    0xc2,
    0xe0,
    0xe2,
    0xed,
    0xf0,
    0xf4,
    0xf5,
  );
  const piece = fc.oneof(
    fc.constantFrom(..."aé—😀").map((letter) => [...Buffer.from(letter)]),
    fc.array(byte, { maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 3 }), (pieces) => {
      const bytes = Uint8Array.from(pieces.flat());
      const read = content(bytes);
      expect([...wholeText(read)].filter((letter) => "\0\r".includes(letter))).toEqual([]);
      if (!bytes.includes(0)) expect(read.isGarbled).toBe(!isUtf8(bytes));
    }),
    fuzzing(400),
  );
});
