import type { PageData } from "./page-data";

/** A script or a style sheet, with its SHA-256 in base64. */
export interface Asset {
  readonly text: string;
  readonly hash: string;
}

/** The whole page. The browser runs only these two assets, and may fetch nothing. */
export function registerHtml(data: PageData, script: Asset, style: Asset): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${script.hash}'`,
    `style-src 'sha256-${style.hash}'`,
    // The empty icon, without which a browser asks the host for one.
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  // Without "<", no text can end the element or open a comment in it.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Decision register</title>
<link rel="icon" href="data:,">
<style>${style.text}</style>
</head>
<body>
<noscript>This page needs JavaScript. <code>lore-mcp export --json</code> gives the same decisions as data.</noscript>
<script type="application/json" id="data">${json}</script>
<script>${script.text}</script>
</body>
</html>`;
}
