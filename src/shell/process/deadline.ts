import { runInNewContext } from "node:vm";
import { field } from "../../core/base/structured";

/** A deadline counts from the start of the process. */
export const timeUntil = (deadline: number): number => Math.max(1, Math.round(deadline - performance.now()));

/**
 * Stops synchronous work that runs past its time, which no signal can do. What the work was building may be left
 * half made, so this suits only a process that is about to end.
 */
export function runFor(milliseconds: number, work: () => void): void {
  try {
    runInNewContext("work()", { work }, { timeout: milliseconds });
  } catch (error) {
    if (field(error, "code") !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
  }
}
