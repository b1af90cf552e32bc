import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, launchChromium, NO_CHROMIUM } from "../../scripts/chromium.mjs";
import { git } from "./clones";
import { adr, CONFIG } from "./fixtures";
import { cli, scratch, write } from "./helpers";

const MARKUP = "</script><!-- <img src=x onerror=\"document.title='run'\"> &amp; $& \\u003c";
const losing = (name, reason) => `\n## Alternatives\n\n- **${name}**: ${reason}\n`;
const on = (date) => `**Date**: ${date}\n`;
const REPOS = {
  [CONFIG]: [{ "doc-path": "*/docs" }],
  "shop/docs/adr/1-a.md": adr("Cache in files", "Each server keeps its own copy on disk.", {
    status: "Superseded by ADR-2",
    header: on("2026-01-05"),
    rest: losing("Redis", "one more service."),
  }),
  "shop/docs/adr/2-b.md": adr("Cache in Redis", "All of our servers share one copy of it.", {
    header: on("2026-03-05"),
  }),
  "bank/docs/adr/1-a.md": adr(
    "Keys in Postgres",
    `Rows. Each has a quokka.\n\n| Key | Kept |\n|---|---|\n| ~~Old~~ | \`no\` |\n\n![x](https://example.invalid/x.png) <script>1</script>\n\n${"Words go on.\n\n".repeat(40)}`,
    { rest: losing("Redis", "it can lose a key.") },
  ),
  "bank/docs/adr/2-b.md": adr(`Quote \`${MARKUP}\``, `Write \`${MARKUP}\`, and \`${"long".repeat(40)}\`.`),
  ...Object.fromEntries(
    Array.from({ length: 8 }, (_, n) => [
      `till/docs/adr/${n + 1}-a.md`,
      adr(`Step ${n + 1}`, "Yes.", { status: n < 7 ? `Superseded by ADR-${n + 2}` : "Superseded" }),
    ]),
  ),
  "yard/docs/adr/0055-a.md": adr("Hosting on Heroku", "Our hosting is on Heroku, in its European region."),
  "yard/docs/adr/0056-b.md": adr("Move from Heroku to AWS", "It costs less than ADR-0055 did."),
  "bank/docs/feature/fees/wave-decisions.md": Array.from(
    { length: 90 },
    (_, n) => `- [D${n + 1}] Charge fee ${n + 1}`,
  ).join("\n"),
};

const isSkipped = !CHROMIUM && !process.env.CI;
// Vitest's default report gives no reason for a skip.
if (isSkipped) process.stderr.write(`The tests of the page are skipped. ${NO_CHROMIUM}\n`);

let browser;
let html;
afterAll(() => browser?.close());

function exportedFrom(folder) {
  const steps = [
    "init -b main",
    "add .",
    "commit -m All",
    "remote add origin https://github.com/acme/bank",
    "update-ref refs/remotes/origin/main HEAD",
  ];
  for (const step of steps) git(path.join(folder, "bank"), step, { day: "2025-12-01" });
  return cli(["export", "--html"], folder).stdout;
}

/** The page, opened from disk. Any error, breach of its policy or request fails the test. */
async function opened({ skip }, hash = "", width = 1200) {
  skip(isSkipped, NO_CHROMIUM);
  browser ??= await launchChromium();
  const folder = scratch(REPOS);
  html ??= exportedFrom(folder);
  write(folder, { "page.html": html });
  const address = pathToFileURL(path.join(folder, "page.html")).href;
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(address + hash);
  return page;
}

const textsOf = (page, selector) => page.locator(selector).allTextContents();

test("a search lists the options that lost under that name, each with its own line, and puts no repo on a side", async (context) => {
  const page = await opened(context, "#q=redis");
  expect(await textsOf(page, ".losers li")).toEqual([
    expect.stringMatching(/^bank.*Redis.*lose a key.*docs\/adr\/1-a\.md:\d\d+$/),
    expect.stringMatching(/^shopSuperseded.*one more service.*1-a\.md:\d\d$/),
  ]);
  expect(await page.locator(".losers a.citation").getAttribute("href")).toMatch(
    /^https:\/\/github\.com\/acme\/bank\/blob\/.*#L\d\d+/,
  );
  expect(await page.locator("main").textContent()).not.toMatch(/Chose it|Rejected it/);
  await page.locator(".losers .lead a").first().click();
  await page.locator(".sought").waitFor();
  expect(await textsOf(page, ".sought")).toEqual(["Redis: it can lose a key."]);
  expect((await page.locator(".sought").boundingBox()).y).toBeLessThan(800);
});

