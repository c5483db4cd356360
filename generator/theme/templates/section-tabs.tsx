import type { NavNode, Site } from "../../site/site.ts";
import { type Markup, rendered } from "./markup.ts";
import { createSidebar, firstHref, type Sidebar } from "./sidebar.ts";

/** What a page shows of the navigation. */
export interface Section {
  /** Empty for a site without tabs. */
  readonly tabs: Markup | "";
  sidebar(trail: readonly NavNode[]): Markup;
}

export interface Sections {
  sectionOf(trail: readonly NavNode[]): Section;
  folders: Sidebar["folders"];
}

/** With tabs, each node of the top level is a section, and its children are its sidebar. */
export function createSections(site: Site): Sections {
  const { navigation } = site;
  const { render: whole, folders } = createSidebar(site);
  const only: Section = { tabs: "", sidebar: whole };
  if (!site.hasTabs) return { sectionOf: () => only, folders };

  const allFolders = [folders];
  const tabsWith = (current?: NavNode): Markup =>
    rendered(
      <ul class="ls-sections">
        {navigation.map((node) => (
          <li>
            <a href={firstHref(node)} aria-current={node === current ? "true" : undefined}>
              {node.label}
            </a>
          </li>
        ))}
      </ul>,
    );
  const sectionOf = (tab: NavNode): Section => {
    if (tab.children.length === 0) return { tabs: tabsWith(tab), sidebar: whole };
    const ownPage = tab.pageId ? [{ ...tab, children: [] }] : [];
    const sidebar = createSidebar({ ...site, navigation: [...ownPage, ...tab.children] });
    allFolders.push(sidebar.folders);
    return {
      tabs: tabsWith(tab),
      sidebar: ([, ...below]) => sidebar.render(below.length > 0 ? below : ownPage),
    };
  };
  const sections = new Map<NavNode | undefined, Section>(navigation.map((tab) => [tab, sectionOf(tab)]));
  const outside = { tabs: tabsWith(), sidebar: whole };
  return {
    sectionOf: ([tab]) => sections.get(tab) ?? outside,
    folders: () => [...new Map(allFolders.flatMap((each) => each()))],
  };
}
