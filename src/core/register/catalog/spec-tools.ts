import { memo } from "../../base/memo";
import { parseJson, parseYaml, textField } from "../../base/structured";
import { stemOf } from "../../document/layout/paths";
import type { Outline } from "../../document/outline";
import { textOf, wholeText } from "../../document/text/content";
import type { Description, Document } from "../../extract/document";
import { dateIn } from "../../language/dates";
import type { PlacedFile } from "./record-folders";
import { saysMoreThanItsKind } from "./titles";

/** What the files of spec-kit, OpenSpec and Kiro say of their feature. */

const HEADER = { start: 1, end: 12 };
const HEADER_BYTES = 2000;
const DATE_FIELD = /(?:^|\| )[-*_ ]{0,4}(?:created|date)[*_]{0,2}:[*_ ]{0,4}(.{6,40})/im;

const writtenDateOf = memo((outline: Outline) =>
  dateIn(DATE_FIELD.exec(textOf(outline, HEADER, HEADER_BYTES))?.[1] ?? ""),
);

const createdIn = memo((outline: Outline) => {
  const manifest = parseJson(wholeText(outline)) ?? parseYaml(wholeText(outline));
  return dateIn(textField(manifest, "created") || textField(manifest, "created_at"));
});

/** The day on which each feature was begun, for those of its files that give none. */
export function startDatesOf(files: readonly PlacedFile[]): Map<string | undefined, string> {
  const dates = new Map<string | undefined, string>();
  for (const { kind, feature, outline } of files.filter(({ isSpec }) => isSpec)) {
    const date = kind === "manifest" ? createdIn(outline) : kind === "delta" ? writtenDateOf(outline) : undefined;
    if (date && date < (dates.get(feature) ?? "9")) dates.set(feature, date);
  }
  return dates;
}

/** Every feature has a "Design Document", so such a title is replaced by one that says whose it is. */
export function describedAsSpec(file: PlacedFile, written: Description, started: string | undefined): Description {
  const title = saysMoreThanItsKind(written.title) ? written.title : `${file.feature}: ${stemOf(file.path)}`;
  return { ...written, title, date: written.date ?? writtenDateOf(file.outline) ?? file.date ?? started };
}

const DONE_TASK = /^[ \t]{0,12}[-*] \[x\]/gim;
/** Kiro marks a task under way with a dash or a tilde, and an optional one with a star after its box. */
const OPEN_TASK = /^[ \t]{0,12}[-*] \[[ ~>/-]\](?!\\?\*)/gm;

export const tasksIn = memo((outline: Outline): { done: number; total: number } => {
  const [done = 0, open = 0] = [DONE_TASK, OPEN_TASK].map((box) => wholeText(outline).match(box)?.length);
  return { done, total: done + open };
});

export const isTaskList = ({ placement, wave }: Document): boolean => placement.isSpec === true && wave === "deliver";

export function isFinishedTaskList(document: Document): boolean {
  const tasks = isTaskList(document) ? tasksIn(document.outline) : undefined;
  return tasks !== undefined && tasks.done > 0 && tasks.done === tasks.total;
}
