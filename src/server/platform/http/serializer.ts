import { serializerCompiler } from "fastify-type-provider-zod";
import { z } from "zod";

/** Checks a reply and drops what its schema doesn't name, by code that is generated when first needed. */
export const compileSerializer: typeof serializerCompiler = (route) => {
  const explainFailure = serializerCompiler(route);
  let compiled: z.ZodType | undefined;

  return (reply) => {
    compiled ??= z.compile(route.schema as z.ZodType);
    const { success, data } = compiled.safeParse(reply);
    return success ? JSON.stringify(data) : explainFailure(reply);
  };
};
