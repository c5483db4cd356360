import { PARCEL } from "./server-site.ts";

const RETRIES = (tries) =>
  `# Retries\n\nA send is tried ${tries} times. See [holding](guides/hold.md) and ![a chart](chart.svg).\n\n## Waits\n\nEach wait is longer.\n`;
const CHART = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>';
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, body]) => [`${folder}/${path}`, body]));

/** Three versions in three languages. 2.10 has `pigeons`, 3.0 has `guides/webhooks`, and `retries` differs. */
export const EDITIONS = {
  ...PARCEL,
  "site.yaml": `name: Parcel
url: https://docs.example.test/help/
repo_url: https://code.example.test/parcel/tree/main/content
navigation:
  - Sending again: retries.md
  - Handbook: [guides/hold.md, guides/webhooks.md]
redirects: { /again: /retries, /2.10/birds: /pigeons }
versions:
  - name: "3.0"
  - { name: "2.10", path: ../old, status: unmaintained, translations: { de: ../old-de } }
  - { name: 1.x, path: v1, prefix: v1 }
languages:
  - en
  - { code: de, labels: { Handbook: Handbuch } }
  - fa
`,
  "retries.md": RETRIES("five"),
  "_motto.md": "Festina lente.\n",
  "chart.svg": CHART,
  "public/robots-note.txt": "shared",
  "guides/webhooks.md":
    "# Webhooks\n\n[old](/2.10/retries#waits) [by file](../../old/pigeons.md) [German](/de/retries) [here](/retries) [note](/robots-note.txt)\n",
  "de/index.md": "# Parcel\n\nParcel versendet Entwürfe.\n\n<!--@include: ./_motto.md-->\n",
  "de/retries.mdx":
    "# Wiederholungen\n\nEine Sendung wird fünfmal versucht. Siehe [Anhalten](guides/hold.md) und ![ein Bild](chart.svg).\n\n## Pausen\n\n> [!NOTE]\n> Jede ist länger, siehe [oben](#waits).\n",
  "de/guides/webhooks.md": "---\ndraft: true\n---\n# Geheim\n",
  "fa/index.md": "# پارسل\n\nپارسل پیش‌نویس‌ها را می‌فرستد.\n",
  ...inFolder("../old", {
    "index.md": PARCEL["index.md"],
    "retries.md": RETRIES("three"),
    "chart.svg": CHART,
    "pigeons.md": "# Pigeons\n\nA dovecote holds the carriers. [Top](/retries)\n",
    "guides/hold.md": "# Hold a draft\n\nA held draft waits.\n",
    "glossary.md": "# Glossary\n\n## Draft\n\nA letter in a drawer.\n",
  }),
  "../old-de/retries.md": "# Wiederholungen\n\nEine Sendung wird dreimal versucht.\n",
  "v1/index.md": "# Parcel\n\nThe first.\n",
  "v1/chart.svg": CHART.replaceAll("4", "8"),
  "v1/retries.md": "# Retries\n\n![a chart](chart.svg)\n",
};
