import v8 from "node:v8";

/**
 * V8's defaults suit a program that runs for hours on many cores. Ours must be quick from its first call, often on
 * two. Only thresholds belong here: a flag that switches a mechanism can crash an engine that is already running.
 */
const FLAGS = [
  // By default garbage may grow to several times the live heap, which on a hundred repos is 250 MB more.
  "--heap-growing-percent=40",
  // The optimising compiler would otherwise take most of a core, on code that runs only briefly.
  "--max-inlined-bytecode-size-cumulative=150",
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=250000"] : []),
];

export const tuneEngine = (): void => FLAGS.forEach((flag) => v8.setFlagsFromString(flag));
