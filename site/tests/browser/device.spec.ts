// The computer on the device.
import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { reviewLink } from "../../src/rules/review-link";
import { findBrowser, quietFlags } from "./support/chromium";
import { expect } from "./support/fixtures";
import { type Fault, Gate } from "./support/gate";
import { action, expectAccessible, expectBoard, newGame, openGame, playToTheEnd } from "./support/play";
import { coach, endgame, finished } from "./support/review";
import { test as base, type Tab } from "./support/tabs";

const test = base.extend<{ gate: Gate }>({
  gate: async ({ server }, use) => {
    const gate = new Gate(server.url);
    await gate.open();
    await use(gate);
    gate.close();
  },
});
test.use({ serviceWorkers: "allow" });

/** On 6x6, with four squares left. */
const nearlyOver = "c2d2e5b5c5b1e2f1c1d5e4b2e3f4b3d1b6b4a1d6e1f2a4a2f6f5c6a5";
const expert6 = { size: 6, level: "expert" } as const;
const tournament = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5";

const row = (page: Page, size: number) => page.locator(`[data-device-size="${size}"]`);
const note = (page: Page) => page.locator("[data-device-note]");
const plies = (page: Page) => page.locator("[data-ply]");
const controlled = () => navigator.serviceWorker.controller?.state === "activated";

const openSettings = (page: Page) => page.getByRole("button", { name: "Settings" }).click();

async function download(page: Page, size: number, standing = "offline"): Promise<void> {
  await openSettings(page);
  await row(page, size).getByRole("button").click();
  await expect(row(page, size)).toHaveAttribute("data-device", standing);
  await page.keyboard.press("Escape");
}

/** Plays any move, and waits until the computer has answered it. */
async function exchangeMoves(page: Page): Promise<void> {
  const move = page.locator("[data-legal]").first();
  await move.waitFor(); // A page is drawn some time after it has loaded.
  const before = await plies(page).count();
  await move.click();
  await expect(plies(page)).toHaveCount(before + 2);
}

async function finishGame(tab: Tab): Promise<void> {
  await tab.evaluate(() => {
    const timer = setInterval(() => {
      if (document.querySelector("[data-result]")) clearInterval(timer);
      document.querySelector<HTMLElement>("[data-legal]")?.click();
    }, 50);
  });
  await tab.waitFor("[data-result]");
}

async function storeGame(tab: Tab, game: object): Promise<void> {
  await tab.evaluate(
    (data) => {
      localStorage.setItem(`reversi:game:${data.id}`, JSON.stringify({ v: 1, data }));
      localStorage.setItem("reversi:current", JSON.stringify({ v: 1, data: data.id }));
    },
    { id: "test", mode: "computer", color: "black", moves: "", ...expert6, ...game },
  );
  await tab.reload();
}

/** Asks a worker of its own, in comlink's messages, as the page has no use for a seed or a node limit. */
async function askWorker({ script, program, questions }): Promise<unknown[]> {
  const worker = new Worker(script);
  const call = (name: string, ...values: unknown[]) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data.value);
      worker.postMessage({
        type: "APPLY",
        path: [name],
        argumentList: values.map((value) => ({ type: "RAW", value })),
      });
    });
  const file = async (name: string) => (await fetch(`engine/${name}`)).arrayBuffer();
  await call("start", await file(program.program.name));
  for (const size of [6, 8, 10]) await call("supply", size, await file(program.weights[size].name));
  const outcomes = [];
  for (const [name, question] of questions) outcomes.push(await call("ask", 1, name, question));
  worker.terminate();
  return outcomes;
}

for (const name of ["Chromium", "Firefox", "WebKit"] as const) {
  test(`after one game, ${name} plays Expert and reviews with no network`, async ({ openTab, gate }) => {
    test.slow();
    const tab = await openTab(name);
    await tab.goto(gate.url);
    await tab.until(controlled);
    await storeGame(tab, { moves: nearlyOver, level: "easy" });
    expect(gate.asked.filter((path) => /^\/engine|worker/.test(path))).toEqual([]);
    await finishGame(tab);
    await tab.until(
      async () => (await caches.has("engine")) && (await (await caches.open("engine")).keys()).length === 3,
    );
    expect(gate.askedFor("weights")).toEqual([expect.stringContaining("weights6")]);

    gate.close();
    await storeGame(tab, { id: "offline" });
    await finishGame(tab);
    await tab.click("[data-action=review]");
    await tab.waitFor("[data-review=complete]");
    const { moves } = await tab.evaluate(() => JSON.parse(localStorage["reversi:game:offline"]).data);
    expect(moves.length).toBeGreaterThan(20);
  });

  test(`${name} and the server give the same answers at the same node limit`, async ({
    openTab,
    server,
    request,
  }) => {
    const program = (await import("../../../engine/device/dist/manifest.json", { with: { type: "json" } }))
      .default;
    const script = `assets/${readdirSync(new URL("../../dist/assets", import.meta.url)).find((file) => file.startsWith("worker-"))}`;
    const { levels } = await (await request.get("/api/v1/engine/levels?size=8")).json();
    const repeatable = { seed: 7, nodes: 60_000 };
    const questions: [string, object][] = levels.map(({ id }) => [
      "move",
      { size: 8, moves: tournament, level: id, ...repeatable },
    ]);
    for (const line of [
      { size: 6, moves: nearlyOver.slice(0, 24) },
      { size: 8, moves: "f5" },
      { size: 10, moves: "g6e7d4" },
    ]) {
      questions.push(["hint", { ...line, ...repeatable }], ["analyze", { ...line, ...repeatable }]);
    }
    const tab = await openTab(name);
    await tab.goto(server.url);
    const outcomes = await tab.evaluate(askWorker, { script, program, questions });
    for (const [index, [action, data]] of questions.entries()) {
      const reply = await (await request.post(`/api/v1/engine/${action}`, { data })).json();
      expect(outcomes[index], JSON.stringify(data)).toEqual({ reply });
    }
  });
}

