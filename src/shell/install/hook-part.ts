import { HOOK_MATCHER, hookCommandOf, hookGroupOf, HOOKS_PATH, ourHooksIn } from "./clients/hook";
import { parseSettings, valueAt } from "./clients/settings-file";
import { isRefusal } from "./clients/text-file";
import { jsonEditor } from "./json-editor";
import { obstacleOn, type Part, UNEDITABLE } from "./part";

const add: Part["add"] = ({ text, value }, launch) => {
  const groups = valueAt(value, HOOKS_PATH);
  const obstacle = obstacleOn(value, HOOKS_PATH.slice(0, -1));
  if (obstacle) return obstacle;
  if (groups !== undefined && !Array.isArray(groups))
    return { refusal: `has something other than an array at "${HOOKS_PATH.join(".")}"` };
  const [ours] = ourHooksIn(value);
  if (!ours) return jsonEditor.set(text, [...HOOKS_PATH, groups?.length ?? 0], hookGroupOf(launch));
  const command = hookCommandOf(launch);
  return ours.command === command ? text : jsonEditor.set(text, [...ours.path, "command"], command);
};

/** One at a time, as each removal moves those after it. */
const remove: Part["remove"] = ({ text, value }) => {
  const [ours] = ourHooksIn(value);
  if (!ours) return text;
  const shorter = jsonEditor.remove(text, ours.ownPath);
  const parsed = parseSettings("", shorter);
  if (isRefusal(parsed) || shorter === text) return UNEDITABLE;
  return remove({ text: shorter, ...parsed });
};

export const hookPart = (file: string): Part => ({
  noun: "hook",
  file,
  isIn: (settings) => ourHooksIn(settings).length > 0,
  add,
  remove,
  ownValues: (settings) => ["command", HOOK_MATCHER, ...ourHooksIn(settings).map(({ command }) => command)],
});
