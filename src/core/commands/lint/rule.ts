import { fileNameOf } from "../../document/layout/paths";
import type { Decision } from "../../extract/decisions/decisions";
import type { Document } from "../../extract/document";
import type { Catalog } from "../../register/catalog/catalog";
import type { Register } from "../../register/register";

export interface Breach {
  readonly document: Document;
  readonly line: number;
  /** It names no line, so that a baseline still knows it when lines have moved. */
  readonly message: string;
  /** Set on a lesser case of what the rule otherwise reports as an error. */
  readonly severity?: "note" | undefined;
}

/** All that a rule may know. */
export interface Linted {
  readonly catalog: Catalog;
  readonly register: Register;
  /** Those of the rules' `paths` that exist. */
  readonly present: ReadonlySet<string>;
}

export interface LintRule {
  readonly name: string;
  readonly severity: "error" | "note";
  /** The paths, anywhere in the repo, of which it needs to know whether they exist. */
  readonly paths?: (catalog: Catalog) => string[];
  readonly check: (linted: Linted) => Breach[];
}

/** A record by its file, or its folder where it has its own; an entry of a log by its id. */
export function labelFor({ form, id, title, document: { path, placement } }: Decision): string {
  if (form !== "record") return `${id ?? title} in ${fileNameOf(path)}`;
  const { recordName = "" } = placement;
  return fileNameOf(path).startsWith(recordName) ? fileNameOf(path) : recordName;
}

export const atStatus = ({ document, written, start }: Decision, message: string): Breach => ({
  document,
  line: written.statusLine ?? start,
  message,
});
