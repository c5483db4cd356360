import { all, element } from "../dom.ts";

/** The part of its interface that is the same from version 11 on. Its script defines this global. */
declare const mermaid: {
  initialize(settings: object): void;
  render(id: string, source: string): Promise<{ svg: string }>;
};

const { mermaid: mermaidUrl = "", failed = "", enlarge = "" } = document.currentScript?.dataset ?? {};
/** A diagram shrinks no further than this, which keeps its text at about 12 px. A wider one scrolls. */
const LEAST_SCALE = 0.75;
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
    const outcome = await mermaid
      .render(`ls-diagram-${round}-${index}`, source)
      .then(({ svg }) => drawing(svg, source), failure);
    figure.querySelector(".ls-diagram, .ls-diagram-error")?.remove();
    figure.classList.toggle("ls-drawn", outcome.matches(".ls-diagram"));
    figure.append(outcome);
  }
}

function drawing(svg: string, source: string): HTMLElement {
  const box = element("div", { class: "ls-diagram", tabindex: "0", title: enlarge });
  box.innerHTML = svg;
  const drawn = box.querySelector("svg");
  if (drawn) drawn.style.minWidth = `${drawn.viewBox.baseVal.width * LEAST_SCALE}px`;
  // Without an `accTitle`, only the source tells a screen reader what leads where.
  if (drawn && !drawn.hasAttribute("aria-labelledby")) drawn.ariaLabel = source;
  return box;
}

/** A diagram that mermaid cannot read stays code, with the parser's message. */
function failure(error: Error): HTMLElement {
  return element("p", { class: "ls-diagram-error" }, failed, element("samp", {}, error.message));
}

function start(): void {
  let theme = root.dataset.theme;
  let round = 0;
  let work = drawAll(round);
  new MutationObserver(() => {
    if (theme === root.dataset.theme) return;
    theme = root.dataset.theme;
    work = work.then(() => drawAll(++round));
  }).observe(root, { attributeFilter: ["data-theme"] });
}

// Added from here, so that the rest of the page never waits for a script of this size.
const script = element("script", { src: mermaidUrl });
script.addEventListener("load", start);
document.head.append(script);
