import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "./package.ts";
import { parseSettings, settingsSchema } from "./settings.ts";

const parse = (environment, demo = false) => parseSettings(environment, { demo });

test.each([
  ["PUBLIC_URL", "versus.example.com", "an address like https://versus.example.com"],
  ["PUBLIC_URL", "https://example.com/versus", "an address with no path"],
  ["TRUST_PROXY", "true", "a whole number from 0 to 10"],
  ["TRUST_PROXY", "1.5", "a whole number from 0 to 10"],
  ["DATABASE_URL", "mysql://ana:secret@host/versus", "an address like postgres://user:password@host/versus"],
  ["REDIS_URL", "redis://:100%sure@host", "an address in which a password's % is written as %25"],
  ["S3_ENDPOINT", "s3.example.com", "an address like https://s3.eu-west-1.amazonaws.com"],
  ["LOG_LEVEL", "loud", "one of debug, info, warn, error, silent"],
])("%s=%s gets a sentence that says what is wanted", (name, value, wanted) => {
  expect(() => parse({ [name]: value })).toThrow(`The setting ${name} must be ${wanted}.`);
});

test("a blank setting is an unset one, and PUBLIC_URL is reduced to its origin", () => {
  expect(parse({ LOG_LEVEL: " ", PUBLIC_URL: "https://Versus.example.com:443/" })).toMatchObject({
    LOG_LEVEL: "info",
    TRUST_PROXY: 0,
    PUBLIC_URL: "https://versus.example.com",
  });
});

test("the demo ignores a real database", () => {
  const environment = { DATABASE_URL: "postgres://host/versus" };
  expect(parse(environment)).toMatchObject(environment);
  expect(parse(environment, true).DATABASE_URL).toBeUndefined();
});

test("Stripe needs a webhook secret, and the demo ignores it", () => {
  const key = { STRIPE_SECRET_KEY: "sk_test_a" };
  const both = { ...key, STRIPE_WEBHOOK_SECRET: "whsec_a, whsec_b" };
  expect(() => parseSettings(key, { demo: false })).toThrow("STRIPE_WEBHOOK_SECRET");
  expect(parseSettings(both, { demo: false }).STRIPE_WEBHOOK_SECRET).toEqual(["whsec_a", "whsec_b"]);
  expect(parseSettings(both, { demo: true }).STRIPE_SECRET_KEY).toBeUndefined();
});

test("the manual lists every setting", () => {
  const manual = readFileSync(packagePath("docs", "reference", "settings.md"), "utf8");
  expect(Object.keys(settingsSchema.shape).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
