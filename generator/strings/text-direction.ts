const RIGHT_TO_LEFT_LANGUAGE = /^(?:ar|arc|ckb|dv|fa|he|iw|ks|nqo|prs|ps|sd|syr|ug|ur|yi)(?:-|$)/i;
const RIGHT_TO_LEFT_SCRIPT = /^(?:adlm|arab|hebr|nkoo|rohg|syrc|thaa)$/i;

/** A script in the tag overrules the language's usual one. Intl's own answer varies with Node's version. */
export function textDirection(language: string): "ltr" | "rtl" {
  const script = language.split("-").find((part) => /^[a-z]{4}$/i.test(part));
  return (script ? RIGHT_TO_LEFT_SCRIPT.test(script) : RIGHT_TO_LEFT_LANGUAGE.test(language)) ? "rtl" : "ltr";
}
