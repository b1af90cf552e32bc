import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, launchChromium, NO_CHROMIUM } from "../../scripts/chromium.mjs";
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
  "bank/docs/adr/1-a.md": adr("Keys in Postgres", "Rows.", { rest: losing("Redis", "it can lose a key.") }),
  "bank/docs/adr/2-b.md": adr(`Quote \`${MARKUP}\``, `Write \`${MARKUP}\`, and \`${"long".repeat(40)}\`.`),
  ...Object.fromEntries(
    Array.from({ length: 8 }, (_, n) => [
      `till/docs/adr/${n + 1}-a.md`,
      adr(`Step ${n + 1}`, "Yes.", { status: n < 7 ? `Superseded by ADR-${n + 2}` : "Superseded" }),
    ]),
  ),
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

/** The page, opened from disk. Any error, breach of its policy or request fails the test. */
async function opened({ skip }, hash = "", width = 1200) {
  skip(isSkipped, NO_CHROMIUM);
  browser ??= await launchChromium();
  const folder = scratch(REPOS);
  html ??= cli(["export", "--html"], folder).stdout;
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

test("a search shows both sides, and the keyboard leads from a dead decision to its successor", async (context) => {
  const page = await opened(context);
  await page.keyboard.type("/redis");
  expect(await textsOf(page, ".chose .lead")).toEqual(["Cache in Redis"]);
  expect(await textsOf(page, ".lost > :not(.past) li")).toEqual([expect.stringMatching(/^bank.*Redis.*lose a key/)]);
  expect(await textsOf(page, ".lost .past")).toEqual([expect.stringMatching(/^No longer holds.*one more service/)]);

  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/#q=redis&decision=shop\/docs\/adr\/1-a\.md$/);
  expect(await textsOf(page, "dialog h4")).toEqual(["History", "Rejected at the time"]);
  await page.locator("dialog .chain a").press("Enter");
  await page.waitForURL(/2-b\.md$/);
  expect(await textsOf(page, "dialog h3")).toEqual(["Cache in Redis"]);

  await page.keyboard.press("Escape");
  await page.waitForURL(/#q=redis$/);
  expect(await textsOf(page, ":focus")).toEqual(["Cache in files"]);
  await page.goBack();
  await page.locator("dialog[open]").waitFor();
});

test("the list grows on request, and the timeline and the filters narrow it", async (context) => {
  const page = await opened(context);
  expect(await page.locator(".card").count()).toBe(20);
  await page.getByText("Show 40 more of 82").click();
  expect(await page.locator(".card").count()).toBe(60);
  await page.getByText("Timeline").click();
  await page.getByLabel("shop, Mar 2026: 1 decision").click();
  await page.getByText("1 of 102 decisions").waitFor();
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
