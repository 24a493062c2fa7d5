#!/usr/bin/env node
import { constants } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { defaultDataPath, type SiteKind } from "../server/platform/data-folder.ts";
import { OperatorError } from "../server/platform/errors.ts";
import { VERSION } from "../server/platform/package.ts";

const program = new Command("versus")
  .description("A self-hostable short-video network whose heart is the battle.")
  .version(VERSION);

const MAX_WORKERS = 64;

const numberUpTo = (max: number) => (text: string) => {
  const number = Number(text);
  if (Number.isInteger(number) && number >= 1 && number <= max) return number;
  throw new InvalidArgumentError(`Use a number from 1 to ${max}.`);
};

function command(usage: string, description: string, kind: SiteKind = "site", parent = program): Command {
  return parent
    .command(usage)
    .description(description)
    .option("--data <dir>", "the data folder", defaultDataPath(kind));
}

function siteCommand(name: string, description: string, kind: SiteKind): Command {
  return command(name, description, kind)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--port <number>", "the port to listen on", numberUpTo(65_535), 3000)
    .action(async (options) => (await import("./serve.ts")).serve(kind, options));
}

// Each command loads its code when it runs, so that help answers at once.
siteCommand("serve", "run the site", "site")
  .option("--workers <number>", "how many processes share the port", numberUpTo(MAX_WORKERS), 1)
  .addOption(
    new Option("--role <role>", "web leaves the jobs to `versus worker`")
      .choices(["all", "web"])
      .default("all"),
  );
siteCommand("demo", "run a site full of samples, with sign-in that needs no password", "demo");

command("worker", "run the site's jobs, and serve nothing").action(async (options) => {
  await (await import("./serve.ts")).work(options);
});

command("admin <username>", "make an account an admin").action(async (username, options) => {
  await (await import("./admin.ts")).admin(username, options);
});

command("reset-link <username>", "print a link that lets someone choose a new password")
  .option("--disable-2fa", "also turn 2FA off, for someone who has lost their app and backup codes")
  .action(async (username, options) => (await import("./reset-link.ts")).resetLink(username, options));

command("verify", "recount every counter from its rows").action(async (options) => {
  await (await import("./verify.ts")).verify(options);
});

command("backup <file>", "save the database, media and keys, even while the site runs")
  .option("--allow-missing-files", "back up a site that has lost some of its media for good")
  .action(async (file, options) => (await import("./backup.ts")).backup(file, options));

command("restore <file>", "make a site from a backup, in an empty data folder")
  .option("--identity <file>", "the age key that opens an encrypted backup")
  .action(async (file, options) => (await import("./restore.ts")).restore(file, options));

command("leave-sandbox", "cancel the credits that came from Stripe's test cards, before using a live key")
  .option("--yes", "go ahead")
  .action(async (options) => (await import("./leave-sandbox.ts")).leaveSandboxCommand(options));

program
  .command("recount <file-or-url>")
  .option("--data <dir>", "accepted as by every command, though a recount reads nothing from it")
  .description("check a signed ballot list, qualifier's record or tournament's log, with no database")
  .option("--receipt <file-or-code>", "also find this vote in it")
  .option("--key <hex>", "also require this public key")
  .option("--previous <file-or-url>", "also require that it follows this revision")
  .action(async (source, options) => (await import("./recount.ts")).recountCommand(source, options));

const models = program.command("models").description("get or remove the site's speech and language models");
command("install", "get a speech model, a language model and what runs them", "site", models)
  .option("--small", "the least that works, for tests")
  .option("--from <dir>", "take the models from this folder, not from the hub")
  .action(async (options) => (await import("./models.ts")).installModels(options));
command("remove", "delete the site's models", "site", models).action(async (options) => {
  await (await import("./models.ts")).removeModels(options);
});

command("doctor", "say what is installed, configured and missing")
  .option("--install", "install the missing programs")
  .action(async (options) => (await import("./doctor.ts")).doctor(options));

/** The others stop by themselves, once they have finished their writes. */
program.hook("preAction", (_program, chosen) => {
  if (["serve", "demo", "worker"].includes(chosen.name())) return;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      console.error(`\`versus ${chosen.name()}\` was stopped before it finished.`);
      // Unlike death by the signal, an exit clears up first.
      process.exit(128 + constants.signals[signal]);
    });
  }
});

/** One sentence for what an operator can mend, and the whole error for a bug. */
async function explain(error: unknown): Promise<unknown> {
  if (error instanceof OperatorError) return error.message;
  if (!(error instanceof Error)) return error;
  const { isDatabaseDown, isOutOfRoom } = await import("../server/platform/database/connection.ts");
  if (isOutOfRoom(error)) return "The disk is full: make room, and run this again.";
  if (isDatabaseDown(error))
    return "The database went away, as it does when the site restarts: run this again.";
  return error;
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(await explain(error));
  process.exit(1);
}
