import { all, closest } from "./dom.ts";
import { config } from "./site-config.ts";

export function addDialogs(): void {
  document.body.insertAdjacentHTML("beforeend", config.dialogs);
  for (const dialog of all<HTMLDialogElement>("body > dialog")) {
    // A press on the backdrop is a press on the dialog itself.
    let isOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      isOutside = target === dialog;
    });
    dialog.addEventListener("click", (event) => {
      if ((isOutside && event.target === dialog) || closest(event, ".ls-close")) dialog.close();
    });
  }
}

export function showAlone(dialog: HTMLDialogElement): void {
  for (const other of all<HTMLDialogElement>("dialog[open]")) if (other !== dialog) other.close();
  if (!dialog.open) dialog.showModal();
}
