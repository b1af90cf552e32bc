import { createReadStream } from "node:fs";
import { LIMITS } from "../../core/base/limits";
import type { Problem } from "../../core/base/problem";
import { decodeText, looksBinary } from "../../core/document/text/encoding";
import { codeOf } from "../disk/path-probes";
import { BINARY, whyUnreadable } from "../disk/read-file";

export const STDIN = "-";

/** Past this, a plan is too long in any encoding, and the tool will say so. */
const ENOUGH_BYTES = 8 * LIMITS.planChars;
const FAULTS: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder; name one Markdown file" };

/** A stream, so that a pipe is read as a file is, and an endless one is left early. */
export async function readPlan(file: string): Promise<string | Problem> {
  const refusal = (fault: string): Problem => ({
    error: "INVALID_ARGUMENT",
    message: `The plan ${file === STDIN ? "on stdin" : file} ${fault}.`,
    argument: "plan",
  });
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of file === STDIN ? process.stdin : createReadStream(file)) {
      bytes = Buffer.concat([bytes, chunk as Buffer]);
      if (bytes.length > ENOUGH_BYTES) break;
    }
  } catch (error) {
    return refusal(FAULTS[codeOf(error)] ?? whyUnreadable(error));
  }
  return looksBinary(bytes) ? refusal(BINARY) : decodeText(bytes);
}
