import { expect, test } from "vitest";
import { t } from "../../contract/words.ts";
import { inLanguage } from "../../server/platform/languages.ts";
import {
  formatCompact,
  formatCountdown,
  formatDecimal,
  formatDuration,
  formatTimeAgo,
  formatTimeLeft,
  formatUpperBound,
  parseDecimal,
} from "./format.ts";

const NOW = Date.parse("2030-06-15T12:00:00Z");
const at = (seconds) => new Date(NOW + seconds * 1000).toISOString();

test("large numbers get one decimal and never read 1000.0K", () => {
  const values = [999, 1_000, 6_127, 999_949, 999_950, 2_400_000];
  expect(values.map(formatCompact)).toEqual(["999", "1.0K", "6.1K", "999.9K", "1.0M", "2.4M"]);
});

test("countdowns", () => {
  expect([0, 165, 3_599, 3_600, 90_000].map(formatCountdown)).toEqual([
    "0:00",
    "2:45",
    "59:59",
    "1h 0m",
    "1d 1h",
  ]);
});

test("durations", () => {
  const lengths = [60, 90, 180, 86_400, 259_200];
  expect(lengths.map(formatDuration)).toEqual([
    "60 seconds",
    "90 seconds",
    "3 minutes",
    "24 hours",
    "3 days",
  ]);
});

test("time left", () => {
  const labels = [0, 3_599, 3_600, 97_200].map((seconds) => formatTimeLeft(at(seconds), NOW));
  expect(labels).toEqual(["Ended", "Less than 1h left", "1h left", "1d 3h left"]);
});

test("time ago", () => {
  const labels = [5, -59, -60, -3_600, -29 * 86_400, -31 * 86_400].map((seconds) =>
    formatTimeAgo(at(seconds), NOW),
  );
  expect(labels).toEqual([
    "Just now",
    "Just now",
    "1m ago",
    "1h ago",
    "29d ago",
    expect.stringContaining("2030"),
  ]);
});

test("an upper bound is never below the time that it stands for", () => {
  expect([0, 2.4, 121, 7_343, 200_000].map(formatUpperBound)).toEqual([
    "1 second",
    "3 seconds",
    "3 minutes",
    "3 hours",
    "3 days",
  ]);
});

test("decimals are shown as the language writes them, and read either way", () => {
  const shown = ["en", "pt-BR"].map((language) => inLanguage(language, () => formatDecimal(7.5, 2)));
  expect(shown).toEqual(["7.50", "7,50"]);
  expect([...shown, "", "1,2,3"].map(parseDecimal)).toEqual([7.5, 7.5, Number.NaN, Number.NaN]);
});

test("a word's sense chooses its translation, and is never shown", () => {
  const both = (language) => inLanguage(language, () => [t("End"), t("End|verb")]);
  expect(both("en")).toEqual(["End", "End"]);
  expect(both("pt-BR")).toEqual(["Fim", "Encerrar"]);
});
