import picomatch from "picomatch/posix";
import { memo } from "../../base/memo";
import type { Layout } from "./placement";
import { LAYOUTS, STORES, TOP_PROSE } from "./table";

/** Which paths an entry covers, in a form that lets a walk leave every other folder unopened. */

const BELOW = Symbol("any folders");

/** One name of a path: that very name, any that matches, or any number of folders. */
type Step = string | RegExp | typeof BELOW;

/** The ways that are still open from some folder. */
export type Reach = readonly (readonly Step[])[];

/** Folders that hold tools' files or other people's code. Only a step that asks for one leads into it. */
export const isForeignFolder = (name: string): boolean => name.startsWith(".") || name === "node_modules";

/** Never read, even when a link, a marker file or an `include` leads there. */
export const isPrivatePath = (path: string): boolean => /(?:^|\/)(?:\.git|\.lumem\/local)(?:\/|$)/i.test(path);

const namesOf = (path: string): string[] => path.split("/").filter((name) => name !== "" && name !== ".");

const patternSteps = (written: string): Step[] =>
  written.split("/").map((step) => (step === "**" ? BELOW : new RegExp(`^(?:${step})$`, "i")));

function globStep(step: string): Step {
  if (step === "**") return BELOW;
  return picomatch.scan(step, { nonegate: true }).isGlob
    ? new RegExp(`(?!node_modules$)${picomatch.makeRe(step, { nonegate: true }).source}`)
    : step.replace(/\\(.)/g, "$1");
}

/** A glob that names a folder covers all in it. One that ends in a wildcard means only what that matches. */
function globSteps(glob: string): Step[] {
  const steps = namesOf(glob).map(globStep);
  const last = steps.at(-1);
  return last === BELOW || (last instanceof RegExp && /\.[^/]*$/.test(glob)) ? steps : [...steps, BELOW];
}

/** A glob for that very path. */
export const globFor = (path: string): string => path.replace(/[\\*?[\]{}()!]/g, "\\$&");

const ALWAYS = LAYOUTS.flatMap(({ always = [] }) => always.map(patternSteps));
export const TOP: Reach = LAYOUTS.flatMap(({ top = [] }) => top.map(patternSteps));

const HIDDEN = /^\./;

/** Every folder of a repo, and in a hidden one the usual places. Only a survey goes so far. */
export const EVERYWHERE: Reach = [
  [BELOW],
  ...TOP.flatMap((steps): Step[][] => [
    [BELOW, ...steps],
    [BELOW, HIDDEN, ...steps],
  ]),
];

const PROSE: Reach = TOP_PROSE.map(patternSteps);

export const declaredConventionsOf = memo(({ conventions = [] }: Layout): Reach => conventions.map(globSteps));

const namedBy = memo((layout: Layout): Reach => [
  ...(layout.include ?? []).map(globSteps),
  ...declaredConventionsOf(layout),
]);

/** Where any document is read, whatever its layout, besides the docs folder. */
export const includedBy = memo((layout: Layout): Reach => [...namedBy(layout), ...(layout.coversTop ? PROSE : [])]);

/** The folders that the entry's globs name outright. */
export const namedFolders = memo((layout: Layout): string[] =>
  namedBy(layout).map((steps) =>
    steps
      .slice(
        0,
        steps.findIndex((step) => typeof step !== "string"),
      )
      .join("/"),
  ),
);

export const reachOf = memo((layout: Layout): Reach => {
  const { format, docsFolder, declaredFolders, coversTop } = layout;
  if (format) return (STORES[format].always ?? []).map(patternSteps);
  // An ADR folder declared as "." means the root's own files, not the whole repo.
  const declared = declaredFolders.map(({ path }): Step[] => (path ? [...namesOf(path), BELOW] : [/\.\w+$/]));
  return [[...namesOf(docsFolder), BELOW], ...declared, ...ALWAYS, ...(coversTop ? TOP : []), ...includedBy(layout)];
});

function stepsAfter(steps: readonly Step[], name: string): Reach {
  const [step] = steps;
  if (step === BELOW) return [...(isForeignFolder(name) ? [] : [steps]), ...stepsAfter(steps.slice(1), name)];
  return (step instanceof RegExp ? step.test(name) : step === name) ? [steps.slice(1)] : [];
}

const isAllBelow = (steps: readonly Step[]): boolean => steps.length === 1 && steps[0] === BELOW;

/** What is open past a name. */
export function past(reach: Reach, name: string): Reach {
  // The usual case, in a docs folder.
  if (reach.length === 1 && reach.every(isAllBelow)) return isForeignFolder(name) ? [] : reach;
  const open = reach.flatMap((steps) => stepsAfter(steps, name));
  if (!reach.some(([step]) => step === BELOW)) return open;
  // Two `**` in one glob reach the same point by ever more ways.
  return open.filter((steps, at) => !open.slice(0, at).some((other) => isSame(steps, other)));
}

const isSame = (a: readonly Step[], b: readonly Step[]): boolean =>
  a.length === b.length && a.every((step, at) => step === b[at]);

/** Whether the file that was just passed is covered. */
export const hasArrived = (reach: Reach): boolean => reach.some((steps) => steps.length === 0 || isAllBelow(steps));

/** Whether the folder that was just passed has to be opened. */
export const leadsOn = (reach: Reach): boolean => reach.some((steps) => steps.length > 0);

export const hasNoEnd = (reach: Reach): boolean => reach.some((steps) => steps.includes(BELOW));

/** The only names that can matter in a folder, when they are known. That spares listing a folder of source files. */
export function namesSought(reach: Reach): string[] | undefined {
  if (reach.some(([step]) => step !== undefined && typeof step !== "string")) return undefined;
  return [...new Set(reach.map(([step]) => step).filter((step) => typeof step === "string"))];
}

export const covers = (reach: Reach, path: string): boolean => hasArrived(namesOf(path).reduce(past, reach));
