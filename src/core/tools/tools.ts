import { listConcerns } from "./list-concerns";
import { listFeatures } from "./list-features";
import { queryContext } from "./query-context";
import { resolveConcern } from "./resolve-concern";
import type { Tool } from "./tool";

/** In the order of use. There are exactly four: a new ability is an argument, a field, a resource or a command. */
export const TOOLS: readonly Tool[] = [listConcerns, resolveConcern, listFeatures, queryContext];