test("with the allowance at zero, a new visitor gets the real Expert and a whole review", async ({
  page,
  ownServer,
}) => {
  await ownServer.kill();
  await ownServer.start(["--engine-seconds", "0"]);
  const hurried: string[] = [];
  page.on("response", async (response) => {
    if (response.url().includes("/v1/engine/")) hurried.push(await response.text().catch(() => ""));
  });
  await openGame(page, { ...expert6, moves: nearlyOver.slice(0, 24) }, ownServer.url);
  await exchangeMoves(page);
  await expect.poll(() => hurried).toEqual([expect.stringContaining("day_spent")]);
  await expect(page.locator(".status")).not.toContainText("thinking time");
  await playToTheEnd(page);

  // The review must fetch the engine too, if it comes first.
  await page.evaluate(() => caches.delete("engine"));
  await page.reload();
  await action(page, "review").click();
  await expect(page.locator("[data-review=complete]")).toBeAttached({ timeout: 120_000 });
  await expect.poll(() => hurried.at(-1)).toContain("allowance_spent");
});

test("the device covers for a server that throttles, fails or hangs, and then gives way", async ({
  page,
  gate,
}) => {
  await openGame(page, expert6, gate.url);
  // The first of these also brings the download.
  const faults: Fault[] = [
    (response) => response.writeHead(429).end(),
    (response) => response.writeHead(503).end(),
    () => {},
  ];
  for (const fault of faults) {
    const before = gate.askedFor("/move").length;
    gate.faults = { "/v1/engine/": fault };
    await exchangeMoves(page);
    expect(gate.askedFor("/move").length).toBeGreaterThan(before);
    // Only the wait for the download is worth a word.
    expect((await page.locator("#announcer").textContent()).includes("cannot be reached")).toBe(
      fault === faults[0],
    );
    await page.locator("#announcer").evaluate((region) => region.replaceChildren());
    await page.evaluate(() => dispatchEvent(new Event("online")));
  }
  gate.faults = {};
  const answered = page.waitForResponse((response) => response.url().endsWith("/move") && response.ok());
  await exchangeMoves(page);
  await answered;
});

test("as first choice the device leaves the server alone and the page free, and undo stops it", async ({
  page,
  gate,
}) => {
  await openGame(page, { level: "expert", moves: tournament }, gate.url);
  await openSettings(page);
  await page.getByRole("switch", { name: "Think on this device" }).check();
  await expect(row(page, 8)).toHaveAttribute("data-device", "offline");
  await expect(row(page, 6)).toContainText("0.3 MB to download");
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage["reversi:prefer-device"])).toBe('{"v":1,"data":true}');
  await page.reload();
  await exchangeMoves(page);
  await action(page, "undo").click();

  // The next search is held at its first pause, so that only a stop can end it, however slow the machine.
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const steps: string[] = [];
    const answer = Reflect.get(self, "answer");
    function heldAnswer(name, question, pause, done) {
      const hold = (resume) => pause((stop: boolean) => (stop ? resume(stop) : hold(resume)));
      Object.assign(self, { answer });
      answer(
        name,
        question,
        (resume) => steps.push("pause") && hold(resume),
        (text) => steps.push("end") && done(text),
      );
    }
    Object.assign(self, { steps, answer: heldAnswer });
  });
  const steps = () => worker.evaluate(() => Reflect.get(self, "steps"));
  await page.locator("[data-legal]").last().click();
  await expect.poll(steps).toEqual(["pause"]);
  await action(page, "undo").click();
  await expect.poll(steps).toEqual(["pause", "end"]);
  await expectBoard(page, { size: 8, moves: tournament });
  await exchangeMoves(page);
  expect(gate.askedFor("/v1/engine/move")).toEqual([]);
});

