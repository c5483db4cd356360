/** A reader's choices outlast the page, unless the browser forbids storage: then they hold for this page only. */
export function readStored(
  key: string,
  area: "localStorage" | "sessionStorage" = "localStorage",
): string | null {
  try {
    return window[area].getItem(`lockstep-${key}`);
  } catch {
    return null;
  }
}

export function store(
  key: string,
  value: string,
  area: "localStorage" | "sessionStorage" = "localStorage",
): void {
  try {
    window[area].setItem(`lockstep-${key}`, value);
  } catch {}
}
