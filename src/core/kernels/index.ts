import { BINARIES } from "./compiled.js";

/** The one door to the kernels. */

export { CODE_INDENT, Column, DEEPEST_NESTING, Html, Kind } from "./block-row";

/** TypeScript declares this only among the browser's globals. */
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: unknown };
};

interface Basics {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly reserve: (size: number) => number;
}

/** An array to copy in, or a number of 32-bit integers to leave room for. */
type Part = Uint8Array | Int32Array | number;

/** Kernels read 64 bytes at a time, and rely on zeros to stop them behind a text. */
const PADDING = 72;
const SHORT_TEXT = 12;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const sizeOf = (part: Part): number => (typeof part === "number" ? 4 * part : part.byteLength);
const paddedSizeOf = (part: Part): number => (sizeOf(part) + PADDING) & ~7;

/** A loop over every byte of a file, compiled from `assembly/`. It sees only its own memory and the callbacks. */
export class Kernel<Functions> {
  private instance: (Functions & Basics) | undefined;
  private bytes = new Uint8Array(0);
  private cells = new Int32Array(0);

  constructor(
    private readonly name: keyof typeof BINARIES,
    private readonly callbacks: Record<string, (...args: number[]) => unknown>,
  ) {}

  /** Starts it when it is first needed. */
  get call(): Functions & Basics {
    const { name, callbacks } = this;
    return (this.instance ??= new WebAssembly.Instance(new WebAssembly.Module(BINARIES[name]), { [name]: callbacks })
      .exports as Functions & Basics);
  }

  /** Lays the parts out in the kernel's memory, over whatever was there, and gives their addresses. */
  place<const Parts extends readonly Part[]>(...parts: Parts): { [Index in keyof Parts]: number } {
    let next = this.call.reserve(parts.reduce<number>((size, part) => size + paddedSizeOf(part), 0));
    // Growing the memory empties every view of it.
    if (this.bytes.length === 0) {
      this.bytes = new Uint8Array(this.call.memory.buffer);
      this.cells = new Int32Array(this.bytes.buffer);
    }
    return parts.map((part) => {
      const address = next;
      next += paddedSizeOf(part);
      if (typeof part !== "number") {
        this.bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), address);
        this.bytes.fill(0, address + part.byteLength, next);
      }
      return address;
    }) as { [Index in keyof Parts]: number };
  }

  /** A view, which holds only until the next `place`. */
  integers(address: number, count: number): Int32Array<ArrayBuffer> {
    return new Int32Array(this.bytes.buffer, address, count);
  }

  /** Quicker than a view, for a few. */
  write(address: number, integers: readonly number[]): void {
    for (let index = 0; index < integers.length; index++)
      this.cells[(address >> 2) + index] = integers[index] as number;
  }

  text(start: number, end: number): string {
    const { bytes } = this;
    let [text, at] = ["", start];
    // For a short word this takes a fraction of the time of a call to the decoder.
    if (end - start <= SHORT_TEXT)
      while (at < end && (bytes[at] as number) < 0x80) text += String.fromCharCode(bytes[at++] as number);
    return at === end ? text : decoder.decode(bytes.subarray(start, end));
  }
}
