/** The WebAssembly of each kernel. `npm run build` makes it from `assembly/`. */
export declare const BINARIES: Readonly<Record<"oddity" | "lines" | "blocks" | "tokens", Uint8Array>>;
