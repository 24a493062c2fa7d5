export { majorVersionOf, PROGRAMS, postgresFolders, sitePrograms } from "./catalogue.ts";
export { installFonts, installMissing, requirePrograms } from "./install.ts";
export { installMediaMtx } from "./mediamtx.ts";
export { isSupportedMediaMtx, MEDIAMTX_VERSION, UNSTATED_VERSION } from "./mediamtx-version.ts";
