import { init } from "../../install/init/init";
import { install } from "../../install/install";
import { uninstall } from "../../install/uninstall";
import type { Command } from "../../terminal/command";
import { brief } from "./brief-command";
import { check } from "./check-command";
import { doctor } from "./doctor-command";
import { draft } from "./draft-command";
import { exportCommand } from "./export-command";
import { instructions } from "./instructions-command";
import { lint } from "./lint-command";
import { serve } from "./serve-command";
import { TOOL_COMMANDS } from "./tool-commands";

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
