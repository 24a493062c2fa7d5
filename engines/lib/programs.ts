// The programs that only these tests need.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findFetched, findOnPath } from "../../src/server/platform/programs/catalogue.ts";

const fromDebian = (label, apt, find) => ({ label, apt, brew: [], find });

/** Debian keeps libraries in a folder that is named after the processor. */
const findLibrary = (path) =>
  readdirSync("/usr/lib")
    .map((folder) => join("/usr/lib", folder, path))
    .find(existsSync) ?? null;

export const FIREFOX = fromDebian("Firefox", ["firefox-esr"], () => findOnPath("firefox-esr"));
export const XVFB = fromDebian("Xvfb", ["xvfb"], () => findOnPath("Xvfb"));
export const WEBKIT_DRIVER = fromDebian("WebKitGTK", ["webkit2gtk-driver"], () =>
  findOnPath("WebKitWebDriver"),
);
export const findMiniBrowser = () => findLibrary("webkit2gtk-4.1/MiniBrowser");

/** WebKitGTK plays and records through these. A plugin from each package shows that it is there. */
export const CODECS = fromDebian(
  "GStreamer's codecs",
  ["gstreamer1.0-libav", "gstreamer1.0-plugins-bad", "gstreamer1.0-gl"],
  () => ["libav", "videoparsersbad", "opengl"].every((name) => findLibrary(`gstreamer-1.0/libgst${name}.so`)),
);

/** Debian has none. */
export const GECKODRIVER = { label: "geckodriver", find: () => findFetched("geckodriver", "geckodriver") };
