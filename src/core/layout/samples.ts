import { anyOf, pattern } from "../base/pattern";
import type { Placement } from "./placement";

/** Folders whose files look like decisions and are none of this team's. */

const FIXTURES = anyOf`_*(?:fixtures?|templates?)_*, test[-_]?data, partials`;
const TESTS = anyOf`_*tests?_*, (?:integration|e2e)-tests?`;
const OTHERS = anyOf`_*(?:mocks|snapshots)_*, examples?, samples?, skills, vendor, third[-_]?party, site-packages`;

const IN_FIXTURES = pattern`(?:^|/)(?:${FIXTURES}|${TESTS})/`;
const UP_TO_SAMPLES = pattern`^(?:.*?/)??(?:${FIXTURES}|${TESTS}|${OTHERS})(?=/)`;
const OWN_TESTS = pattern`(?:^|/)${TESTS}/$`;
const PROMPTS = /(?:^|\/)(?:commands?|prompts?)\/$/i;

export const isAmongFixtures = (path: string): boolean => IN_FIXTURES.test(path);

export const sampleFolderOf = (path: string): string | undefined => UP_TO_SAMPLES.exec(path)?.[0];

/** `folders` lead to a layout, and end with a slash. */
export function holdsSamples(folders: string, kind: Placement["kind"]): boolean {
  // A team's rules for its tests, or for its commands, lie in that very folder.
  if (kind === "conventions") return UP_TO_SAMPLES.test(folders.replace(OWN_TESTS, "/"));
  return UP_TO_SAMPLES.test(folders) || PROMPTS.test(folders);
}
