import { type Category, categoryOf } from "../decisions/catalog/document";
import type { Register } from "../decisions/links/register";
import type { Status } from "../decisions/status";
import type { Unit } from "../search/unit";
import { isSince, undatedWarning } from "./since";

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
    const date = decision?.date ?? document.date;
    if (decision && date === undefined) undated.add(decision);
    return isSince(date, since);
  };
  return { isWanted: (status ?? kind ?? since) ? isWanted : undefined, warnings: () => undatedWarning(undated.size) };
}
