export { PROGRAMS, postgresFolders, sitePrograms } from "./catalogue.ts";
export { installMissing, requirePrograms } from "./install.ts";
