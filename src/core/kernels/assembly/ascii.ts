export const NUL = 0x00;
export const TAB = 0x09;
export const NEWLINE = 0x0a;
export const RETURN = 0x0d;
export const SPACE = 0x20;
export const DOUBLE_QUOTE = 0x22;
export const HASH = 0x23;
export const QUOTE = 0x27;
export const OPENING_PARENTHESIS = 0x28;
export const CLOSING_PARENTHESIS = 0x29;
export const STAR = 0x2a;
export const PLUS = 0x2b;
export const DASH = 0x2d;
export const DOT = 0x2e;
export const ZERO = 0x30;
export const ONE = 0x31;
export const NINE = 0x39;
export const COLON = 0x3a;
export const LESS_THAN = 0x3c;
export const EQUALS = 0x3d;
export const GREATER_THAN = 0x3e;
export const CAPITAL_A = 0x41;
export const CAPITAL_Z = 0x5a;
export const BACKSLASH = 0x5c;
export const UNDERSCORE = 0x5f;
export const BACKTICK = 0x60;
export const SMALL_A = 0x61;
export const SMALL_Z = 0x7a;
export const PIPE = 0x7c;
export const TILDE = 0x7e;
export const FIRST_NON_ASCII = 0x80;

/** Set in every small letter and digit, and in no capital. */
export const LOWER_CASE_BIT = 0x20;

export function isSpace(byte: i32): bool {
  return byte === SPACE || byte === TAB;
}

export function isDigit(byte: i32): bool {
  return byte >= ZERO && byte <= NINE;
}

export function isCapital(byte: i32): bool {
  return byte >= CAPITAL_A && byte <= CAPITAL_Z;
}
