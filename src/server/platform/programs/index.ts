export { majorVersionOf, PROGRAMS, postgresFolders, sitePrograms } from "./catalogue.ts";
export { installFonts, installMissing, requirePrograms } from "./install.ts";
export { installMediaMtx } from "./mediamtx.ts";
export { isSupportedMediaMtx, MEDIAMTX_VERSION, UNSTATED_VERSION } from "./mediamtx-version.ts";
export { installRuntimes, missingRuntimes, RUNTIMES } from "./runtimes.ts";
export { type Run, runTethered } from "./tethered.ts";
