/** The WebAssembly of each kernel. `npm run build` makes it from `kernels/`. */
export declare const BINARIES: Readonly<Record<"survey" | "blocks" | "tokens", Uint8Array>>;
