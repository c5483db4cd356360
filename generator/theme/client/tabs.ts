import { all, element } from "./dom.ts";
import { readStored, store } from "./stored.ts";

interface Tab {
  readonly label: string;
  readonly button: HTMLElement;
  readonly panel: HTMLElement;
}

const MOST_REMEMBERED = 20;

/** Turns stacked sections into ARIA tabs. Choosing a label chooses it in every group, on later pages too. */
export function setUpTabs(): void {
  const groups = all(".tabs").map(buildGroup);
  const selectEverywhere = (label: string): void => {
    for (const group of groups)
      select(
        group,
        group.find((tab) => tab.label === label),
      );
  };
  for (const group of groups) {
    select(group, group[0]);
    for (const tab of group) {
      tab.button.addEventListener("click", () => {
        const before = tab.button.getBoundingClientRect().top;
        selectEverywhere(tab.label);
        select(group, tab);
        // Groups further up may have changed height.
        scrollBy(0, tab.button.getBoundingClientRect().top - before);
        remember(tab.label);
      });
      tab.button.addEventListener("keydown", (event) => moveByKey(event, group, group.indexOf(tab)));
    }
  }
  remembered().forEach(selectEverywhere);

  const reveal = (): void => revealTarget(groups);
  addEventListener("hashchange", reveal);
  reveal();
}

function buildGroup(container: HTMLElement, groupIndex: number): Tab[] {
  const tabs = all(":scope > .tab", container).map((panel, index) => {
    const label = panel.querySelector(".tab-label")?.textContent ?? "";
    const id = `ls-tab-${groupIndex}-${index}`;
    panel.id ||= `${id}-panel`;
    panel.role = "tabpanel";
    panel.tabIndex = 0;
    panel.setAttribute("aria-labelledby", id);
    const button = element("button", { id, type: "button", role: "tab", "aria-controls": panel.id }, label);
    return { label, button, panel };
  });
  container.prepend(
    element("div", { class: "ls-tablist", role: "tablist" }, ...tabs.map((tab) => tab.button)),
  );
  return tabs;
}

function select(group: readonly Tab[], chosen?: Tab): void {
  if (!chosen) return;
  for (const tab of group) {
    tab.button.ariaSelected = String(tab === chosen);
    tab.button.tabIndex = tab === chosen ? 0 : -1;
    tab.panel.hidden = tab !== chosen;
  }
}

function moveByKey(event: KeyboardEvent, group: readonly Tab[], index: number): void {
  const right = document.dir === "rtl" ? -1 : 1;
  const target = { ArrowRight: index + right, ArrowLeft: index - right, Home: 0, End: -1 }[event.key];
  if (target === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const button = group.at(target % group.length)?.button;
  button?.focus();
  button?.click();
}

/** Oldest first. */
function remembered(): string[] {
  return readStored("tabs")?.split("\n") ?? [];
}

function remember(label: string): void {
  store(
    "tabs",
    [...remembered().filter((other) => other !== label), label].slice(-MOST_REMEMBERED).join("\n"),
  );
}

/** Opens whatever hides the place that the address names. */
function revealTarget(groups: readonly (readonly Tab[])[]): void {
  const target = fragmentTarget();
  if (!target) return;
  for (const group of groups)
    select(
      group,
      group.find(({ panel }) => panel.contains(target)),
    );
  for (const details of all<HTMLDetailsElement>("details")) details.open ||= details.contains(target);
  if (target.closest(".tab, details")) target.scrollIntoView();
}

function fragmentTarget(): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}
