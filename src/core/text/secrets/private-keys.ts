import { MASK } from "./values";

export const SIGN_OF_A_KEY = "PRIVATE KEY";
export const KEY_BEGINS = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;

/** The mark of a comment or a diff, which would pass for Base64. */
const MARK = String.raw`(?:\/{2,3}|\+)(?=\s|$)`;
/** What may quote a key's lines: a block quote, a comment, a string in code, HTML. */
const BEFORE = String.raw`(?:[\s>#*;|"'\x60-]|${MARK}){0,200}`;
const AFTER = String.raw`(?:\\r)?(?:\\n)?(?:["'\x60,;| \\]["'\x60,;|+ \\]{0,200})?(?:<br ?\/?> *)?`;
const FILLER = new RegExp(`^${BEFORE}(?:${AFTER}$|(?:Proc-Type|DEK-Info|Version|Comment):)`);
const KEY_LINE = new RegExp(`^(${BEFORE})(?!${MARK})[A-Za-z0-9+/=]+(${AFTER}(?:-----END.*)?)$`);
const BASE64_RUN = /[A-Za-z0-9+/=]{16}[A-Za-z0-9+/=]*/g;
/** How far below a key's short last line its end marker may stand. */
const LINES_TO_THE_END = 4;

/** Line by line, so that line numbers hold and prose that only mentions the marker is left alone. */
export function maskPrivateKeys(text: string): string {
  if (!text.includes(SIGN_OF_A_KEY)) return text;
  let state: "outside" | "gap" | "key" = "outside";
  const maskLine = (line: string, index: number, lines: string[]): string => {
    const begins = line.search(KEY_BEGINS);
    if (begins >= 0) {
      state = line.includes("-----END", begins) ? "outside" : "gap";
      return line.slice(0, begins) + line.slice(begins).replace(BASE64_RUN, MASK);
    }
    if (state === "outside") return line;
    if (FILLER.test(line)) {
      state = "gap";
      return line;
    }
    // Only a key's last lines are short.
    const isLast = lines.slice(index, index + LINES_TO_THE_END + 1).some((next) => next.includes("-----END"));
    const isKey = (state === "key" || isLast || line.search(BASE64_RUN) >= 0) && KEY_LINE.test(line);
    state = isKey && !line.includes("-----END") ? "key" : "outside";
    return isKey ? line.replace(KEY_LINE, `$1${MASK}$2`) : line;
  };
  return text.split("\n").map(maskLine).join("\n");
}
