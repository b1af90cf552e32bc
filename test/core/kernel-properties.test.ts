import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { survey, textOf } from "../../src/core/document/text/content";
import { SIGNS_OF_SECRETS } from "../../src/core/document/text/secrets";
import { tokenize } from "../../src/core/document/text/token-index";
import { tokensIn } from "../../src/core/document/text/tokens";
import { fuzzing, outline } from "./helpers";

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
      const { tokens, passageEnds } = file.index;
      expect(passageEnds).toHaveLength(file.blocks.length);
      passageEnds.forEach((end, index) => {
        const block = file.blocks.at(index);
        const expected = block.kind === "html" ? [] : tokensIn(textOf(file, block));
        expect([...tokens.subarray(passageEnds[index - 1] ?? 0, end)]).toEqual(expected);
      });
    }),
    fuzzing(100),
  );
});

test("a survey finds every line, and every line with a sign of a secret", () => {
  const pieces = textOfPieces(...SIGNS_OF_SECRETS, ..."\n".repeat(20), ..."é—😀 ask-_:/".repeat(5));
  fc.assert(
    fc.property(pieces, (text) => {
      const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
      const { lineStarts, linesWithSigns, isPlain } = survey(Buffer.from(text));
      const sizes = lines.map((_, index) => lineStarts[index + 1] - lineStarts[index] - 1);
      const hasSign = (line) => SIGNS_OF_SECRETS.some((sign) => line.includes(sign));
      expect([isPlain, lineStarts.length]).toEqual([true, lines.length + 1]);
      expect(sizes).toEqual(lines.map((line) => Buffer.byteLength(line)));
      expect(linesWithSigns).toEqual(
        expect.arrayContaining(lines.flatMap((line, at) => (hasSign(line) ? at + 1 : []))),
      );
    }),
    fuzzing(100),
  );
});

test("a survey calls bytes plain when they are UTF-8 without a NUL or a return", () => {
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
      expect(survey(bytes).isPlain).toBe(isUtf8(bytes) && !bytes.includes(0) && !bytes.includes(0x0d));
    }),
    fuzzing(400),
  );
});
