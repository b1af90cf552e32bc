import { createInterface } from "node:readline";
import { printError } from "../terminal/terminal";

export const canAsk = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** Anything but yes, the end of input included, is no. */
export async function confirm(question: string): Promise<boolean> {
  printError([[["bold", question], " [y/N]"]]);
  const lines = createInterface({ input: process.stdin });
  const answer = await new Promise<string>((resolve) => lines.once("line", resolve).once("close", () => resolve("")));
  lines.close();
  return /^y(?:es)?$/i.test(answer.trim());
}
