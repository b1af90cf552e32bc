import { isDeepStrictEqual } from "node:util";
import type { Launch } from "./clients/entry";
import { HOOK_MATCHER, hookFieldsOf, type HookForm, hookGroupOf, HOOKS_PATH, ourHooksIn } from "./clients/hook";
import { parseSettings, valueAt } from "./clients/settings-file";
import { isRefusal, type Refusal } from "./clients/text-file";
import { jsonEditor } from "./json-editor";
import { obstacleOn, type Parsed, type Part, UNEDITABLE } from "./part";

function add({ text, value }: Parsed, launch: Launch, form: HookForm): string | Refusal {
  const groups = valueAt(value, HOOKS_PATH);
  const obstacle = obstacleOn(value, HOOKS_PATH.slice(0, -1));
  if (obstacle) return obstacle;
  if (groups !== undefined && !Array.isArray(groups))
    return { refusal: `has something other than an array at "${HOOKS_PATH.join(".")}"` };
  const [ours] = ourHooksIn(value);
  if (!ours) return jsonEditor.set(text, [...HOOKS_PATH, groups?.length ?? 0], hookGroupOf(form, launch));
  return Object.entries(hookFieldsOf(form, launch)).reduce((soFar, [key, wanted]) => {
    const path = [...ours.path, key];
    if (isDeepStrictEqual(valueAt(value, path), wanted)) return soFar;
    return wanted === undefined ? jsonEditor.remove(soFar, path) : jsonEditor.set(soFar, path, wanted);
  }, text);
}

/** One at a time, as each removal moves those after it. */
const remove: Part["remove"] = ({ text, value }) => {
  const [ours] = ourHooksIn(value);
  if (!ours) return text;
  const shorter = jsonEditor.remove(text, ours.ownPath);
  const parsed = parseSettings("", shorter);
  if (isRefusal(parsed) || shorter === text) return UNEDITABLE;
  return remove({ text: shorter, ...parsed });
};

export const hookPart = (file: string, form: HookForm): Part => ({
  noun: "hook",
  file,
  isIn: (settings) => ourHooksIn(settings).length > 0,
  add: (settings, launch) => add(settings, launch, form),
  remove,
  ownValues: (settings) => [
    "command",
    HOOK_MATCHER,
    ...ourHooksIn(settings)
      .flatMap(({ path }) => ["command", "args", "commandWindows"].flatMap((key) => valueAt(settings, [...path, key])))
      .filter((value) => typeof value === "string"),
  ],
});
