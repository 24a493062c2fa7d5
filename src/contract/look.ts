// A site's own look: its limits, its shades, and what they put in a page's head.
import type { Look } from "./api/site-look.ts";

export const LOOK_LIMITS = {
  /** Home screens cut a longer one. */
  shortNameLength: 12,
  crownLength: 24,
  bannerTitleLength: 60,
  bannerTextLength: 160,
  /** Of the longer side. */
  logoLeastPixels: 128,
  /** The longer side over the shorter. */
  logoMostRatio: 4,
  bannerLeastWidth: 600,
} as const;

/** The grounds of ui/theme.css that the shades must be read on. */
export const GROUNDS = {
  light: { fore: "#0e0d14", back: "#ffffff", surface: "#f4f4f7", muted: "#5c5a68" },
  dark: { fore: "#ffffff", back: "#1a1822", surface: "#282533", muted: "#b3b0c2" },
  stage: { fore: "#ffffff", back: "#0e0d14", surface: "#1e1c28", muted: "#b3b0c2" },
} as const;

/** What ui/theme.css has for the two sides. With no main colour, buttons are black or white, and links blue. */
export const STOCK_SHADES = {
  left: "#cc0f72",
  leftOnLight: "#cc0f72",
  leftOnDark: "#ff7db8",
  leftLightTint: "#fde7f2",
  leftDarkTint: "#3d1429",
  right: "#ffb41f",
  rightOnLight: "#9e4d00",
  rightHatch: "#b86e00",
  rightLightTint: "#fff4da",
  rightDarkTint: "#382a0c",
};

export type Shades = typeof STOCK_SHADES & { mainOnLight?: string; mainOnDark?: string };

/** For a `style` attribute. `leftOnDark` becomes `--brand-left-on-dark`. */
export const brandStyle = (shades: Shades) =>
  Object.entries(shades)
    .map(([name, colour]) => `--brand-${name.replace(/[A-Z]/g, "-$&").toLowerCase()}:${colour}`)
    .join(";");

/** The same for the app's pages, whose own logo stands in for the stock one while they load. */
export const pageStyle = ({ shades, logo }: Look) =>
  // not-text: CSS
  logo
    ? `${brandStyle(shades)};--own-logo:${logo.backing ?? ""} url(${logo.url}) center/contain no-repeat`
    : brandStyle(shades);

/** The stock logo, in the colours of the two sides. */
export const markSvg = ({ left, right }: Shades) =>
  // not-text: markup
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path fill="${left}" d="M5 4h11.7l-3.4 24H5a5 5 0 0 1-5-5V9a5 5 0 0 1 5-5z"/><path fill="${right}" d="M18.7 4H27a5 5 0 0 1 5 5v14a5 5 0 0 1-5 5H15.3z"/></svg>`;

export const markUrlOf = (shades: Shades) => `data:image/svg+xml,${encodeURIComponent(markSvg(shades))}`;

export const ICON_SIZES = [64, 192, 512] as const;

/** Browsers and home screens keep an icon for as long as its address stays the same. */
export const iconPath = ({ version }: Look, size: (typeof ICON_SIZES)[number]) =>
  `/icon-${size}.png?v=${version}`;

export const themeColour = ({ shades }: Look) => shades.mainOnLight ?? GROUNDS.light.back;

/** The server writes these, and an open page replaces them when the look changes. Nothing typed is in them. */
export const lookTags = (look: Look) =>
  // not-text: markup
  `<meta data-look name="theme-color" media="(prefers-color-scheme: light)" content="${themeColour(look)}">
    <meta data-look name="theme-color" media="(prefers-color-scheme: dark)" content="${GROUNDS.dark.back}">
    <link data-look rel="icon" href="${look.logo ? iconPath(look, 64) : look.markUrl}">
    <link data-look rel="apple-touch-icon" href="${iconPath(look, 192)}">`;
