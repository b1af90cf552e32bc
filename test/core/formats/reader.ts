import { outline } from "../helpers";

/** Short forms of an outline, for a file of one format. */
export function readerOf(path: string) {
  const span = ({ start, end }) => (start === end ? `${start}` : `${start}-${end}`);
  const tree = ({ children, ...statement }) => [span(statement), statement.text, ...children.map(tree)];
  const prose = (text: string) => outline(text, path).passages.filter(({ isProse }) => isProse);
  return {
    /** "h2:1 item:3-4": each passage's kind, or a heading's level, and its lines. */
    passagesIn: (text: string) =>
      outline(text, path)
        .passages.map(
          (passage) => `${passage.kind === "heading" ? `h${passage.detail}` : passage.kind}:${span(passage)}`,
        )
        .join(" "),
    firstProse: (text: string) => prose(text)[0],
    /** Those of the first passage of prose, as "kind words target". */
    marksIn(text: string) {
      const [passage] = prose(text);
      return passage.marks.map(({ kind, at, end, target }) =>
        [kind, passage.text.slice(at, end), target].join(" ").trim(),
      );
    },
    statementsIn: (text: string) => prose(text).flatMap(({ prose }) => prose.map(tree)),
    rowsIn: (text: string) => prose(text).map(({ cells }) => cells.map((cell) => cell.text)),
    fieldsIn: (text: string) => Object.fromEntries(outline(text, path).fields),
  };
}
