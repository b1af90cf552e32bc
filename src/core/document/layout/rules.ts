import { anyOf, pattern } from "../../base/pattern";
import { DATA_EXTENSION, DOCUMENT_EXTENSION, fileNameOf, folderOf, isInside, joinPath, relativePath } from "./paths";
import { type DeclaredFolder, type Layout, type Placement, waveNamed } from "./placement";
import { covers, declaredConventionsOf, globFor, includedBy, namedFolders } from "./reach";
import { dateInName, isTemplate, placeAmongRecords } from "./record-paths";
import { type FileRule, LAYOUTS, type Row, STORES } from "./table";

/** Reads the table of layouts: what a file is, from its path alone. */

// Folders whose files look like decisions and are none of this team's.
const FIXTURES = anyOf`_*(?:fixtures?|templates?)_*, test[-_]?data, partials`;
const TESTS = anyOf`_*tests?_*, (?:integration|e2e)-tests?`;
const OTHERS = anyOf`_*(?:mocks|snapshots)_*, examples?, samples?, skills, vendor, third[-_]?party, site-packages`;

const IN_FIXTURES = pattern`(?:^|/)(?:${FIXTURES}|${TESTS})/`;
const UP_TO_SAMPLES = pattern`^(?:.*?/)??(?:${FIXTURES}|${TESTS}|${OTHERS})(?=/)`;
const OWN_TESTS = pattern`(?:^|/)${TESTS}/$`;
const PROMPTS = /(?:^|\/)(?:commands?|prompts?)\/$/i;

const isAmongFixtures = (path: string): boolean => IN_FIXTURES.test(path);

export const sampleFolderOf = (path: string): string | undefined => UP_TO_SAMPLES.exec(path)?.[0];

/** `folders` lead to a layout, and end with a slash. */
function holdsSamples(folders: string, kind: Placement["kind"]): boolean {
  // A team's rules for its tests, or for its commands, lie in that very folder.
  if (kind === "conventions") return UP_TO_SAMPLES.test(folders.replace(OWN_TESTS, "/"));
  return UP_TO_SAMPLES.test(folders) || PROMPTS.test(folders);
}

interface CompiledRule {
  readonly name: RegExp;
  readonly kind: FileRule[1];
  readonly wave: FileRule[2];
}

interface CompiledRow {
  readonly row: Row;
  /** Matches the folders up to where the rules start. */
  readonly start: RegExp;
  readonly files: readonly CompiledRule[];
  readonly data: readonly CompiledRule[];
}

const compileRules = (rules: readonly FileRule[] = []): CompiledRule[] =>
  rules.map(([name, kind, wave]) => ({ name: pattern`^(?:${name})\.\w+$`, kind, wave }));

function compile(row: Row): CompiledRow {
  const holder = row.under ? "" : row.home ? "(?:.*?/)??" : "(?:.*/)?";
  const [home, feature] = [row.home, row.feature].map((part) => (part ? `(?:${part})/` : ""));
  const start = pattern`^(?<holder>${holder})(?<home>${home ?? ""})${feature ?? ""}`;
  return { row, start, files: compileRules(row.files), data: compileRules(row.data) };
}

const ROWS = LAYOUTS.map(compile);
const STORE_ROWS = new Map(Object.entries(STORES).map(([format, row]) => [format, [compile(row)]]));

const NUMBERED = /(?:^|\/)(?:[a-z]{1,8}[-_]?)?\d{3}[^/]*(?:\/(?:readme|index))?\.\w+$/i;
const NESTED_DOCS = /^(?:.*?\/)??docs?\//i;
const HINTED_FOLDER = /^(?:architecture|evolution)\/([^/]+)\//i;

export const declaredFolderOf = (layout: Layout, path: string): DeclaredFolder | undefined =>
  layout.declaredFolders.find((folder) => (folder.path === "" ? folderOf(path) === "" : isInside(folder.path, path)));

/** The docs folder that holds a path, with its slash: the repo's own, or a package's. */
const docsHolding = ({ docsFolder }: Layout, path: string): string | undefined =>
  isInside(docsFolder, path) ? docsFolder && `${docsFolder}/` : NESTED_DOCS.exec(path)?.[0];

/** The innermost folder above a path that the config or a marker names. Whatever it is called, it is meant. */
function vouchedFolder(layout: Layout, path: string): string {
  const named = [layout.docsFolder, ...layout.declaredFolders.map((each) => each.path), ...namedFolders(layout)];
  return named.reduce((best, each) => (each.length > best.length && isInside(each, path) ? each : best), "");
}

/** Features of the same name in two packages stay apart. */
function featureId(name: string, holder: string): string {
  return joinPath(fileNameOf(holder.replace(/(?:(?:^|\/)(?:docs?|\.[^/]+))?\/$/i, "")), name);
}

