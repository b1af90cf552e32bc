import { anyOf, pattern } from "../../base/pattern";

/** How the lines of reStructuredText begin, once their indent is off. */

export const BULLET = /^(?:[-*+•‣]|(?:\d{1,9}|[a-z#])[.)]|\((?:\d{1,9}|[a-z#])\))(?:[ \t]+|$)/;
export const FIELD = /^:([^:`\s][^:`]{0,80}):(?:[ \t]+|$)/;
/** A directive, target, footnote or comment. */
export const EXPLICIT = /^(?:\.\.|__)(?:\s|$)/;
export const DIRECTIVE = /^\.\.[ \t]+([\w:.-]{1,60}?) ?::(?:[ \t]+|$)/;
export const FOOTNOTE = /^\.\.[ \t]+(?=\[[^\]\s]{1,60}\]\s)/;

/** The directives whose body is prose. */
export const ADMONITION = pattern`^${anyOf`admonition, attention, caution, danger, deprecated, epigraph, error, highlights,
  hint, important, note, pull-quote, rubric, seealso, sidebar, tip, todo, topic, versionadded, versionchanged, warning`}$`;

export const directiveOf = (text: string): string => DIRECTIVE.exec(text)?.[1] ?? "";

/** One punctuation mark, repeated: an underline, an overline or a transition. */
export const isAdornment = (line: string): boolean =>
  /^[!-/:-@[-`{-~]{2}/.test(line) && line === line.charAt(0).repeat(line.length);
