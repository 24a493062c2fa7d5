// Requests that have the shape of a call's schema, with one value in each made awkward.
import fc from "fast-check";
import { z } from "zod";
import { calls } from "../../../contract/api/index.ts";

/** Set ODD_SEED to try others. */
const SEED = Number(process.env.ODD_SEED ?? 11);
const PER_FIELD = 3;
/** Within an account's budget for writes. */
const PER_CALL = 45;

const TEXTS = [
  "",
  " ",
  "a\u0000b",
  "\ud83d",
  "%_\\",
  "'\"; --",
  "<b>$&</b>",
  "\u202e\r\n",
  "__proto__",
  "👩‍👩‍👧".repeat(40),
  "a & !(",
  "9".repeat(30),
  "999999",
];
const TIMES = [
  "0000-01-01T00:00:00Z",
  "9999-12-31T23:59:59Z",
  "2030-02-30T00:00:00Z",
  "2030-01-01T00:00:00+23:59",
];
const NUMBERS = [0, -1, 0.5, 2 ** 31 - 1, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e300];
const MISFITS = [null, true, [], {}, [[]], "7", 7];

function awkward(schema = {}) {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return fc.oneof(...options.map(awkward));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.format === "date-time") return fc.constantFrom(...TIMES);
  if (schema.format === "date") return fc.constantFrom(...TIMES.map((time) => time.slice(0, 10)));
  if (schema.type === "string") return fc.constantFrom(...TEXTS, "W".repeat(schema.maxLength ?? 5_000));
  if (["integer", "number"].includes(schema.type)) {
    return fc.constantFrom(...NUMBERS, schema.minimum ?? 1, schema.maximum ?? 1);
  }
  if (schema.type === "array") return fc.array(awkward(schema.items), { maxLength: 4 });
  if (!schema.properties) return fc.constantFrom(...MISFITS);
  const fields = Object.entries(schema.properties).map(([name, field]) => [name, awkward(field)]);
  return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
}

function fieldsOf(call) {
  return ["params", "query", "body"].flatMap((part) => {
    if (!calls[call][part]) return [];
    const schema = z.toJSONSchema(calls[call][part], { io: "input", unrepresentable: "any" });
    const shapes = schema.anyOf ?? schema.oneOf ?? [schema];
    return shapes.flatMap(({ properties = {} }) =>
      Object.entries(properties).map((field) => [part, ...field]),
    );
  });
}

export const takesInput = (call) => fieldsOf(call).length > 0;

/** Each starts from a good request, so that it gets past the checks on its other fields. */
export function oddRequests(call, good) {
  const seed = [...call].reduce((sum, letter) => sum + letter.charCodeAt(0), SEED);
  const requests = fieldsOf(call).flatMap(([part, name, schema], index) => {
    const values = fc.sample(awkward(schema), { seed: seed + index, numRuns: PER_FIELD });
    // PostgreSQL can't store a NUL, so every text gets one.
    if (schema.type === "string") values.push("a\u0000b");
    return values.map((value) => ({ ...good, [part]: { ...good[part], [name]: value } }));
  });
  const [shuffled] = fc.sample(fc.shuffledSubarray(requests, { minLength: requests.length }), {
    seed,
    numRuns: 1,
  });
  return shuffled.slice(0, PER_CALL);
}
