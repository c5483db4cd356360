import { readStored, store } from "./stored.ts";

/** Runs before the first paint, so that a closed announcement never flashes. */
export function setUpAnnouncement(root: HTMLElement): void {
  const id = root.dataset.announcement;
  if (!id) return;
  if (readStored("announcement") === id) root.classList.add("ls-dismissed");
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.id !== "ls-dismiss") return;
    store("announcement", id);
    root.classList.add("ls-dismissed");
    document.querySelector<HTMLElement>(".ls-brand")?.focus();
  });
}
