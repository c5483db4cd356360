import type { Root } from "mdast";
import { visitParents } from "unist-util-visit-parents";

/* Characters that the parser must pass over are swapped for Unicode noncharacters, which content cannot hold. */

const PLAIN = " <>|";
const MASKS = "\uFDD2\uFDD3\uFDD4\uFDD5";

export function mask(text: string): string {
  return text.replace(/[ <>|]/g, (character) => MASKS.charAt(PLAIN.indexOf(character)));
}

export function unmask(tree: Root): void {
  const plain = (text: string): string =>
    text.replace(/[\uFDD2-\uFDD5]/g, (character) => PLAIN.charAt(MASKS.indexOf(character)));
  visitParents(tree, (node) => {
    if ("value" in node) node.value = plain(node.value);
    if ("url" in node) node.url = plain(node.url);
    if ("alt" in node) node.alt &&= plain(node.alt);
    if ("title" in node) node.title &&= plain(node.title);
  });
}
