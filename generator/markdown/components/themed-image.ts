import type { Image } from "mdast";
import type { Component } from "../../settings/config/config.ts";
import { sizeOf } from "../html/clean-tag.ts";

/** Docusaurus's pair of images, as `sources={{ light: …, dark: … }}`. */
export const ThemedImage: Component = ({ attributes }) =>
  [...(attributes.sources ?? "").matchAll(/"(light|dark)":("(?:\\.|[^"\\])*")/g)].map(
    ([, scheme, url = '""']): Image => ({
      type: "image",
      url: `${JSON.parse(url)}#only-${scheme}`,
      alt: attributes.alt,
      data: { size: sizeOf(attributes) },
    }),
  );