test("an opened decision has its own text, laid out, with what came later and a link to its source", async (context) => {
  const page = await opened(context, "#decision=bank/docs/adr/1-a.md");
  expect(await textsOf(page, ".text :is(h5, th, td s, td code)")).toEqual([
    "Keys in Postgres",
    "Context",
    "Decision",
    "Key",
    "Kept",
    "Old",
    "no",
    "Alternatives",
  ]);
  expect(await page.locator("dialog :is(img, script)").count()).toBe(0);
  expect(await page.locator("dialog .card > a.citation").getAttribute("href")).toContain("/docs/adr/1-a.md");
  await page.goto(page.url().replace("bank/docs/adr/1-a", "yard/docs/adr/0055-a"));
  await page.locator("dialog .facet", { hasText: "Later" }).getByText("Move from Heroku to AWS").waitFor();
});

test("a search finds an id however it is written, a longer spelling, and a word of the second sentence", async (context) => {
  const page = await opened(context);
  const firsts = [];
  for (const query of ["ADR-0055", "adr 55", "Postgres.", "PostgreSQL", "quokka"]) {
    await page.getByRole("searchbox").fill(query);
    firsts.push((await textsOf(page, ".card h3"))[0]);
  }
  expect(firsts).toEqual(["Hosting on Heroku", "Hosting on Heroku", ...Array(3).fill("Keys in Postgres")]);
});

test("the first screen has each repo's standing choices and most cited, and one repo can be listed by citations", async (context) => {
  const page = await opened(context);
  expect(await textsOf(page, ".repos h3 a")).toEqual(["bank", "shop", "till", "yard"]);
  await page.locator(".repos").getByRole("link", { name: "yard" }).click();
  await page.getByRole("link", { name: "Most cited" }).click();
  await page.waitForURL(/repo=yard&sort=cited/);
  expect(await textsOf(page, ".repos section")).toEqual([
    "Standing choicesMove from Heroku to AWS",
    "Most citedHosting on Heroku · 1",
  ]);
  expect(await textsOf(page, ".card h3")).toEqual(["Hosting on Heroku", "Move from Heroku to AWS"]);
});

