import type { Root } from "hast";
import { raw } from "hast-util-raw";
import { type Schema, sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import type { Paragraph, RootContent } from "mdast";
import { toHast } from "mdast-util-to-hast";
import { toTemplate } from "../holes.ts";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../html/allowed-html.ts";
import type { Template } from "../parsed-page.ts";
import { finishHtml } from "./finish-html.ts";
import { htmlHandlers, type Rendering } from "./html-handlers.ts";

/** The attributes that the handlers and footnotes write. */
const OWN_ATTRIBUTES =
  "id className role align tabIndex hidden ariaHidden ariaLabel ariaDescribedBy dataCode dataLanguage dataFootnotes dataFootnoteRef dataFootnoteBackref";

/** Tags were cleaned one by one when they were read. This checks what a real HTML parser makes of them together. */
const SCHEMA: Schema = {
  tagNames: [...ALLOWED_TAGS, "input"],
  attributes: {
    ...(ALLOWED_ATTRIBUTES as Record<string, string[]>),
    "*": [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...OWN_ATTRIBUTES.split(" ")],
    input: [["type", "checkbox"], "checked", "disabled"],
  },
  clobber: [],
  protocols: {},
  required: {},
};

export interface RenderedHtml {
  readonly lead: Template;
  readonly body: Template;
  /** Every id, in document order. */
  readonly ids: readonly string[];
}

/** The lead is rendered with the body because they share the numbering of footnotes. */
export function renderHtml(
  lead: Paragraph | undefined,
  blocks: readonly RootContent[],
  shortcuts: boolean,
): RenderedHtml {
  const rendering: Rendering = { shortcuts, code: [], hasRaw: !shortcuts };
  const options = {
    handlers: htmlHandlers(rendering),
    clobberPrefix: "ls-",
    footnoteLabelTagName: "p",
    footnoteLabelProperties: { hidden: true },
  };
  const draft = toHast({ type: "root", children: lead ? [lead, ...blocks] : [...blocks] }, options);
  const tree = (rendering.hasRaw ? sanitize(raw(draft), SCHEMA) : draft) as Root;
  const ids = finishHtml(tree, rendering.code);
  const first = lead ? tree.children.shift() : undefined;
  return { lead: write(first?.type === "element" ? first.children : []), body: write(tree.children), ids };
}

function write(children: Root["children"]): Template {
  const options = { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } };
  return toTemplate(toHtml({ type: "root", children }, options).trim());
}
