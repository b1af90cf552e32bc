import { head, oneLine } from "../../text/clipping";
import { readInline } from "./inline";

/** Enough of a passage or field to make a title or keywords from. */
const LABEL_CHARS = 1000;

/** Inline Markdown as a reader sees it, on one line. */
export const plainText = (markdown: string): string => oneLine(readInline(markdown).text);

/** The start of a text of any size, as plain text. */
export const plainLabel = (markdown: string): string => plainText(head(markdown, LABEL_CHARS));
