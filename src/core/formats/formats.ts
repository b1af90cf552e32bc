import type { Format } from "./format";
import { MARKDOWN } from "./markdown/markdown";

const FORMATS: readonly Format[] = [MARKDOWN];

export const formatOf = (path: string): Format => FORMATS.find(({ extension }) => extension.test(path)) ?? MARKDOWN;
