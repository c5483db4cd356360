import type { Element, Root } from "hast";
import { raw } from "hast-util-raw";
import { type Schema, sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import type { RootContent } from "mdast";
import { visitParents } from "unist-util-visit-parents";
import type { Place } from "../../diagnostics/diagnostic.ts";
import { withoutReserved } from "../holes.ts";
import { report, type Source } from "../source.ts";

/* SVG and MathML that are written into a page: what draws is kept, and what runs, loads or links is not. */

const SVG_TAGS =
  "svg g defs symbol use title desc switch path rect circle ellipse line polyline polygon text tspan textPath marker mask clipPath pattern linearGradient radialGradient stop filter feBlend feColorMatrix feComposite feDropShadow feFlood feGaussianBlur feMerge feMergeNode feOffset";
const PAINT =
  "fill fillOpacity fillRule stroke strokeWidth strokeLineCap strokeLineJoin strokeDashArray strokeDashOffset strokeMiterLimit strokeOpacity opacity color stopColor stopOpacity floodColor floodOpacity fontFamily fontSize fontStyle fontWeight textAnchor dominantBaseline clipPath clipRule mask filter markerStart markerMid markerEnd display visibility";
const SVG_ATTRIBUTES = `${PAINT} id className role ariaLabel ariaHidden viewBox preserveAspectRatio width height x y dx dy x1 x2 y1 y2 cx cy fx fy r rx ry d points transform offset refX refY orient markerWidth markerHeight markerUnits maskUnits clipPathUnits patternUnits patternTransform gradientUnits gradientTransform filterUnits in in2 result mode type values operator stdDeviation`;

const MATH_TAGS =
  "math semantics annotation mrow mi mn mo ms mtext mspace mfrac msqrt mroot msub msup msubsup munder mover munderover mmultiscripts mprescripts none mtable mtr mtd mstyle mpadded mphantom menclose merror";
const MATH_ATTRIBUTES =
  "display displaystyle scriptlevel mathvariant mathsize mathcolor dir encoding alttext form fence separator stretchy symmetric largeop movablelimits accent accentunder lspace rspace minsize maxsize linethickness width height depth voffset columnspan rowSpan columnalign notation";

/** No value may hold an angle bracket, so none can end an element when the HTML is parsed again. */
function schemaOf(tags: string, attributes: string): Schema {
  const within = [/^#[^<>]*$/];
  return {
    tagNames: tags.split(" "),
    attributes: {
      "*": attributes.split(" ").map((name) => [name, /^[^<>]*$/]),
      ...Object.fromEntries(
        ["use", "textPath"].map((tag) => [
          tag,
          [
            ["href", ...within],
            ["xLinkHref", ...within],
          ],
        ]),
      ),
    },
    strip: ["script", "style", "foreignObject", "metadata", "annotation-xml"],
    clobber: [],
    protocols: {},
    required: {},
  };
}

const SCHEMAS = { svg: schemaOf(SVG_TAGS, SVG_ATTRIBUTES), math: schemaOf(MATH_TAGS, MATH_ATTRIBUTES) };
const PAINT_BY_CSS_NAME = new Map(PAINT.split(" ").map((name) => [name.toLowerCase(), name]));

const SHAPE = /<(?:path|rect|circle|ellipse|line|polyline|polygon|text)\b/i;
const ACTIVE = /<(?:script|style|image|foreignObject|a|animate\w*|set)[\s>]|\son[a-z]{3,}\s*=/i;

export function readForeign(written: string, place: Place, source: Source): RootContent[] {
  const name = /^<svg/i.test(written) ? "svg" : "math";
  const [active] = ACTIVE.exec(written) ?? [];
  if (active) {
    const message = `${active.trim().replace(/^<(\w+).?$/, "<$1>")} was left out of an inline <${name}>. Save the drawing as a file, and show it as an image.`;
    report(source, "unsafe-html", place, message, `<${name}>`);
  }
  const parsed = raw({ type: "root", children: [{ type: "raw", value: withoutJsx(written) }] });
  visitParents(parsed, "element", paintFromStyle);
  const tree = sanitize(parsed, SCHEMAS[name]) as Root;
  const root = tree.children.find((child) => child.type === "element" && child.tagName === name);
  // An icon from a sprite that the other tool's layout held.
  if (name === "svg" && !SHAPE.test(written)) {
    report(
      source,
      "unknown-syntax",
      place,
      "An inline <svg> has no shapes of its own, and was left out. Copy them into it.",
      "<svg>",
    );
    return [];
  }
  return root
    ? [{ type: "foreign", name, html: withoutReserved(toHtml(root)), words: withoutReserved(wordsIn(tree)) }]
    : [];
}

function withoutJsx(written: string): string {
  const asCss = (object: string): string => object.replace(/["']/g, "").replace(/,(?=\s*\w+\s*:)/g, ";");
  return written
    .replace(/\{\/\*[^{}]*\*\/\}/g, "")
    .replace(/=\{\{([^{}]*)\}\}/g, (_all, object) => `="${asCss(object)}"`)
    .replace(/=\{["']?([^{}"']*)["']?\}/g, '="$1"');
}

/** Editors of drawings write `style="fill: red"` where an attribute would do. */
function paintFromStyle({ properties }: Element): void {
  for (const [, property = "", value] of String(properties.style ?? "").matchAll(/([\w-]+) *: *([^;]+)/g)) {
    const name = PAINT_BY_CSS_NAME.get(property.replaceAll("-", "").toLowerCase());
    if (name) properties[name] = value?.trim();
  }
}

function wordsIn(tree: Root): string {
  const words: string[] = [];
  visitParents(tree, (node) => {
    if (node.type === "text") words.push(node.value);
    if (node.type === "element" && node.properties.ariaLabel) words.push(String(node.properties.ariaLabel));
  });
  return words.join(" ").replace(/\s+/g, " ").trim();
}