/** The narrowest glob that also covers the next file of its sort. `home` is empty for a file known by its name. */
function placeOf(kind: Placement["kind"], path: string, home: string): string {
  const folder = globFor(folderOf(path));
  // A tool's folder holds its prompts too.
  if (kind === "conventions")
    return home && relativePath(home.slice(0, -1), path).includes("/") ? `${folder}/**` : globFor(path);
  if (home) return `${globFor(home)}**`;
  // A lone record may lie among source files, which must not be walked.
  return kind === "adr" ? joinPath(folder, `*${path.slice(path.lastIndexOf("."))}`) : globFor(path);
}

/** With what every row asks of it. */
interface Path {
  readonly path: string;
  readonly isData: boolean;
  readonly docsFolder: string | undefined;
}

function placeBy(
  { row, start, files, data }: CompiledRow,
  layout: Layout,
  { path, isData, docsFolder }: Path,
): Placement | "unread" | undefined {
  const rules = isData ? data : files;
  if (rules.length === 0) return undefined;
  const docs = row.under === "docs" ? docsFolder : "";
  const match = docs === undefined ? null : start.exec(path.slice(docs.length));
  if (!match) return undefined;
  const rest = match.input.slice(match[0].length);
  const rule = rules.find(({ name }) => name.test(rest));
  if (!rule) return undefined;
  const { kind } = rule;
  if (kind === "unread") return kind;

  const { home = "", feature, date, archived } = match.groups ?? {};
  if (row.isSpec && feature && isTemplate(feature)) return "unread";
  const holder = `${docs}${match.groups?.["holder"]}`;
  const unvouched = holder.slice(vouchedFolder(layout, path).length);
  if (kind === "adr" && isAmongFixtures(unvouched + rest)) return "unread";
  if (holdsSamples(unvouched, kind)) return undefined;
  const record =
    kind === "adr" ? placeAmongRecords(home ? home + rest : joinPath(fileNameOf(folderOf(path)), rest)) : {};
  if (!record) return "unread";
  return {
    kind,
    layoutName: row.name,
    place: placeOf(kind, path, home && holder + home),
    feature: feature && featureId(feature, holder === `${layout.docsFolder}/` ? "" : holder),
    featureHint: row.under === "docs" ? HINTED_FOLDER.exec(match.input)?.[1] : undefined,
    wave: rule.wave ?? (feature ? waveNamed(rest.split("/")[0]) : undefined),
    isSpec: row.isSpec,
    isArchived: archived === undefined ? undefined : true,
    date: date ?? (feature && dateInName(feature)),
    governs: kind === "conventions" && holder !== "" ? holder.slice(0, -1) : undefined,
    ...record,
  };
}

/** A folder that a marker names may hold other pages too, so there the name decides. */
function placeAsDeclared(layout: Layout, path: string): Placement | undefined {
  const folder = declaredFolderOf(layout, path)?.path;
  if (folder === undefined || !/^(?:\d|adr)/i.test(fileNameOf(path))) return undefined;
  return placeAmongRecords(relativePath(folderOf(folder), path));
}

/** What a numbered page would be, should its folder turn out to hold records. */
function placeAsNumbered(layout: Layout, path: string): Placement | undefined {
  const folder = path.slice(0, NUMBERED.exec(path)?.index ?? 0);
  if (folder === "" || holdsSamples(`${folder}/`.slice(vouchedFolder(layout, path).length), "adr")) return undefined;
  const record = placeAmongRecords(relativePath(folderOf(folder), path));
  return record?.kind === "adr" ? { ...record, place: `${globFor(folder)}/**` } : undefined;
}

const isPlain = ({ kind, feature }: Placement): boolean =>
  feature === undefined && kind !== "adr" && kind !== "conventions" && kind !== "memory";

/** Undefined for a file that we do not read. Whether an entry covers the path is for `reachOf` to say. */
export function classify(layout: Layout, path: string): Placement | undefined {
  const isDocument = DOCUMENT_EXTENSION.test(path);
  if (!isDocument && !DATA_EXTENSION.test(path)) return undefined;
  const file = { path, isData: !isDocument, docsFolder: docsHolding(layout, path) };
  let placed: Placement | undefined;
  for (const row of STORE_ROWS.get(layout.format ?? "") ?? ROWS) {
    const found = placeBy(row, layout, file);
    if (found === "unread") return undefined;
    if ((placed = found)) break;
  }
  if (!isDocument || layout.format || (placed && !isPlain(placed))) return placed;
  if (covers(declaredConventionsOf(layout), path)) return { kind: "conventions" };
  const isWanted = placed !== undefined || isInside(layout.docsFolder, path) || covers(includedBy(layout), path);
  const page = isWanted ? { kind: "docs" as const, ...placed, asRecord: placeAsNumbered(layout, path) } : undefined;
  return placeAsDeclared(layout, path) ?? page;
}

/** Whether leaving it unread could make a decision seem not to exist. */
export const isDecisionLike = ({ kind }: Placement): boolean =>
  kind === "adr" || kind === "decision-log" || kind === "delta" || kind === "evolution" || kind === "conventions";
