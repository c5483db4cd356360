import type { Capability, PageRef, Protocol, Technology, Workflow } from "../../contract/records.ts";
import { pageRef, recordRef, refBullet, refLine, sourceFact } from "../page-ref.ts";
import { clip } from "../paging/cut-text.ts";
import { type Entry, type Position, takePiece } from "../paging/take-piece.ts";
import { paragraphs } from "../result.ts";
import type { CallContext } from "../server-features.ts";

export type AnyRecord = Capability & Partial<Workflow & Technology & Protocol>;

/** Short values, which every piece repeats. */
const FACTS = {
  since: "Since",
  replacedBy: "Replaced by",
  version: "Version",
  revision: "Revision",
  role: "Role",
  homepage: "Homepage",
  specUrl: "Specification",
  productVersion: "Product version",
} as const;

const NAME_LISTS = {
  aliases: "Also called",
  audience: "Audience",
  supportedRevisions: "Supported revisions",
} as const;

const MAX_FACT = 1000;
/** What the punctuation and field names around one part cost. */
const PART_OVERHEAD = 32;

/** One of the things that a record can have any number of, or that can be of any length. */
interface Part {
  readonly field: keyof AnyRecord;
  readonly label: string;
  readonly text: string;
  readonly number?: number;
  readonly ref?: PageRef;
}

interface RecordPiece {
  readonly record: AnyRecord;
  readonly text: string;
  readonly next?: Position;
}

/** As much of a record as one result holds, in the record's own shape and as Markdown. Nearly always that is all of it. */
export function recordPiece(whole: AnyRecord, from: readonly number[], context: CallContext): RecordPiece {
  const facts = keysOf(FACTS).flatMap((field) =>
    whole[field] ? [[field, clip(whole[field], MAX_FACT)] as const] : [],
  );
  const piece = takePiece(partsOf(whole, context), from, entryOf);
  const parts = piece.entries.map(({ value, text }) => ({ ...value, text }));
  const inField = (field: keyof AnyRecord): Part[] => parts.filter((part) => part.field === field);
  const nameLists = keysOf(NAME_LISTS).flatMap((field) =>
    whole[field] ? [[field, inField(field).map(({ label }) => label)] as const] : [],
  );

  const record: AnyRecord = {
    ...pageRef(whole, context),
    description: inField("description")[0]?.text ?? "",
    ...Object.fromEntries([...facts, ...nameLists]),
    introduction: whole.stages && (inField("introduction")[0]?.text ?? ""),
    stages: whole.stages && inField("stages").map(({ label, text }) => ({ name: label, text })),
    limits: whole.limits && Object.fromEntries(inField("limits").map(({ label, text }) => [label, text])),
    questions:
      whole.questions && inField("questions").map(({ label, text }) => ({ question: label, answer: text })),
    related: whole.related && inField("related").flatMap(({ ref }) => ref ?? []),
  };
  const headed = (
    heading: string,
    field: keyof AnyRecord,
    show: (part: Part) => string,
    gap = "\n",
  ): string => (inField(field).length ? `## ${heading}\n\n${inField(field).map(show).join(gap)}` : "");
  const text = paragraphs(
    `# ${record.title}\n${refLine(record, sourceFact(record))}`,
    !record.introduction?.startsWith(record.description) && record.description,
    [
      ...facts.map(([field, value]) => `- ${FACTS[field]}: ${value}`),
      ...nameLists.flatMap(([field, names]) =>
        names.length ? `- ${NAME_LISTS[field]}: ${names.join(", ")}` : [],
      ),
    ].join("\n"),
    record.introduction,
    headed("Stages", "stages", (stage) => `### ${stage.number}. ${stage.label}\n\n${stage.text}`, "\n\n"),
    headed("Limits", "limits", (limit) => `- ${limit.label}: ${limit.text}`),
    headed("Questions", "questions", (pair) => `### ${pair.label}\n\n${pair.text}`, "\n\n"),
    headed("Related", "related", ({ ref }) => (ref ? refBullet(ref) : "")),
  );
  return { record, text, next: piece.next };
}

function partsOf(record: AnyRecord, context: CallContext): Part[] {
  const part = (field: keyof AnyRecord, label: string, text = ""): Part => ({
    field,
    label: clip(label, MAX_FACT),
    text,
  });
  return [
    part("description", "", record.description),
    ...keysOf(NAME_LISTS).flatMap((field) => (record[field] ?? []).map((name) => part(field, name))),
    part("introduction", "", record.introduction),
    ...(record.stages ?? []).map(({ name, text }, index) => ({
      ...part("stages", name, text),
      number: index + 1,
    })),
    ...Object.entries(record.limits ?? {}).map(([name, value]) => part("limits", name, value)),
    ...(record.questions ?? []).map(({ question, answer }) => part("questions", question, answer)),
    ...(record.related ?? []).map((ref) => ({ ...part("related", ""), ref: recordRef(ref, context) })),
  ];
}

function entryOf(part: Part): Entry<Part> {
  const size = PART_OVERHEAD + part.label.length + (part.ref ? JSON.stringify(part.ref).length : 0);
  return { value: part, size, text: part.text };
}

function keysOf<Key extends string>(table: Record<Key, string>): Key[] {
  return Object.keys(table) as Key[];
}
