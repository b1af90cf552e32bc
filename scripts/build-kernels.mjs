// Compiles the AssemblyScript of src/core/kernels into one module of bytes, which the bundle and the tests import.
import fs from "node:fs";
import asc from "assemblyscript/asc";

// Enough for a file of 1 MB. Growing detaches a buffer, after which V8 slows every loop over a typed array.
const MEGABYTES = { oddity: 1, lines: 6, blocks: 4, tokens: 16 };
const PAGES_IN_A_MEGABYTE = 16;

// No SIMD: V8 refuses it on a processor without SSE 4.1, which is what some virtual machines claim to be.
const OPTIONS = "--optimizeLevel 3 --noAssert --uncheckedBehavior always --runtime stub --use abort=".split(" ");

async function compile(name) {
  let binary;
  const files = [`src/core/kernels/assembly/${name}.ts`, "--outFile", `${name}.wasm`];
  const memory = ["--initialMemory", String(MEGABYTES[name] * PAGES_IN_A_MEGABYTE)];
  const { error, stderr } = await asc.main([...files, ...memory, ...OPTIONS], {
    writeFile: (_, contents) => (binary = contents),
  });
  if (error) throw new Error(`${name} does not compile:\n${stderr.toString()}`);
  return `${name}: new Uint8Array([${binary.join()}])`;
}

const entries = [];
for (const name of Object.keys(MEGABYTES)) entries.push(await compile(name));
fs.writeFileSync("src/core/kernels/compiled.js", `export const BINARIES = {\n${entries.join(",\n")},\n};\n`);
