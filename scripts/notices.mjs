import fs from "node:fs";
import path from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(?:licen[cs]e|copying|notice)/i;

function noticeOf(folder) {
  const read = (file) => fs.readFileSync(path.join(folder, file), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const files = fs.readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile());
  const texts = files.filter((file) => LEGAL_FILE.test(file.name)).map((file) => read(file.name));
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  if (texts.length === 0) texts.push(`The package has no licence file. Its author: ${author?.name ?? author ?? name}.`);
  return [`${name} ${version} (${license ?? "as below"})`, ...texts].join("\n\n");
}

/** The licence of each package that has code in a bundle, given esbuild's metafile. */
export function noticesFor({ outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([file, { bytesInOutput }]) => (bytesInOutput > 0 && PACKAGE_FOLDER.exec(file)) || []);
  const notices = new Set([...new Set(folders)].map(noticeOf).sort());
  return `${["lore-mcp holds code from the packages below.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
