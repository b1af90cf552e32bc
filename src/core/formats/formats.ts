import { ASCIIDOC } from "./asciidoc/asciidoc";
import type { Format } from "./format";
import { MARKDOWN } from "./markdown/markdown";
import { RST } from "./rst/rst";

const FORMATS: readonly Format[] = [MARKDOWN, RST, ASCIIDOC];

export const formatOf = (path: string): Format => FORMATS.find(({ extension }) => extension.test(path)) ?? MARKDOWN;
