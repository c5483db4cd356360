import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";

/** HTML that is already escaped. Only JSX, the `html` tag and `raw` make it. */
export type Markup = JSX.Element;

/** Renders now, so that a part which many pages share is rendered once. */
export function rendered(markup: Markup): Markup {
  return raw(markup.toString());
}
