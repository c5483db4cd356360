/** Sent up from a place that is about to be shown, for the tabs around it. */
export const REVEAL = "ls-reveal";

/** Opens the tabs and collapsed blocks that hide this element. */
export function reveal(target: Element): void {
  target.dispatchEvent(new Event(REVEAL, { bubbles: true }));
  for (let box = target.closest("details"); box; box = box.parentElement?.closest("details") ?? null)
    box.open = true;
}

export function fragmentTarget(): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

/** Shows the place that the address names, now and whenever a link leads there. */
export function revealFragments(): void {
  const show = (): void => {
    const target = fragmentTarget();
    if (!target?.closest(".tab, details")) return;
    reveal(target);
    target.scrollIntoView();
  };
  addEventListener("hashchange", show);
  // A link to the address that is already open changes no fragment.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")?.href === location.href) show();
  });
  show();
}
