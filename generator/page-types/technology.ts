import { technologySchema } from "../../server/contract/records.ts";
import { addressRow, type PageType } from "./page-type.ts";

export const technology: PageType = {
  name: "technology",
  folders: ["technology", "technologies"],
  facts: ({ parsed: { frontMatter }, strings }) => [
    [strings.version, frontMatter.version],
    [strings.role, frontMatter.role],
    addressRow(strings.homepage, frontMatter.homepage),
  ],
  records: {
    name: "technologies",
    schema: technologySchema,
    fieldsOf({ parsed }) {
      const { version, role, homepage } = parsed.frontMatter;
      return { version, role, homepage };
    },
  },
};
