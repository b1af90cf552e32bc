import os from "node:os";
import path from "node:path";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { isProblem } from "../../../core/base/problem";
import { counted } from "../../../core/base/strings";
import { findByName } from "../../../core/tools/repos";
import { readConfig } from "../../config/parse";
import { absolutePathOf, pathKeyOf, realDocsPathOf, type Repo, repoAt } from "../../config/repos";
import type { Entry } from "../../config/schema";
import { servedRepos } from "../../config/served-repos";
import { userConfigPath } from "../../config/settings";
import {
  ancestorsOf,
  realOrGiven,
  realPathOf,
  relativeInside,
  relativeWithSlashes,
  statOf,
  withSlashes,
} from "../../disk/path-probes";
import { jsonEditor } from "../files/json-editor";
import { isRefusal, readTextFile, type TextFile } from "../files/text-file";

function fromHome(folder: string): string {
  const inside = relativeInside(realOrGiven(os.homedir()), folder);
  return inside === undefined ? withSlashes(folder) : `~/${inside}`;
}

/** Through a link, `..` leads to one place or another depending on the name by which the config was found. */
function isBehindLink(folder: string): boolean {
  const existing = ancestorsOf(folder).find(statOf) ?? folder;
  return realPathOf(existing) !== existing && process.platform !== "win32";
}

/** A config, and the entries that `init` means to add to it. */
export class ConfigDraft {
  text: string;
  private added = 0;
  private widened = 0;

  private constructor(
    readonly file: TextFile,
    private readonly repos: Repo[],
  ) {
    this.text = file.text;
  }

  /** A string says why the file cannot be added to. */
  static open(configPath: string): ConfigDraft | string {
    const file = readTextFile(configPath);
    if (isRefusal(file)) return `The config ${configPath} ${file.refusal}.`;
    if (file.text.trim() === "") return new ConfigDraft(file, []);
    const config = readConfig(configPath);
    if (isProblem(config)) return config.message;
    // A second entry for the folder of a skipped one would not be served either.
    if (config.skipped.length > 0) return `Mend the config ${configPath} first. ${config.warnings.join(" ")}`;
    return new ConfigDraft(file, servedRepos(config, path.dirname(configPath)).repos);
  }

  /** The repo that already serves this one, be it through a glob, a link or another of its folders. */
  covering(repo: Repo): Repo | undefined {
    const root = realPathOf(repo.root);
    const isSame = (other: Repo): boolean =>
      realDocsPathOf(other) === realDocsPathOf(repo) ||
      (other.format === repo.format && realPathOf(other.root) === root && statOf(other.docPath) !== undefined);
    return this.repos.find(isSame);
  }

  /** The repos' folders, less those of memory stores. */
  get roots(): string[] {
    return this.repos.filter(({ format }) => !format).map(({ root }) => root);
  }

  /** What was done, to be followed by the file's name. */
  get summary(): string {
    const added = `Added ${this.added} ${this.added === 1 ? "entry" : "entries"}`;
    return this.widened > 0 ? `${added} and ${counted(this.widened, "place")} to` : `${added} to`;
  }

  /** How an entry with an absolute path would be written. */
  written(entry: Entry): Entry {
    const key = pathKeyOf(entry);
    const folder = entry[key] ?? "";
    const repo = repoAt(folder, entry);
    const name = this.freeName(repo);
    const { "repo-name": given, ...rest } = entry;
    const needsName = given !== undefined || name !== repo.name;
    return {
      ...(needsName && { "repo-name": name }),
      ...rest,
      [key]: entry.format ? fromHome(folder) : this.portable(folder),
    };
  }

  /** Returns the name that it will be served under. */
  add(entry: Entry): string {
    const written = this.written(entry);
    const repo = repoAt(entry[pathKeyOf(entry)] ?? "", written);
    this.text = jsonEditor.set(this.text, [...this.list, Infinity], written);
    this.added++;
    this.repos.push(repo);
    return repo.name;
  }

  /** Adds to the `include` of the `repo-path` entry that names a repo outright. False when there is none. */
  widen({ root, coversTop }: Repo, places: readonly string[]): boolean {
    const tree = parseTree(this.text);
    const entries = (tree && findNodeAtLocation(tree, this.list)?.children) ?? [];
    const index = entries.findIndex((entry) => {
      const written: unknown = findNodeAtLocation(entry, ["repo-path"])?.value;
      return typeof written === "string" && absolutePathOf(written, path.dirname(this.file.path)) === root;
    });
    const entry = entries[index];
    if (!entry || !coversTop) return false;
    const include = [...this.list, index, "include"];
    this.text = findNodeAtLocation(entry, ["include"])
      ? places.reduce((text, place) => jsonEditor.set(text, [...include, Infinity], place), this.text)
      : jsonEditor.set(this.text, include, places);
    this.widened += places.length;
    return true;
  }

  private get list(): string[] {
    return parseTree(this.file.text)?.type === "object" ? ["repos"] : [];
  }

  private portable(target: string): string {
    const folder = path.dirname(this.file.path);
    const relative = relativeWithSlashes(folder, target);
    if (this.file.path === userConfigPath() || path.isAbsolute(relative) || isBehindLink(folder))
      return fromHome(target);
    if (relative === "") return ".";
    // Without "./", a repo named "~" or "HOME" would be taken for the home folder.
    return /^\.\.(?:\/|$)/.test(relative) ? relative : `./${relative}`;
  }

  /** Names are also matched ignoring case, so they must differ by more. */
  private freeName({ name, root }: Repo): string {
    const isTaken = (each: string): boolean => findByName(this.repos, (repo) => repo.name, each) !== undefined;
    if (!isTaken(name)) return name;
    const longer = `${path.basename(path.dirname(root))}-${name}`;
    let free = longer;
    for (let count = 2; isTaken(free); count++) free = `${longer}-${count}`;
    return free;
  }
}
