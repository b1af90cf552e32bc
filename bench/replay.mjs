// Lives each repo's history again: every numbered ADR is checked as a plan against the ADRs before it. The labels are
// its authors' own, namely the earlier ADRs that it cites. docs/figures.md defines each figure.
// Usage: npm run bench:replay -- CORPUS [--flags]
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import glob from "fast-glob";
import { median, share } from "./judging.mjs";
import { configOf, startServer, temporaryFolder } from "./server.mjs";

const { positionals, values: flags } = parseArgs({ allowPositionals: true, options: { flags: { type: "boolean" } } });
const [corpus] = positionals;
if (!corpus) {
  console.error("Give a folder of repos, such as those of bench/corpus.tsv or bench/teams.tsv.");
  process.exit(2);
}

/** A smaller folder has no history to speak of, and among a handful of ADRs any answer is right. */
const [SMALLEST_FOLDER, FEWEST_EARLIER] = [12, 5];
const [LONGEST_PLAN, MAX_CHARS] = [12_000, 8000];

const ADR_FILE = /^(?:adr.?)?(?<number>\d{3,4})[_-].+\.md$/i;
const LINK_OR_ID = /\[[^\n\]]*\]\((?<target>[^\s)#]+\.md)[^\s)]*\)|\bADR[ -]?(?<id>\d{1,4})\b[\w.-]*/gi;
const TELLS_OF_A_CHANGE = /super[sc]ed|replac|revers|amend|deprecat/i;
/** What an author adds once the choice is made, and which would give the labels away. */
const HINDSIGHT = /\b(?:status|options|alternatives?|consequences|related|references|links|see also)\b/i;
const HINDSIGHT_FIELD = /^\W*(?:status|related|amends|supersede[ds])\b.*$/gim;

const numberOf = (file) => Number(ADR_FILE.exec(path.basename(file))?.groups.number);
const citedBy = (text) =>
  Array.from(text.matchAll(LINK_OR_ID), ({ groups }) => (groups.id ? Number(groups.id) : numberOf(groups.target)));

function draftOf(text) {
  const sections = text.replace(/^---\n.*?\n---\n/s, "").split(/^(?=#+ )/m);
  const headings = [];
  const kept = sections.filter((section) => {
    const [, marks = "", title = ""] = /^(#+) (.*)/.exec(section) ?? [];
    headings.length = marks.length;
    headings[marks.length] = title;
    return !headings.slice(2).some((each) => HINDSIGHT.test(each));
  });
  return kept.join("").replace(HINDSIGHT_FIELD, "").replace(LINK_OR_ID, "").slice(0, LONGEST_PLAN);
}

function histories() {
  const folders = new Map();
  for (const file of glob.sync("**/*.md", { cwd: corpus, absolute: true }).filter(numberOf).sort())
    folders.set(path.dirname(file), [...(folders.get(path.dirname(file)) ?? []), file]);
  return [...folders]
    .filter(
      ([folder, files]) => files.length >= SMALLEST_FOLDER && /adr|decision|architecture/i.test(path.basename(folder)),
    )
    .map(([, files]) => files.sort((a, b) => numberOf(a) - numberOf(b)));
}

function judge(file, text, earlier, { touches = [], points = [] }) {
  const places = [...touches, ...points.flatMap(({ evidence }) => evidence)];
  const shown = new Set(places.map(({ source_file }) => numberOf(source_file)));
  const replaced = text.split("\n").flatMap((line) => (TELLS_OF_A_CHANGE.test(line) ? citedBy(line) : []));
  const strays = points.filter(
    ({ verdict, evidence }) =>
      ["rejected_before", "superseded"].includes(verdict) &&
      !evidence.some((each) => replaced.includes(numberOf(each.source_file))),
  );
  for (const { text: point, evidence } of flags.flags ? strays : [])
    console.error(`${path.relative(corpus, file)}: ${point}\n  ${evidence[0].source_file}: ${evidence[0].name}`);
  const cited = [...new Set(citedBy(text))].filter((number) => number < numberOf(file) && earlier.has(number));
  const links = cited.map((number) => ({ isShown: shown.has(number), isReplaced: replaced.includes(number) }));
  return { links, shown: shown.size, isFlagged: strays.length > 0 };
}

const docs = path.join(temporaryFolder(), "docs");
const adrs = path.join(docs, "adr");
const server = await startServer(configOf([{ "repo-name": "replay", "doc-path": docs }]));
const plans = [];
for (const files of histories()) {
  fs.rmSync(adrs, { recursive: true, force: true });
  fs.mkdirSync(adrs, { recursive: true });
  const earlier = new Set();
  for (const file of files) {
    const text = fs.readFileSync(file, "utf8");
    if (earlier.size >= FEWEST_EARLIER) {
      const response = await server.call("resolve_concern", { plan: draftOf(text), max_chars: MAX_CHARS });
      plans.push(judge(file, text, earlier, JSON.parse(response)));
    }
    // A line that cites a later ADR was not there yet.
    const atTheTime = text.replace(/^.+$/gm, (line) =>
      citedBy(line).some((each) => each > numberOf(file)) ? "" : line,
    );
    fs.writeFileSync(path.join(adrs, path.basename(file)), atTheTime);
    earlier.add(numberOf(file));
  }
}
server.stop();

const links = plans.flatMap((plan) => plan.links);
const shownOf = (some) => share(some, ({ isShown }) => isShown);
console.log(
  JSON.stringify({
    plans: plans.length,
    links: links.length,
    cited_shown: shownOf(links),
    replaced_shown: shownOf(links.filter(({ isReplaced }) => isReplaced)),
    plans_flagged: share(plans, ({ isFlagged }) => isFlagged),
    records_shown: median(plans.map(({ shown }) => shown)),
  }),
);
