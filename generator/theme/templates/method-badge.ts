import { html } from "hono/html";
import type { Markup } from "./markup.ts";

export function methodBadge(method: string): Markup {
  return html`<span class="ls-method ls-${method.toLowerCase()}">${method}</span>`;
}
