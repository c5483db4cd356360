import type { RootContent } from "mdast";
import { paragraph, strong, text } from "../nodes.ts";
import { wordsOf } from "../plain-text.ts";
import { imageOf, linkTo } from "../references.ts";
import type { Source } from "../source.ts";
import { callout, capitalised, isCalloutName } from "./callouts.ts";
import { expandInclude, languageOf } from "./includes.ts";
import type { Mark, PlacedMark } from "./marks.ts";
import { codeGroup, groupTabs, tab } from "./tabs.ts";

type Component = (mark: PlacedMark, children: RootContent[], source: Source) => RootContent[];

function titleOf({ title, attributes, place }: PlacedMark, source: Source, fallback = ""): RootContent[] {
  const { label, header, summary, name } = attributes;
  return source.readInline(
    title ?? attributes.title ?? label ?? header ?? summary ?? name ?? fallback,
    place,
  );
}

const namedCallout: Component = (mark, children, source) => {
  const { type, style, color, variant } = mark.attributes;
  const written = [type, style, color, variant, mark.words[0], mark.name].map(
    (name) => name?.toLowerCase() ?? "",
  );
  return [callout(written.find(isCalloutName) ?? "note", titleOf(mark, source), children)];
};

const collapsible: Component = (mark, children, source) => {
  const [first, ...rest] = children;
  const summary =
    first?.type === "paragraph" && first.data?.className === "summary" ? first.children : undefined;
  const isTag = mark.syntax === "tag";
  const label = summary ?? titleOf(mark, source, (!isTag && mark.words[0]) || "Details");
  const open =
    mark.words.some((word) => /^(?:default)?open$/i.test(word)) ||
    /^(?:open|true|)$/.test(mark.attributes.open ?? "no");
  return [{ type: "collapsible", open, children: [paragraph(label), ...(summary ? rest : children)] }];
};

const oneTab: Component = (mark, children, source) => [
  tab(titleOf(mark, source, mark.attributes.value ?? mark.attributes.tabname ?? mark.words[0]), children),
];

/** Docusaurus may give the labels on the set, as `values={[{ label: "A", value: "a" }]}`, and Nextra as `items`. */
const tabSet: Component = ({ attributes }, children) => {
  const tabs = children.filter((child) => child.type === "tab");
  const quoted = (key: string, entry: string): string | undefined =>
    new RegExp(`${key}: *["'](.*?)["']`).exec(entry)?.[1];
  const labels = new Map(
    (attributes.values ?? "").split("}").map((entry) => [quoted("value", entry), quoted("label", entry)]),
  );
  const items = [...(attributes.items ?? "").matchAll(/["'](.*?)["']/g)];
  for (const [index, each] of tabs.entries()) {
    if (each.type !== "tab") continue;
    const label = labels.get(wordsOf([each.children[0]])) ?? items[index]?.[1];
    if (label) each.children[0] = paragraph([text(label)]);
  }
  return groupTabs(children);
};

/** A card, a step or a field: its title in bold, linked if it leads somewhere, and then its content. */
const titledPart: Component = (mark, children, source) => {
  const { href, link = href, description, subtitle = description, path, query, body, type } = mark.attributes;
  const title = titleOf(mark, source, path ?? query ?? body ?? link);
  const heading = link ? linkTo(link, title, mark.place, source) : title;
  const kind = type ? [text(" "), { type: "inlineCode", value: type } as const] : [];
  const lines = [
    title.length > 0 ? [strong(heading), ...kind] : [],
    source.readInline(subtitle ?? "", mark.place),
  ];
  return [...lines.filter((line) => line.length > 0).map((line) => paragraph(line)), ...children];
};

const step: Component = (mark, children, source) => [
  { type: "listItem", spread: true, children: titledPart(mark, children, source) as [] },
];

const steps: Component = (_mark, children) => {
  const items = children.filter((child) => child.type === "listItem");
  return items.length === children.length
    ? [{ type: "list", ordered: true, spread: true, children: items }]
    : children;
};

const figure: Component = ({ attributes, place }, children, source) => {
  const { src, source: url = src, alt = attributes["alt-text"], title, caption = title, type } = attributes;
  const image = url
    ? [imageOf({ url, alt: alt ?? caption ?? (type === "icon" ? "Icon" : "") }, place, source)]
    : [];
  const lines = [image, source.readInline(caption ?? "", place)].map((line) =>
    line.length > 0 ? [paragraph(line)] : [],
  );
  return [...(lines[0] ?? []), ...children, ...(lines[1] ?? [])];
};

const include: Component = ({ attributes, words, place }, _children, source) =>
  expandInclude({ path: attributes.file ?? attributes.path ?? words[0] ?? "", base: "root" }, place, source);

const learnCode: Component = ({ attributes, place }, _children, source) => {
  const { source: path = "", language = languageOf(path), id: region, range = "" } = attributes;
  const [from, to = from] = /^\d+(?:-\d*)?$/.test(range) ? range.split("-") : [];
  return expandInclude({ path, base: "file", info: language, region, from, to }, place, source);
};

const badge: Component = ({ attributes, words }, children) => {
  const label = attributes.text ?? attributes.content ?? words[0];
  const content = children.length > 0 ? children : [text(label ?? capitalised(attributes.type ?? ""))];
  return [paragraph([{ type: "badge", children: content.flatMap(inlineContent) }])];
};

const link: Component = ({ attributes, place }, children, source) => [
  paragraph(linkTo(attributes.to ?? attributes.href ?? "", children.flatMap(inlineContent), place, source)),
];

/** The names that the tools share, each with what builds it. */
const BLOCKS = byName({
  "aside callout admonition alert notice": namedCallout,
  "details accordion expandable expand collapse": collapsible,
  summary: (_mark, children) => [paragraph(children.flatMap(inlineContent), "summary")],
  "tab tabitem tab-item tabs.tab code-group-item codegroupitem": oneTab,
  "tabs tabpane tab-set": tabSet,
  "code-group codegroup": (_mark, children) => groupTabs(codeGroup(children)),
  "card linkcard paramfield responsefield": titledPart,
  step,
  steps,
  "frame figure": figure,
  "accordiongroup cardgroup cardgrid cards columns row column v-pre raw clientonly": (_mark, children) =>
    children,
  "include readfile": include,
  code: learnCode,
});

/** These give one paragraph, whose content can also stand within a line. */
const INLINES = byName({
  badge,
  link,
  "image img": figure,
  "no-loc": ({ attributes }) => [paragraph([text(attributes.text ?? "")])],
});

/** HTML has elements of these names, so in a tag they are components only with a capital. */
const ALSO_HTML = /^<\/?(?:[a-z]|Code\b|Img\b|Figure\b|[A-Z]+\b)/;

export function componentFor(mark: Mark): { build: Component; isBlock: boolean } | undefined {
  const { name, syntax, written } = mark;
  if (syntax === "tag" && ALSO_HTML.test(written) && name !== "details" && name !== "summary")
    return undefined;
  if (name === "code" && syntax !== "learn") return undefined;
  const block = BLOCKS.get(name) ?? (isCalloutName(name) ? namedCallout : undefined);
  const build = block ?? INLINES.get(name);
  return build && { build, isBlock: block !== undefined };
}

export function inlineContent(node: RootContent): RootContent[] {
  return node.type === "paragraph" || node.type === "heading" ? node.children : [node];
}

function byName(components: Record<string, Component>): ReadonlyMap<string, Component> {
  return new Map(
    Object.entries(components).flatMap(([names, build]) => names.split(" ").map((name) => [name, build])),
  );
}
