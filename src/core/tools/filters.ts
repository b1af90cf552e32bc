import type * as z from "zod";
import { invalid, type Problem } from "../base/problem";
import { counted } from "../base/strings";
import type { Decision } from "../extract/decisions/decisions";
import { type Category, categoryOf } from "../extract/document";
import type { Status } from "../language/statuses";
import type { Register } from "../register/register";
import type { Unit } from "../register/unit";
import { text } from "./tool";

/** Narrowing by `status`, `kind` and `since`. */

const YEAR_MONTH_OR_DAY = /^\d{4}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?$/;

export const sinceArgument: z.ZodOptional<z.ZodString> = text(
  "Only decisions dated then or later: 2026, 2026-03 or 2026-03-15",
)
  .trim()
  .optional();

export const checkSince = ({ since }: { readonly since?: string | undefined }): Problem | undefined =>
  since === undefined || YEAR_MONTH_OR_DAY.test(since)
    ? undefined
    : invalid("since", "since must be a year, month or day in ISO form, such as 2026, 2026-03 or 2026-03-15.");

/** A date passes if any day that it may mean does. */
export function isSince(date: string | undefined, decision: Decision | undefined, since: string): boolean {
  const latest = (decision?.written.date ? decision : decision?.parent)?.written.latest ?? date;
  return latest !== undefined && latest >= since.slice(0, latest.length);
}

export const undatedWarning = (count: number): string[] =>
  count > 0 ? [`since left out ${counted(count, "decision")} with no date.`] : [];

interface Filters {
  readonly status: Status | undefined;
  readonly kind: Category | undefined;
  readonly since: string | undefined;
}

export interface Narrowing {
  /** Undefined when everything is. */
  readonly isWanted: ((unit: Unit) => boolean) | undefined;
  /** About what `isWanted` has turned away so far. */
  readonly warnings: () => string[];
}

export function narrowingBy({ status, kind, since }: Filters, register: Register): Narrowing {
  const undated = new Set<unknown>();
  const isWanted = ({ document, decision }: Unit): boolean => {
    if (kind && categoryOf(document) !== kind) return false;
    if (status && ((decision && register.standingOf(decision).status) ?? "unknown") !== status) return false;
    if (since === undefined) return true;
    const { date } = register.datingOf({ document, decision });
    if (decision && date === undefined) undated.add(decision);
    return isSince(date, decision, since);
  };
  return { isWanted: (status ?? kind ?? since) ? isWanted : undefined, warnings: () => undatedWarning(undated.size) };
}
