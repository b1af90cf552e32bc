// The browser for the page's tests and its screenshot. playwright-core brings none of its own.
import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const folders = (process.env.PATH ?? "").split(path.delimiter);
const PLACES = [
  ...NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
];

export const CHROMIUM = process.env.LORE_CHROMIUM || PLACES.find((file) => fs.existsSync(file));

export const NO_CHROMIUM =
  "Chromium was not found. Put it on PATH, or set LORE_CHROMIUM to the path of Chromium or Chrome.";

export function launchChromium() {
  if (!CHROMIUM) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}
