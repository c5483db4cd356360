import { setUpAnnouncement } from "../announcement.ts";
import { readStored, store } from "../stored.ts";

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): string => (system.matches ? "dark" : "light");

function show(theme = readStored("theme") || systemTheme()): void {
  root.dataset.theme = theme;
  document.getElementById("ls-theme")?.setAttribute("aria-pressed", String(theme === "dark"));
}

function toggle(): void {
  const theme = root.dataset.theme === "dark" ? "light" : "dark";
  // Choosing what the system already shows means following the system again.
  store("theme", theme === systemTheme() ? "" : theme);
  show(theme);
}

show();
setUpAnnouncement(root);
system.addEventListener("change", () => show());
for (const event of ["storage", "pageshow"]) addEventListener(event, () => show());
addEventListener("DOMContentLoaded", () => {
  show();
  document.getElementById("ls-theme")?.addEventListener("click", toggle);
});
