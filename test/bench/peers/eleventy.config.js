import highlight from "@11ty/eleventy-plugin-syntaxhighlight";

export default function configure(eleventy) {
  eleventy.addPlugin(highlight);
  eleventy.addTemplate(
    "_includes/bare.njk",
    '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{{ title }}</title></head><body><main>{{ content | safe }}</main></body></html>',
  );
  eleventy.addGlobalData("layout", "bare.njk");
  // The pages are plain Markdown, and their braces are not Liquid.
  return { markdownTemplateEngine: false, templateFormats: ["md", "njk"] };
}
