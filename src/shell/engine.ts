import v8 from "node:v8";

/**
 * V8's defaults suit a program that runs for hours on many cores. Ours must be quick from its first call, often on
 * two. Only thresholds belong here: a flag that switches a mechanism can crash an engine that is already running.
 */

const LARGE_HEAP = 72 * 1024 * 1024;
let growthPercent = 0;

/** The optimising compiler would otherwise take most of a core, for code that runs only briefly. */
export function curbCompiler(): void {
  v8.setFlagsFromString("--max-inlined-bytecode-size-cumulative=400");
  if (process.versions.node.startsWith("20.")) v8.setFlagsFromString("--interrupt-budget=250000");
}

/** By default garbage may grow to several times the live heap, which on a hundred repos is 250 MB more. */
export function curbGarbage(): void {
  const percent = v8.getHeapStatistics().used_heap_size > LARGE_HEAP ? 40 : 100;
  if (percent !== growthPercent) v8.setFlagsFromString(`--heap-growing-percent=${percent}`);
  growthPercent = percent;
}
