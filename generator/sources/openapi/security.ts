import type { Scheme } from "./api-reference.ts";
import { type JsonObject, objectOf, textOf, textsOf } from "./json.ts";
import type { Description } from "./open-description.ts";

type Pairs = (readonly [name: string, value: string])[];

/** Placeholders, each in the part of a request where it goes. */
export interface Credentials {
  readonly header: Pairs;
  readonly query: Pairs;
  readonly cookie: Pairs;
  basic?: string;
}

export function definedSchemes({ root, resolve }: Description): JsonObject {
  return resolve(root.securityDefinitions ?? resolve(root.components).securitySchemes);
}

/** The schemes of one requirement, all of which a request needs. */
export function schemesOf(requirement: JsonObject, description: Description): Scheme[] {
  return Object.entries(requirement).map(([name, scopes]) => {
    const scheme = description.resolve(definedSchemes(description)[name]);
    if (!scheme.type)
      description.warn(
        requirement,
        `The security scheme "${name}" is not defined. Add it under "securitySchemes".`,
      );
    const flows = [scheme, ...Object.values(objectOf(scheme.flows)).map(objectOf)];
    const addresses = flows.flatMap((flow) =>
      textsOf([flow.authorizationUrl, flow.tokenUrl, flow.openIdConnectUrl]),
    );
    return {
      name,
      form: formOf(scheme),
      description: textOf(scheme.description),
      scopes: textsOf(scopes),
      addresses: [...new Set(addresses)],
    };
  });
}

function formOf(scheme: JsonObject): string {
  const { type, name, bearerFormat } = scheme;
  if (type === "apiKey") return `apiKey in ${textOf(scheme.in) ?? "header"}: ${textOf(name) ?? ""}`;
  const word = httpScheme(scheme);
  const detail = type === "http" || type === "basic" ? textOf(bearerFormat) : textOf(type);
  return word ? `Authorization: ${word}${detail ? ` (${detail})` : ""}` : (detail ?? "");
}

function httpScheme({ type, scheme }: JsonObject): string | undefined {
  if (type === "oauth2" || type === "openIdConnect") return "Bearer";
  const word = type === "basic" ? "basic" : type === "http" ? (textOf(scheme) ?? "bearer") : undefined;
  return word?.toLowerCase().replace(/^./, (letter) => letter.toUpperCase());
}

/** For the first requirement that asks for something. */
export function credentialsOf(security: readonly JsonObject[], description: Description): Credentials {
  const credentials: Credentials = { header: [], query: [], cookie: [] };
  for (const name of Object.keys(security.find((each) => Object.keys(each).length > 0) ?? {})) {
    const scheme = description.resolve(definedSchemes(description)[name]);
    const word = httpScheme(scheme);
    const place = scheme.in === "query" || scheme.in === "cookie" ? scheme.in : "header";
    if (word === "Basic") credentials.basic = "USERNAME:PASSWORD";
    else if (word) credentials.header.push(["Authorization", `${word} YOUR_TOKEN`]);
    else if (scheme.type === "apiKey") credentials[place].push([textOf(scheme.name) ?? name, "YOUR_API_KEY"]);
  }
  return credentials;
}
