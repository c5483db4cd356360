import { all, closest } from "./dom.ts";

/** All that lies under an open menu but the title, so that a screen reader can still tell which page this is. */
const COVERED = ":is(.ls-article, .ls-article :has(h1)) > :not(h1, :has(h1)), .ls-footer";

/** On a narrow screen the sidebar and the outline are popovers, which open without a script. This makes them modal. */
export function setUpMenus(): void {
  const menus = all("#ls-sidebar, #ls-outline");
  let open: HTMLElement | undefined;
  let isDismissing = false;
  const cover = (menu?: HTMLElement): void => {
    open = menu;
    for (const behind of all(COVERED)) behind.inert = Boolean(menu);
  };
  const close = (): void => open?.hidePopover();

  for (const menu of menus) {
    menu.addEventListener("beforetoggle", ({ newState }) => cover(newState === "open" ? menu : undefined));
    menu.addEventListener("click", (event) => closest(event, "li:not(.ls-more) > a") && close());
  }
  // The browser closes a popover before the click, which would then land on what lay under the backdrop.
  addEventListener("pointerdown", (event) => {
    isDismissing = Boolean(open) && !closest(event, ".ls-header, [popover]");
  });
  addEventListener(
    "click",
    (event) => {
      if (!isDismissing || event.detail === 0) return;
      isDismissing = false;
      event.preventDefault();
      event.stopPropagation();
      close();
    },
    { capture: true },
  );
  addEventListener("keydown", (event) => event.key === "Tab" && open && keepFocus(event, open));
  addEventListener("pagehide", close);
  // A phone's toolbars change the height as the page scrolls.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth !== width) close();
    width = innerWidth;
  });
}

function keepFocus(event: KeyboardEvent, menu: HTMLElement): void {
  event.preventDefault();
  const stops = [...all(`[popovertarget="${menu.id}"]`), ...all("a, summary", menu)];
  const step = event.shiftKey ? -1 : 1;
  const from = stops.indexOf(document.activeElement as HTMLElement);
  // What is hidden, as in a closed folder, takes no focus.
  for (let tried = 1; tried <= stops.length; tried++) {
    const stop = stops.at((from + step * tried) % stops.length);
    stop?.focus();
    if (document.activeElement === stop) return;
  }
}
