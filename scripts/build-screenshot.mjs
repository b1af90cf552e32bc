// Remakes docs/register.png: the register of the example repos, searched for an option.
import { execFileSync } from "node:child_process";
import { launchChromium } from "./chromium.mjs";

const args = ["dist/lore-mcp.js", "export", "--html", "--config", "examples/examples.config.json"];
const html = execFileSync(process.execPath, args, { encoding: "utf8" });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1000, height: 780 } });
  await page.setContent(html);
  await page.getByRole("searchbox").fill("redis");
  await page.getByRole("searchbox").blur();
  await page.screenshot({ path: "docs/register.png" });
} finally {
  await browser.close();
}
