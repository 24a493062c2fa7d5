// Starts each browser. Selenium is given a running driver's address, so it never looks for one or downloads one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BrowsingContext, Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { freePort } from "../../src/server/platform/ports.ts";
import { FIREFOX, findMiniBrowser, GECKODRIVER, WEBKIT_DRIVER, XVFB } from "./programs.ts";

const START_MS = 60_000;

/** Lets WebKit's window be as narrow as a phone, which its toolbar would prevent. */
const NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }";

/** Starts a program that writes only in `home`, and returns its lines of output. */
function start({ home, atEnd }, program, args, env = {}) {
  const child = spawn(program, args, {
    cwd: home,
    env: { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, TMPDIR: home, ...env },
    stdio: ["ignore", "pipe", "ignore"],
    // In a group, so that a browser that hangs ends with its driver.
    detached: true,
  });
  const exited = once(child, "exit");
  atEnd(async () => {
    process.kill(-child.pid, "SIGTERM");
    await exited;
  });
  return createInterface(child.stdout);
}

async function openSession({ atEnd }, port, capabilities) {
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, START_MS);
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
  await driver.getSession();
  atEnd(() => driver.quit());
  return driver;
}

async function firefox(run) {
  const [port, socketPort] = [await freePort(), await freePort()];
  start(run, GECKODRIVER.find(), [`--port=${port}`, `--websocket-port=${socketPort}`]).resume();
  const driver = await openSession(run, port, {
    webSocketUrl: true,
    "moz:firefoxOptions": {
      binary: FIREFOX.find(),
      args: ["-headless"],
      prefs: { "media.navigator.streams.fake": true, "media.navigator.permission.disabled": true },
    },
  });
  // Its window can't be as narrow as a phone.
  const page = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await page.setViewport(run.viewport.width, run.viewport.height);
  return driver;
}

async function webkit(run) {
  const [display] = await once(
    start(run, XVFB.find(), ["-displayfd", "1", "-screen", "0", "1600x1100x24"]),
    "line",
  );
  const port = await freePort();
  const settings = join(run.home, ".config", "gtk-3.0");
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, "gtk.css"), NARROW_TOOLBAR);
  start(run, WEBKIT_DRIVER.find(), [`--port=${port}`], {
    DISPLAY: `:${display}`,
    // There may be no sound card or graphics card.
    GST_PLUGIN_FEATURE_RANK: "fakeaudiosink:MAX",
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  }).resume();
  const driver = await openSession(run, port, {
    "webkitgtk:browserOptions": {
      binary: findMiniBrowser(),
      args: ["--automation", "--enable-media-stream=true", "--enable-mock-capture-devices=true"],
    },
  });
  const bars = await driver.executeScript(() => outerHeight - innerHeight);
  await driver
    .manage()
    .window()
    .setRect({ width: run.viewport.width, height: run.viewport.height + bars });
  return driver;
}

const LAUNCHERS = { firefox, webkit };

/** `atEnd` is given what must be undone, and undoes the last first. */
export function launch(name, { viewport, atEnd }) {
  const home = mkdtempSync(join(tmpdir(), "versus-engine-"));
  atEnd(() => rm(home, { recursive: true, force: true, maxRetries: 10 }));
  return LAUNCHERS[name]({ viewport, home, atEnd });
}
