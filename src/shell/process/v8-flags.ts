import v8 from "node:v8";

/**
 * V8's defaults suit a program that runs for hours on many cores. Ours must be quick from its first call, often on
 * two. Only thresholds belong here: a flag that switches a mechanism can crash an engine that is already running.
 */

const MB = 1024 * 1024;
const [SMALL_HEAP, LARGE_HEAP] = [32 * MB, 72 * MB];
let growthPercent = 0;

/**
 * Must come before the core is loaded, as a pattern takes its threshold when it is made. But no sooner: once a flag has
 * changed, V8 refuses the bytecode that Node ships for its own modules, and compiles them anew.
 */
export function tuneCompilers(): void {
  // The optimising compiler would otherwise take most of a core, for code that runs only briefly.
  v8.setFlagsFromString("--max-inlined-bytecode-size-cumulative=400");
  if (process.versions.node.startsWith("20.")) v8.setFlagsFromString("--interrupt-budget=250000");
  // Nearly every pattern runs often, so compiling it for the interpreter first is wasted.
  v8.setFlagsFromString("--regexp-tier-up-ticks=0");
}

/** By default garbage may grow to several times the live heap, which on a hundred repos is 250 MB more. */
export function curbGarbage(): void {
  const used = v8.getHeapStatistics().used_heap_size;
  const percent = used > LARGE_HEAP ? 40 : used > SMALL_HEAP ? 100 : 300;
  if (percent !== growthPercent) v8.setFlagsFromString(`--heap-growing-percent=${percent}`);
  growthPercent = percent;
}