test("a download that stalls, or is cut short, swapped or damaged, says so, and the server goes on", async ({
  page,
  gate,
}) => {
  await page.clock.install();
  await openGame(page, { size: 6 }, gate.url);
  await page.waitForFunction(controlled); // The page's background start would try a broken download again.
  const faults: Fault[] = [
    async (response, real) => {
      response.write((await real()).subarray(0, 99_999));
      while (!response.destroyed) await page.clock.fastForward(21_000);
    },
    async (response, real) => {
      const file = await real();
      response
        .writeHead(200, { "Content-Length": file.length })
        .write(file.subarray(0, 99_999), () => response.destroy());
    },
    async (response, real) => response.end((await real()).subarray(0, 99_999)),
    (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("Sign in to this network"),
    async (response, real) => response.end((await real()).fill(0, 0, 99)),
  ];
  await openSettings(page);
  for (const [index, fault] of faults.entries()) {
    gate.faults = { ".wasm": fault };
    await row(page, 6).getByRole("button").click();
    await expect.poll(() => gate.askedFor(".wasm")).toHaveLength(index + 1);
    await expect(row(page, 6).getByRole("alert")).toContainText("needs the server");
    await expect(row(page, 6)).not.toContainText("Ready");
  }
  await page.keyboard.press("Escape");
  await exchangeMoves(page);
  expect(gate.askedFor("/move")).toHaveLength(1);

  gate.faults = {};
  await download(page, 6);
});

test("a background download that fails says so, and Save-Data prevents one", async ({ page, gate }) => {
  gate.faults = { ".wasm": (response) => response.destroy() };
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
  );
  await openGame(page, { size: 6, moves: nearlyOver }, gate.url);
  await page.waitForFunction(controlled);
  await playToTheEnd(page);
  await openSettings(page);
  await expect(row(page, 6)).toHaveAttribute("data-device", "absent");
  await page.keyboard.press("Escape");
  expect(gate.askedFor(".wasm")).toEqual([]);

  await page.evaluate(() => {
    Reflect.get(navigator, "connection").saveData = false;
    dispatchEvent(new Event("appinstalled"));
  });
  await expect(note(page)).toContainText("did not finish downloading");

  gate.faults = {};
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await openSettings(page);
  await expect(row(page, 8)).toHaveAttribute("data-device", "offline");
});

test("a new release takes over offline only together with its engine", async ({ page, gate }) => {
  const script = page.locator("script[type=module]");
  async function expectOffline(assets: RegExp): Promise<void> {
    gate.close();
    await page.reload();
    await expect(script).toHaveAttribute("src", assets);
    await exchangeMoves(page);
    await gate.open();
  }
  /** Installs the release with no help from its page, and returns how that ended. */
  const update = () =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = (registration as unknown as ServiceWorkerRegistration).installing;
      while (!["activated", "redundant"].includes(worker.state))
        await new Promise((done) => setTimeout(done, 50));
      return worker.state;
    });
  await openGame(page, expert6, gate.url);
  await download(page, 6);

  gate.release = 2;
  gate.faults = { ".wasm": (response) => response.destroy() };
  expect(await update()).toBe("redundant");
  await page.reload();
  await expect(script).toHaveAttribute("src", /assets-r2/);
  await expect(note(page)).toContainText("needs an update");
  await expectOffline(/assets\//);

  gate.faults = {};
  for (gate.release of [3, 4]) {
    expect(await update()).toBe("activated");
    await expectOffline(new RegExp(`assets-r${gate.release}`));
  }
  const kept = await page.evaluate(async () =>
    (await (await caches.open("engine")).keys()).map(({ url }) => url),
  );
  expect(kept.filter((url) => url.endsWith(".wasm")).map((url) => url.slice(-7))).toEqual([
    "r3.wasm",
    "r4.wasm",
  ]);
  expect(gate.askedFor("weights")).toHaveLength(1);
});

test("over plain HTTP the device takes over for as long as the page is open", async ({
  playwright,
  gate,
}) => {
  const args = [...quietFlags, "--no-proxy-server", "--host-resolver-rules=MAP reversi.test 127.0.0.1"];
  const browser = await playwright.chromium.launch({ executablePath: findBrowser(), args });
  try {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await openGame(page, expert6, gate.url.replace("127.0.0.1", "reversi.test"));
    expect(await page.evaluate(() => "caches" in window)).toBe(false);
    await download(page, 6, "visit");
    gate.close();
    await exchangeMoves(page);

    // Another size needs weights of its own, except for the simplest levels.
    await newGame(page, { size: 8, level: "hard" });
    await exchangeMoves(page);
    await action(page, "hint").click();
    await expect(note(page)).toContainText("8×8 is not on this device");
  } finally {
    await browser.close();
  }
});

test("with no network, a review has its reasons, Retry and Show me, and Insights opens", async ({
  page,
  gate,
}) => {
  await page.goto(gate.url);
  await page.waitForFunction(controlled);
  await download(page, 6);
  gate.close();
  await page.evaluate((link) => location.assign(link), reviewLink({ ...endgame, ply: 1 }));
  await page.reload();
  await finished(page);
  await expect(coach(page)).toContainText(/b4 is a mistake.*(corner|edge)/);
  await action(page, "retry").press("Enter");
  await page.locator("[data-square=a6]").press("Enter");
  await expect(page.locator("[data-puzzle=solved]")).toBeVisible();
  await action(page, "show-me").press("Enter");
  await expect(page.locator(".replay-lines")).toHaveCount(2);
  await page.evaluate(() => location.assign("#/games/insights"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Insights");
});
