import type { Component } from "../../settings/config/config.ts";
import { text } from "../nodes.ts";

/** Hugo's shortcode and the MDX components of this name. It is a link unless the settings allow its frame. */
export const YouTube: Component = ({ attributes, values, warn }) => {
  const written = attributes.id ?? attributes.videoid ?? values[0] ?? "";
  const id = /(?:^|[?&]v=|youtu\.be\/|\/embed\/)([\w-]+)(?:$|[?&#])/.exec(written)?.[1];
  if (!id) {
    warn("This YouTube video is left out, because it has no id. Give the part after v= in its address.");
    return [];
  }
  const start = /^\d+$/.test(attributes.start ?? "") ? attributes.start : undefined;
  const player = `/embed/${id}${start ? `?start=${start}` : ""}`;
  const url = `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}` : ""}`;
  const sources = [`https://www.youtube-nocookie.com${player}`, `https://www.youtube.com${player}`];
  return { type: "link", url, children: [text(attributes.title ?? url)], data: { frame: { sources } } };
};
