import type { Element, ElementContent, Properties } from "hast";
import type { Code, FootnoteReference, Heading, Image, Link, List, Node, Paragraph } from "mdast";
import { defaultHandlers, type Handlers, type State } from "mdast-util-to-hast";
import { normalizeUri } from "micromark-util-sanitize-uri";
import { MORE_RELATED, referenceOf } from "../holes.ts";
import { SIMPLE_TAGS } from "../html/allowed-html.ts";
import type { Group, InlineElement, RawHtml, Titled } from "../nodes.ts";
import { writeClosingTag, writeParts, writeTag } from "./write-tag.ts";

/** What the handlers leave for the steps after them. */
export interface Rendering {
  readonly shortcuts: boolean;
  /** Code is highlighted last, so that it need not pass through the HTML parser. `dataCode` is an index here. */
  readonly code: Code[];
  hasRaw: boolean;
}

export function element(tagName: string, properties: Properties, children: ElementContent[]): Element {
  return { type: "element", tagName, properties, children };
}

export function htmlHandlers(rendering: Rendering): Handlers {
  const raw = (value: string): ElementContent => {
    rendering.hasRaw = true;
    return { type: "raw", value };
  };
  const group = (tagName: string, className?: string[]) => (state: State, node: Group) =>
    element(tagName, { className }, state.all(node));

  return {
    heading,
    callout: (state, node: Titled) =>
      titled(state, node, "div", { className: calloutClasses(node), role: "note" }, "callout-title"),
    collapsible: (state, node: Titled) =>
      titled(state, node, "details", { className: calloutClasses(node), open: node.open }),
    tab: (state, node: Titled) => titled(state, node, "section", { className: ["tab"] }, "tab-label"),
    tabs: group("div", ["tabs"]),
    hero: group("div", ["hero"]),
    badge: group("span", ["badge"]),
    definitionList: group("dl"),
    definitionTerm: (state, node: Group) => element("dt", { id: node.id }, state.all(node)),
    definitionText: group("dd"),
    paragraph: (state, node: Paragraph) => element("p", { className: classesOf(node) }, state.all(node)),
    list(state, node: List) {
      const list = defaultHandlers.list(state, node);
      if (node.data?.className) list.properties.className = classesOf(node);
      return list;
    },
    link: (state, node: Link) =>
      element(
        "a",
        { href: encoded(node.url), title: node.title ?? undefined, className: classesOf(node) },
        state.all(node),
      ),
    image: (_state, node: Image) =>
      element(
        "img",
        {
          src: encoded(node.url),
          alt: node.alt ?? undefined,
          title: node.title ?? undefined,
          className: classesOf(node),
        },
        [],
      ),
    code: (_state, node: Code) => codeFigure(node, rendering.code.push(node) - 1),
    footnoteReference(state, node: FootnoteReference) {
      // The HTML parser spells the attributes of footnotes in its own way.
      rendering.hasRaw = true;
      return defaultHandlers.footnoteReference(state, node);
    },
    moreRelated: () => ({ type: "text", value: MORE_RELATED }),
    rawHtml: (_state, node: RawHtml) => raw(writeParts(node.parts)),
    inlineElement(state, node: InlineElement) {
      const { name, attributes, id } = node.tag;
      if (rendering.shortcuts && SIMPLE_TAGS.has(name) && Object.keys(attributes).length === 0) {
        return element(name, { id: id?.value || undefined }, state.all(node));
      }
      return [raw(writeTag(node.tag)), ...state.all(node), raw(writeClosingTag(node.tag))];
    },
  };
}

function heading(state: State, node: Heading): Element {
  const { id = "", aliases = [] } = node.data ?? {};
  const anchor = element(
    "a",
    { className: ["anchor"], href: `#${id}`, ariaHidden: "true", tabIndex: -1 },
    [],
  );
  const children = [
    ...aliases.map((alias) => element("span", { id: alias }, [])),
    ...state.all(node),
    anchor,
  ];
  return element(`h${node.depth}`, { id, className: classesOf(node) }, children);
}

function titled(
  state: State,
  node: Titled,
  tagName: string,
  properties: Properties,
  titleClass?: string,
): Element {
  const [title, ...body] = node.children;
  const label = element(
    titleClass ? "p" : "summary",
    { className: titleClass ? [titleClass] : undefined },
    state.all(title),
  );
  return element(tagName, properties, [
    label,
    ...state.wrap(state.all({ type: "root", children: body }), true),
  ]);
}

function codeFigure({ lang, data }: Code, index: number): Element {
  const caption = data?.title ? [element("figcaption", {}, [{ type: "text", value: data.title }])] : [];
  const code = element(
    "code",
    { className: lang ? [`language-${lang}`] : undefined, dataCode: String(index) },
    [],
  );
  return element("figure", { className: ["code"], dataLanguage: lang }, [
    ...caption,
    element("pre", {}, [code]),
  ]);
}

function calloutClasses({ kind }: Titled): string[] | undefined {
  return kind && ["callout", `callout-${kind}`];
}

function classesOf({ data }: Node): string[] | undefined {
  return data?.className?.split(" ");
}

function encoded(url: string): string {
  return referenceOf(url) === undefined ? normalizeUri(url) : url;
}
