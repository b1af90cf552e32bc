// A Stryker test runner for the core's tests. The stock Vitest runner starts a thread and imports the core again
// for every test file of every mutant: on search/synonyms.ts with two test files, it took 2.4 CPU seconds a mutant
// where this one took 0.16, for the same score. This one compiles the tests once, as a bundle, and evaluates that
// afresh for each mutant. It knows `test`, `describe` and their `.each`; `expect` is Vitest's own, but
// for `toMatchFileSnapshot`, which here only compares.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import vm from "node:vm";
import { build } from "esbuild";
import { expect } from "vitest";

const TESTS = "test/core";
const REMEMBERED_KILLERS = 30;
const stryker = (globalThis.__stryker__ ??= {});

/** Vitest's own `toMatchFileSnapshot` is asynchronous, and works only inside its runner. */
const expectWithFiles = new Proxy(expect, {
  apply: (_, __, [actual, message]) =>
    Object.defineProperty(expect(actual, message), "toMatchFileSnapshot", {
      value: (file) => expect(actual).toBe(fs.readFileSync(file, "utf8")),
    }),
});

/** Property tests are left out: they are slow, and a mutant should be caught by a case that names the behaviour. */
const testFiles = () =>
  fs
    .readdirSync(TESTS, { recursive: true })
    .filter((name) => name.endsWith(".test.ts") && !name.includes("properties"));

const withEach = (define) =>
  Object.assign(define, {
    each: (rows) => (name, body) =>
      rows.forEach((row) => define(name, () => (rows.every(Array.isArray) ? body(...row) : body(row)))),
  });

/** Instrumented code is several times slower, so only the file with the mutant is taken from the sandbox. */
function instrumentedOnly(mutatedFile) {
  const project = mutatedFile.slice(0, mutatedFile.lastIndexOf(path.join("src", "core")));
  const onLoad = ({ path: sandboxed }) => {
    const original = path.join(project, path.relative(".", sandboxed));
    return original === mutatedFile ? undefined : { contents: fs.readFileSync(original), loader: "ts" };
  };
  return { name: "instrumented-only", setup: (bundler) => bundler.onLoad({ filter: /src.core.*\.ts$/ }, onLoad) };
}

/** Gives a function that loads the core anew, and returns a lazy way to the tests of each file. */
async function compile(plugins = []) {
  const contents = `module.exports = {${testFiles().map((file) => `"${file}": () => require("./${file}")`)}}`;
  const { outputFiles, metafile } = await build({
    plugins,
    stdin: { contents, resolveDir: TESTS },
    // Stryker moves into its sandbox only after esbuild has noted the working directory.
    absWorkingDir: process.cwd(),
    bundle: true,
    packages: "external",
    platform: "node",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const libraries = new Map();
  for (const { path: name } of Object.values(metafile.outputs)[0].imports) {
    // A path into a CommonJS package, such as "picomatch/posix", resolves only with `require`.
    const library = await import(name).catch(() => createRequire(import.meta.url)(name));
    libraries.set(name, typeof library.default === "function" ? library.default : library);
  }
  const evaluate = vm.compileFunction(outputFiles[0].text, ["module", "require"]);

  return () => {
    const [module, byFile] = [{}, new Map()];
    let defined;
    const vitest = {
      expect: expectWithFiles,
      test: withEach((name, run) => defined.push({ name, run })),
      describe: withEach((_, body) => body()),
    };
    evaluate(module, (name) => (name === "vitest" ? vitest : libraries.get(name)));
    return (file) => {
      if (!byFile.has(file)) {
        byFile.set(file, (defined = []));
        module.exports[file]();
      }
      return byFile.get(file);
    };
  };
}

function run(testsOf, id) {
  const [file, index] = id.split("#");
  if (testsOf(file)[index].run() instanceof Promise) throw new Error(`${id} is asynchronous, which the core never is`);
}

class BundleRunner {
  static inject = [];
  /** The tests that killed a mutant lately, latest first. Neighbouring mutants tend to fall to the same test or file. */
  killers = [];

  capabilities = () => ({ reloadEnvironment: true });

  async dryRun() {
    const load = await compile();
    const tests = testFiles().flatMap((file) => {
      stryker.currentTestId = undefined;
      const testsOf = load();
      return testsOf(file).map(({ name }, index) => {
        // An incremental run knows a test by its name, which the rows of a table share.
        const result = { id: `${file}#${index}`, name: `${name} #${index}`, fileName: `${TESTS}/${file}`, status: 0 };
        const began = performance.now();
        stryker.currentTestId = result.id;
        try {
          run(testsOf, result.id);
        } catch (error) {
          Object.assign(result, { status: 1, failureMessage: error.message });
        }
        return { ...result, timeSpentMs: performance.now() - began };
      });
    });
    return { status: "complete", tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    if (this.file !== activeMutant.fileName) this.load = await compile([instrumentedOnly(activeMutant.fileName)]);
    this.file = activeMutant.fileName;
    const all = (testsOf) => testFiles().flatMap((file) => testsOf(file).map((_, index) => `${file}#${index}`));
    Object.assign(stryker, { activeMutant: undefined, currentTestId: undefined, hitCount: undefined });
    const wanted = new Set(testFilter ?? (this.allIds ??= all(this.load())));
    const fileOf = (id) => id.split("#")[0];
    const fileOrder = [...new Set([...this.killers, ...wanted].map(fileOf))];
    const others = [...wanted].sort((a, b) => fileOrder.indexOf(fileOf(a)) - fileOrder.indexOf(fileOf(b)));
    const ids = [...new Set([...this.killers.filter((id) => wanted.has(id)), ...others])];
    Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
    const testsOf = this.load();
    for (const [done, id] of ids.entries()) {
      try {
        run(testsOf, id);
      } catch (error) {
        if (stryker.hitCount > hitLimit) return { status: "timeout", reason: "Hit limit reached" };
        this.killers = [...new Set([id, ...this.killers])].slice(0, REMEMBERED_KILLERS);
        return {
          status: "killed",
          killedBy: [id],
          failureMessage: String(error.message).slice(0, 200),
          nrOfTests: done + 1,
        };
      }
    }
    return { status: "survived", nrOfTests: ids.length };
  }
}

export const strykerPlugins = [{ kind: "TestRunner", name: "bundle", injectableClass: BundleRunner }];
