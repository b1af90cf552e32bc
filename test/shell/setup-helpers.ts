import fs from "node:fs";
import path from "node:path";
import { cli } from "./helpers";

export const ADR = "# 1. Use Postgres\n\n## Status\n\nAccepted\n\n## Decision\n\nWe store orders in Postgres.\n";
export const CONFIG = "lore-mcp.config.json";
/** A home folder with one repo and a config that names it. */
export const CONFIGURED = { [CONFIG]: [{ "doc-path": "shop/docs" }], "shop/docs/adr/0001-postgres.md": ADR };

export const read = (...segments: string[]) => fs.readFileSync(path.join(...segments), "utf8");
export const readJson = (...segments: string[]) => JSON.parse(read(...segments));

/** Every file under a folder with its bytes, to show that a command changed nothing. */
export const snapshot = (folder: string) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((file) => fs.statSync(path.join(folder, file), { throwIfNoEntry: false })?.isFile())
      .map((file) => [file, fs.readFileSync(path.join(folder, file), "latin1")]),
  );

/** Runs the bin as if a person at a terminal typed `input`. */
export const answering = (input: string, args: string[], cwd: string, options = {}) =>
  cli(args, cwd, {
    ...options,
    input,
    node: ["--import", "data:text/javascript,process.stdin.isTTY=process.stderr.isTTY=true"],
  });

export const ENCODINGS = {
  "UTF-8": (text: string) => Buffer.from(text),
  "UTF-8 with a BOM": (text: string) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};
