import { HOME_ID } from "../../../server/conventions/page-paths.ts";
import type { Page, Site } from "../../site/site.ts";

/** The page in schema.org's terms, as JSON-LD. */
export function structuredData(page: Page, site: Site): object {
  const things = [
    article(page, site),
    page.id !== HOME_ID && breadcrumbs(page, site),
    page.questions.length > 0 && questions(page),
    page.terms.length > 0 && terms(page, site),
  ];
  return { "@context": "https://schema.org", "@graph": things.filter(Boolean) };
}

function article(page: Page, { info, origin }: Site): object {
  return {
    "@type": "TechArticle",
    headline: page.title,
    description: page.description || undefined,
    url: origin + page.href,
    inLanguage: page.originalLanguage ?? info.language,
    dateModified: page.updated ?? page.frontMatter.lastVerified?.value,
    version: page.productVersion,
  };
}

function breadcrumbs(page: Page, { info, origin }: Site): object {
  const links = [
    { label: info.name, href: info.base },
    ...page.trail.filter((node) => node.pageId && node.pageId !== page.id),
    { label: page.title, href: page.href },
  ];
  return {
    "@type": "BreadcrumbList",
    itemListElement: links.map(({ label, href }, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name: label,
      item: origin + href,
    })),
  };
}

function questions(page: Page): object {
  return {
    "@type": "FAQPage",
    mainEntity: page.questions.map(({ question, answerText }) => ({
      "@type": "Question",
      name: question,
      acceptedAnswer: { "@type": "Answer", text: answerText },
    })),
  };
}

function terms(page: Page, { origin }: Site): object {
  return {
    "@type": "DefinedTermSet",
    name: page.title,
    hasDefinedTerm: page.terms.map(({ term, href, definitionText }) => ({
      "@type": "DefinedTerm",
      name: term,
      description: definitionText,
      url: origin + href,
    })),
  };
}