test("a range counts the undated, which are one step away, and From after To is said", async (context) => {
  const page = await opened(context, "#from=2026-03");
  await page.getByText("Show 10 undated decisions").click();
  await page.getByText("10 of 104 decisions").waitFor();
  await page.goto(page.url().replace(/#.*/, "#from=2026-03&to=2026-01"));
  await page.getByText("From is after To").waitFor();
});

test("on a phone, the focus is kept and seen after each step", async (context) => {
  const page = await opened(context, "#q=fee", 375);
  const isSeen = () => {
    const focused = document.activeElement;
    const { x, y, width, height } = focused.getBoundingClientRect();
    const there = document.elementFromPoint(x + Math.min(width / 2, 8), y + Math.min(height / 2, 8));
    return focused !== document.body && focused.contains(there) && getComputedStyle(focused).outlineStyle !== "none";
  };
  const steps = [
    page.getByText("Show 40 more"),
    page.getByText("Clear"),
    page.getByText("Timeline"),
    page.getByLabel("Jan 2026", { exact: true }),
    page.locator(".dot").first(),
    page.locator(".card h3 a").first(),
  ];
  for (const step of steps) {
    await step.press("Enter");
    await expect.poll(() => page.evaluate(isSeen), { message: String(step) }).toBe(true);
  }
  await page.goto(page.url().replace(/#.*/, "#view=timeline"));
  await page.setViewportSize({ width: 260, height: 800 });
  await page.locator(".timeline").evaluate((table) => table.scrollTo(999, 0));
  await page.locator(".dot").first().press("Shift");
  expect(await page.evaluate(isSeen)).toBe(true);
});

test("at 375 px a filter's value is whole, and a followed link opens at its top", async (context) => {
  const page = await opened(context, "#status=superseded&decision=bank/docs/adr/1-a.md", 375);
  expect((await page.getByLabel("Status").boundingBox()).width).toBeGreaterThan(150);
  await page.locator("dialog").evaluate((dialog) => dialog.scrollTo(0, 500));
  await page.locator("dialog h3 a").evaluate((link) => link.click());
  await expect.poll(() => page.locator("dialog").evaluate((dialog) => dialog.scrollTop)).toBe(0);
});

test("in dark mode, a highlighted link has a contrast of 4.5", async (context) => {
  const page = await opened(context, "#q=redis");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.getByRole("searchbox").fill("redis cache");
  const colours = await page
    .locator("a mark")
    .first()
    .evaluate((mark) => [getComputedStyle(mark).color, getComputedStyle(mark).backgroundColor]);
  const linear = (channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4;
  const [text, ground] = colours.map((colour) =>
    colour.match(/\d+/g).reduce((sum, channel, at) => sum + [0.2126, 0.7152, 0.0722][at] * linear(channel), 0.05),
  );
  expect(text / ground).toBeGreaterThan(4.5);
});

test("the keyboard leads from a dead decision to its successor, and Close, then Back, to the list", async (context) => {
  const page = await opened(context);
  await page.keyboard.type("/files");
  await page.waitForURL(/#q=files$/);
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/#q=files&decision=shop\/docs\/adr\/1-a\.md$/);
  expect(await textsOf(page, "dialog h4")).toEqual(["History", "Rejected at the time"]);
  await page.locator("dialog .chain a").press("Enter");
  await page.waitForURL(/2-b\.md$/);
  expect(await textsOf(page, "dialog h3")).toEqual(["Cache in Redis"]);

  await page.keyboard.press("Escape");
  await page.waitForURL(/#q=files$/);
  expect(await textsOf(page, ":focus")).toEqual(["Cache in files"]);
  await page.goBack();
  expect([page.url().split("#")[1], await page.locator("dialog[open]").count()]).toEqual(["q=files", 0]);
});

test("the list grows on request, and the timeline and the filters narrow it", async (context) => {
  const page = await opened(context);
  expect(await page.locator(".card").count()).toBe(20);
  await page.getByText("Show 40 more of 84").click();
  expect(await page.locator(".card").count()).toBe(60);
  await page.getByText("Timeline").click();
  await page.getByLabel("shop, Mar 2026: 1 decision").click();
  await page.getByText("1 of 104 decisions").waitFor();
  expect(await textsOf(page, ".card h3")).toEqual(["Cache in Redis"]);
  await page.getByLabel("Status").selectOption("superseded");
  expect(await textsOf(page, ".empty")).toEqual([expect.stringMatching(/^No decision matches/)]);
  await page.waitForURL(/#repo=shop&status=superseded&from=2026-03&to=2026-03$/);
});

test("on a phone, a shared link opens its decision, whose text stays text", async (context) => {
  const page = await opened(context, "#q=<img&decision=bank/docs/adr/2-b.md", 360);
  expect(await textsOf(page, "dialog h3")).toEqual([`Quote ${MARKUP}`]);
  expect(await textsOf(page, "dialog .statement")).toEqual([expect.stringContaining(MARKUP)]);
  expect(await page.locator("img").count()).toBe(0);
  const overflows = await page
    .locator("html, dialog")
    .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
  expect(overflows).toEqual([false, false]);

  await page.goto(page.url().replace("2-b.md", "2-b.md:7"));
  await page.getByText("This register has no decision at bank/docs/adr/2-b.md:7").waitFor();
  expect(await page.locator("dialog .card").count()).toBe(1);
});

test("a long chain keeps its ends, and a copied link leaves the search out", async (context) => {
  const page = await opened(context, "#q=step&decision=till/docs/adr/1-a.md");
  const steps = [/Step 1/, /Step 2/, /Step 3/, /Step 4/, /^3 more steps/, /Step 8/, /^No successor/];
  expect(await textsOf(page, "dialog .chain li")).toEqual(steps.map((step) => expect.stringMatching(step)));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByText("Copy link").click();
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url().replace("q=step&", ""));
});
