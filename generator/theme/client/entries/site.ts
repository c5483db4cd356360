import { setUpConnect } from "../connect.ts";
import { addCopyButtons } from "../copy.ts";
import { addDialogs } from "../dialogs.ts";
import { element } from "../dom.ts";
import { setUpGlossaryTips } from "../glossary-tips.ts";
import { setUpMenus } from "../menus.ts";
import { helpWhenLost } from "../not-found.ts";
import { setUpOutline } from "../outline.ts";
import { followThemeInPictures, setUpEnlarging } from "../pictures.ts";
import { revealFragments } from "../reveal.ts";
import { createSearchClient } from "../search-client.ts";
import { setUpSearchDialog } from "../search-dialog.ts";
import { setUpSidebar } from "../sidebar.ts";
import { config } from "../site-config.ts";
import { setUpTabs } from "../tabs.ts";

addDialogs();
const search = createSearchClient();
setUpSidebar();
setUpMenus();
// Before tabs and copy buttons, because it adds some of each.
setUpConnect();
setUpTabs();
revealFragments();
addCopyButtons();
setUpOutline();
setUpGlossaryTips();
followThemeInPictures();
setUpEnlarging();
// After tabs, because a match may be in one.
setUpSearchDialog(search);
void helpWhenLost(search);
if ("modelContext" in document && config.webMcp)
  document.head.append(element("script", { src: config.webMcp }));
