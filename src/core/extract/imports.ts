import { memo } from "../base/memo";
import { globalPattern, matchesIn } from "../base/pattern";
import { ANY_EXTENSION, folderOf, resolvePath } from "../document/layout/paths";
import type { Outline, Passage } from "../document/outline";
import type { OutlinedFile } from "./document";

const AT_SIGN = 0x40;
const IMPORT = globalPattern`(?<![^\s(])@((?:\\ |[^\s@]){1,300}?\.${ANY_EXTENSION})(?![\w/-]|\.\w)`;

/** Nothing that is set as code is an import. */
const importsIn = ({ isProse, text, marks }: Passage): string[] =>
  matchesIn(isProse ? text : "", IMPORT)
    .filter(({ index }) => !marks.some(({ kind, at, end }) => kind === "code" && at <= index && index < end))
    .map(([, path = ""]) => path.replaceAll("\\ ", " "));

const writtenIn = memo((outline: Outline): string[] =>
  outline.bytes.includes(AT_SIGN) ? outline.passages.flatMap(importsIn) : [],
);

/** The documents of its repo that a conventions file imports, as CLAUDE.md does with `@rules/logging.md`. */
export const importsOf = ({ path, outline }: OutlinedFile): string[] =>
  writtenIn(outline).flatMap((written) => resolvePath(folderOf(path), written) ?? []);
