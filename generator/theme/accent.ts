type Rgb = readonly number[];

/** WCAG 2 asks 4.5 of text. The rest is room for the tint behind the current page and behind callouts. */
const CONTRAST = 5.6;

/** From tokens.css: the background in each theme that is closest to mid-grey. */
const LIGHT_SURFACE = parseHex("f5f4f0");
const DARK_SURFACE = parseHex("1c2023");

export const DEFAULT_ACCENT = "#0a6b5e";

/** The accent for each theme: as given where it is legible as text, else darkened or lightened until it is. */
export function legibleAccents(hex: string): { readonly light: string; readonly dark: string } {
  const colour = parseHex(hex);
  return { light: shade(colour, 0, LIGHT_SURFACE), dark: shade(colour, 255, DARK_SURFACE) };
}

function shade(colour: Rgb, extreme: number, background: Rgb): string {
  for (let share = 0; ; share += 0.01) {
    const mixed = colour.map((channel) => Math.round(channel + (extreme - channel) * share));
    if (contrast(mixed, background) >= CONTRAST) return `#${Buffer.from(mixed).toString("hex")}`;
  }
}

function parseHex(hex: string): Rgb {
  const digits = hex.replace("#", "");
  return [...Buffer.from(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, "hex")];
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
