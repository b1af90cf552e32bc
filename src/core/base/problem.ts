export const ERROR_CODES = [
  "REPO_PATH_NOT_FOUND",
  "FEATURE_NOT_FOUND",
  "NO_NWAVE_STRUCTURE",
  "INVALID_CONCERN",
  "CONCERN_NOT_FOUND",
  "SOURCE_NOT_FOUND",
  "INVALID_ARGUMENT",
  "CONFIG_ERROR",
  "INTERNAL_ERROR",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** An expected failure. The message says what to do next. */
export interface Problem {
  readonly error: ErrorCode;
  readonly message: string;
  readonly [detail: string]: unknown;
}

export const isProblem = (value: object): value is Problem => "error" in value;

export const invalid = (argument: string, message: string): Problem => ({
  error: "INVALID_ARGUMENT",
  message,
  argument,
});

export const INTERNAL_ERROR: Problem = {
  error: "INTERNAL_ERROR",
  message: "lore-mcp hit a bug; the details are on its stderr. Try a different argument, and report it if it recurs.",
};
