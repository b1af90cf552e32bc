/** The form of a block table. The kernels share this file, so it must stay valid AssemblyScript. */

export enum Column {
  Kind,
  Start,
  End,
  Detail,
  /** The index of the heading that the block stands under, or -1. */
  Above,
  Count,
}

export enum Kind {
  Heading,
  Paragraph,
  Item,
  TableHeader,
  Row,
  Code,
  Quote,
  Html,
}

/** What a line of HTML opens, where it is not the number of a closer. */
export enum Html {
  None = -2,
  UpToBlankLine = -1,
}

export const CODE_INDENT = 4;
export const DEEPEST_NESTING = 32;
