import { all, element } from "../dom.ts";

/** The part of its interface that is the same from version 11 on. Its script defines this global. */
declare const mermaid: {
  initialize(settings: object): void;
  render(id: string, source: string): Promise<{ svg: string }>;
};

const { mermaid: mermaidUrl = "", failed = "" } = document.currentScript?.dataset ?? {};
const root = document.documentElement;
const figures = all('.code[data-language="mermaid"]');

async function drawAll(round: number): Promise<void> {
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    theme: root.dataset.theme === "dark" ? "dark" : "neutral",
    fontFamily: getComputedStyle(document.body).fontFamily,
  });
  for (const [index, figure] of figures.entries()) {
    const source = figure.querySelector("pre")?.textContent ?? "";
    const drawn = await mermaid.render(`ls-diagram-${round}-${index}`, source).catch(() => undefined);
    show(figure, drawn?.svg);
  }
}

/** A diagram that mermaid cannot read stays code, with a note. */
function show(figure: HTMLElement, svg?: string): void {
  const outcome = svg
    ? Object.assign(element("div", { class: "ls-diagram", tabindex: "0" }), { innerHTML: svg })
    : element("p", { class: "ls-diagram-error" }, failed);
  figure.querySelector(".ls-diagram, .ls-diagram-error")?.remove();
  figure.classList.toggle("ls-drawn", Boolean(svg));
  figure.append(outcome);
}

function start(): void {
  let theme = root.dataset.theme;
  let round = 0;
  let drawing = drawAll(round);
  new MutationObserver(() => {
    if (theme === root.dataset.theme) return;
    theme = root.dataset.theme;
    drawing = drawing.then(() => drawAll(++round));
  }).observe(root, { attributeFilter: ["data-theme"] });
}

// Added from here, so that the rest of the page never waits for a script of this size.
const script = element("script", { src: mermaidUrl });
script.addEventListener("load", start);
document.head.append(script);
