import { join } from "node:path";
import { programsHome } from "../src/server/platform/programs/catalogue.ts";

/** Where `prepare.ts` puts the models, with the Whisper of this size. */
export const testModelsFolder = (size: string) => join(programsHome(), `test-models-${size}`);
