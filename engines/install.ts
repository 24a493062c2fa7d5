import { installMissing } from "../src/server/platform/programs/install.ts";
import { installFromConda } from "../src/server/platform/programs/runtimes.ts";
import { CODECS, FIREFOX, GECKODRIVER, WEBKIT_DRIVER, XVFB } from "./lib/programs.ts";

try {
  if (process.platform !== "linux") throw new Error("These tests need Linux, for WebKitGTK.");
  installMissing([FIREFOX, WEBKIT_DRIVER, CODECS, XVFB]);
  if (!GECKODRIVER.find()) await installFromConda(GECKODRIVER, "geckodriver", "geckodriver=0.37.1");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
