import { html } from "hono/html";
import type { Layout } from "./layout.tsx";

/** For static hosts. The script goes first because, unlike the refresh, it keeps the fragment. */
export function renderRedirect(to: string, { site, urls, opening }: Layout): string {
  return html`${opening}
<head>
<meta charset="utf-8">
<title>${site.strings.redirecting}</title>
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<link rel="canonical" href="${to.startsWith("/") ? site.origin + to : to}">
<script src="${urls.redirectScript}" data-to="${to}"></script>
<meta http-equiv="refresh" content="0;url=${to}">
</head>
<body><main><h1>${site.strings.redirecting}</h1><p><a href="${to}">${to}</a></p></main></body>
</html>
`.toString();
}
