import { Kernel } from "../kernels";
import { NAMES_OF_KEYS, NAMES_OF_PASSWORDS, REACH } from "./secrets/named-values";
import { SIGNS_OF_SECRETS } from "./secrets/secrets";

/** One pass over a file's bytes. For nearly every file it shows that decoding, which costs far more, is not needed. */
export interface Survey {
  /** The offset of each line, then one past the last line's newline. */
  readonly lineStarts: Int32Array;
  /** Whether it is UTF-8 with no BOM and `\n` line ends. */
  readonly isPlain: boolean;
  readonly isUtf8: boolean;
  /** The lines that have a sign of a secret. */
  readonly linesWithSigns: readonly number[];
  /** The lines that have the name of a secret, with what may be its value after it. */
  readonly linesWithNames: readonly number[];
}

interface Surveyor {
  readonly addSign: (sign: number, length: number) => boolean;
  readonly addName: (name: number, length: number, isPassword: boolean) => boolean;
  readonly setReach: (characters: number) => void;
  readonly survey: (text: number, length: number, lineStarts: number) => number;
}

/** What the survey under way has found. */
let found: { readonly linesWithSigns: number[]; readonly linesWithNames: number[]; isPlain: boolean; isUtf8: boolean };

const kernel = new Kernel<Surveyor>("lines", {
  onSign: (line) => found.linesWithSigns.at(-1) === line || found.linesWithSigns.push(line),
  onName: (line) => found.linesWithNames.at(-1) === line || found.linesWithNames.push(line),
  onNotPlain: (isUtf8) => Object.assign(found, { isPlain: false, isUtf8: Boolean(isUtf8) }),
});

function lookOutFor(texts: readonly string[], add: Surveyor["addSign"]): void {
  for (const text of texts) {
    const bytes = new TextEncoder().encode(text);
    if (!add(kernel.place(bytes)[0], bytes.length)) throw new Error("The survey kernel has no room for another sign.");
  }
}

lookOutFor(SIGNS_OF_SECRETS, kernel.call.addSign);
lookOutFor(NAMES_OF_PASSWORDS, (name, length) => kernel.call.addName(name, length, true));
lookOutFor(NAMES_OF_KEYS, (name, length) => kernel.call.addName(name, length, false));
kernel.call.setReach(REACH);

export function survey(bytes: Uint8Array): Survey {
  found = {
    linesWithSigns: [],
    linesWithNames: [],
    isUtf8: true,
    isPlain: !(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf),
  };
  const [text, starts] = kernel.place(bytes, bytes.length + 1);
  const lineStarts = kernel.integers(starts, kernel.call.survey(text, bytes.length, starts)).slice();
  return { lineStarts, ...found };
}
