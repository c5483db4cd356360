import { setUpConnect } from "../connect.ts";
import { addCopyButtons } from "../copy.ts";
import { all, closest, element } from "../dom.ts";
import { setUpGlossaryTips } from "../glossary-tips.ts";
import { setUpOutline, setUpSidebar } from "../navigation.ts";
import { helpWhenLost } from "../not-found.ts";
import { createSearchClient } from "../search-client.ts";
import { setUpSearchDialog } from "../search-dialog.ts";
import { config } from "../site-config.ts";
import { setUpTabs } from "../tabs.ts";

document.body.insertAdjacentHTML("beforeend", config.dialogs);
for (const dialog of all<HTMLDialogElement>("body > dialog")) {
  // A press on the backdrop is a press on the dialog itself.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("click", (event) => closest(event, ".ls-close") && dialog.close());
}

const search = createSearchClient();
setUpSidebar();
setUpSearchDialog(search);
// Before tabs and copy buttons, because it adds some of each.
setUpConnect();
setUpTabs();
addCopyButtons();
setUpOutline();
setUpGlossaryTips();
void helpWhenLost(search);
if ("modelContext" in document && config.webMcp)
  document.head.append(element("script", { src: config.webMcp }));
