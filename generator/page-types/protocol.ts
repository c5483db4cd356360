import { protocolSchema } from "../../server/contract/records.ts";
import { addressRow, type PageType } from "./page-type.ts";

export const protocol: PageType = {
  name: "protocol",
  folders: ["protocols"],
  facts: ({ parsed: { frontMatter }, strings }) => [
    [strings.revision, frontMatter.revision],
    [strings.supportedRevisions, frontMatter.supportedRevisions?.join(", ")],
    [strings.role, frontMatter.role],
    addressRow(strings.specification, frontMatter.specUrl),
  ],
  records: {
    name: "protocols",
    schema: protocolSchema,
    fieldsOf({ parsed }) {
      const { revision, supportedRevisions, role, specUrl } = parsed.frontMatter;
      return {
        revision,
        supportedRevisions: supportedRevisions?.length ? supportedRevisions : undefined,
        role,
        specUrl,
      };
    },
  },
};
