import { memo } from "../base/memo";
import { ANY_EXTENSION, folderOf, resolvePath } from "../document/layout/paths";
import type { Outline } from "../document/outline";
import { textOf, wholeText } from "../document/text/content";
import type { OutlinedFile } from "./document";

/** An import is `@` and a path, as a word of its own. Inline code comes first, since nothing in it is one. */
const CODE_OR_IMPORT = new RegExp(
  String.raw`\x60[^\x60\n]*\x60|(?<![^\s(*_])@((?:\\ |[^\s\x60@]){1,300}?\.${ANY_EXTENSION})(?![\w/-]|\.\w)`,
  "gi",
);

const importsIn = (text: string): string[] =>
  Array.from(text.matchAll(CODE_OR_IMPORT)).flatMap(([, path]) => path?.replaceAll("\\ ", " ") ?? []);

const writtenIn = memo((outline: Outline): string[] =>
  importsIn(wholeText(outline)).length === 0
    ? []
    : outline.passages.flatMap((passage) => (passage.isProse ? importsIn(textOf(outline, passage)) : [])),
);

/** The documents of its repo that a conventions file imports, as CLAUDE.md does with `@rules/logging.md`. */
export const importsOf = ({ path, outline }: OutlinedFile): string[] =>
  writtenIn(outline).flatMap((written) => resolvePath(folderOf(path), written) ?? []);
