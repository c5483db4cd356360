import { closest } from "../dom.ts";

// The same page in another edition most often has the heading that the reader is at.
document.addEventListener("click", (event) => {
  const link = closest(event, ".ls-choices a, .ls-notice a");
  if (link instanceof HTMLAnchorElement && !link.hash && location.hash !== "#ls-nearest")
    link.hash = location.hash;
});

/** Most static hosts know only the 404 page at the top, so that one gives way to the page of the address's edition. */
async function showOwnNotFound(): Promise<void> {
  const { base, editions } = document.getElementById("ls-matches")?.dataset ?? {};
  const bases: string[] = JSON.parse(editions ?? "[]");
  const own = bases
    .filter((each) => location.pathname.startsWith(each))
    .sort((a, b) => b.length - a.length)[0];
  if (!own || own === base) return;
  const response = await fetch(`${own}404.html`);
  const html = await response.text();
  if (!html.includes(`data-base="${own}"`)) return;
  document.open();
  document.write(html);
  document.close();
}

void showOwnNotFound();
