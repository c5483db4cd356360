import { connectorAddress } from "../../../server/conventions/connector-address.ts";
import { fillIn } from "../../strings/fill-in.ts";
import { element, part } from "./dom.ts";
import { config } from "./site-config.ts";

interface Client {
  readonly label: string;
  readonly caption: string;
  readonly code: string;
  readonly installLink?: string;
}

/** Done here, not in the build, because only the browser knows the host of a site that has no `url`. */
export function setUpConnect(): void {
  if (!config.endpoint) return;
  const url = new URL(config.endpoint, location.href).href;
  part("ls-clients").append(...clients(serverName(config.name), url).map(clientTab));
  document
    .getElementById("ls-connect-button")
    ?.addEventListener("click", () => part<HTMLDialogElement>("ls-connect").showModal());
}

/** Claude Code takes only ASCII letters, digits, hyphens and underscores in a name. */
function serverName(siteName: string): string {
  const words =
    siteName
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[a-z0-9]+/g) ?? [];
  return [...words.filter((word) => word !== "docs" && word !== "documentation"), "docs"].join("-");
}

function clients(name: string, url: string): Client[] {
  const { strings } = config;
  const json = (value: object): string => JSON.stringify(value, null, 2);
  const shellUrl = /^[\w:/.%@-]+$/.test(url) ? url : `'${url.replaceAll("'", "%27")}'`;
  const cursorConfig = encodeURIComponent(btoa(JSON.stringify({ url })));
  return [
    {
      label: "Claude Code",
      caption: strings.connectCommand,
      code: `claude mcp add --transport http ${name} ${shellUrl}`,
    },
    {
      label: "Cursor",
      caption: ".cursor/mcp.json",
      code: json({ mcpServers: { [name]: { url } } }),
      installLink: `cursor://anysphere.cursor-deeplink/mcp/install?name=${name}&config=${cursorConfig}`,
    },
    {
      label: "VS Code",
      caption: ".vscode/mcp.json",
      code: json({ servers: { [name]: { type: "http", url } } }),
      installLink: `vscode:mcp/install?${encodeURIComponent(JSON.stringify({ name, type: "http", url }))}`,
    },
    { label: "ChatGPT", caption: strings.connectAddress, code: connectorAddress(url) },
    { label: strings.connectOther, caption: strings.connectAddress, code: url },
  ];
}

function clientTab({ label, caption, code, installLink }: Client): HTMLElement {
  const install = fillIn(config.strings.connectInstall, "client", label);
  return element(
    "section",
    { class: "tab" },
    element("p", { class: "tab-label" }, label),
    element(
      "figure",
      { class: "code" },
      element("figcaption", {}, caption),
      element("pre", { tabindex: "0" }, element("code", {}, code)),
    ),
    installLink ? element("a", { class: "button button-primary", href: installLink }, install) : "",
  );
}
