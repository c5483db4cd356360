// Only `lockstep dev` serves this. It reloads the page, which keeps its place, when the preview has changed.
const { events = "", state } = document.currentScript?.dataset ?? {};
let source: EventSource | undefined;

/** A browser has six connections to a host, so a tab that is not in view gives its own back. */
function listenWhileVisible(): void {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(events);
  source.addEventListener("message", ({ data }) => {
    if (data !== state) location.reload();
  });
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
