import { init } from "../../install/init/init";
import { install } from "../../install/install";
import { uninstall } from "../../install/uninstall";
import type { Command } from "../../terminal/command";
import { brief } from "./brief";
import { check } from "./check";
import { doctor } from "./doctor";
import { draft } from "./draft";
import { exportCommand } from "./export";
import { instructions } from "./instructions";
import { lint } from "./lint";
import { serve } from "./serve";
import { TOOL_COMMANDS } from "./tools";

export const COMMANDS: readonly Command[] = [
  ...TOOL_COMMANDS,
  check,
  exportCommand,
  init,
  install,
  uninstall,
  doctor,
  lint,
  brief,
  instructions,
  draft,
  serve,
];
