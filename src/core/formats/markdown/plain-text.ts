import { oneLine } from "../../text/clipping";
import { readInline } from "./inline";

/** Inline Markdown as a reader sees it, on one line. */
export const plainText = (markdown: string): string => oneLine(readInline(markdown).text);
