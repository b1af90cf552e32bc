import { memo } from "../../base/memo";
import { type Content, textOf } from "../../text/content";
import { targetKey } from "../inline-builder";

const OPENING_BRACKET = 91;
const LONGEST_DEFINITION = 1000;
/** `[name]: target "title"`. A footnote's name begins with `^`. */
const DEFINITION = /^\[([^[\]^]+)\]: *<?([^\s<>]+)>?(?: +["'(].*)? *$/;

/** Decodes only the lines that begin with a bracket, since any `[x]` in a passage asks for this. */
const definitionsIn = memo((content: Content) => {
  const { bytes, lineStarts } = content;
  const targets = new Map<string, string>();
  // From the end, so that the first definition of a name wins.
  for (let line = lineStarts.length - 1; line >= 1; line--) {
    if (bytes[lineStarts[line - 1] as number] !== OPENING_BRACKET) continue;
    const [, name, target] = DEFINITION.exec(textOf(content, { start: line, end: line }, LONGEST_DEFINITION)) ?? [];
    if (name && target) targets.set(targetKey(name), target);
  }
  return targets;
});

export const linkDefinedAs = (name: string, content: Content): string | undefined =>
  definitionsIn(content).get(targetKey(name));
