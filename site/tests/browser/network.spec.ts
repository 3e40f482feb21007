import type { Page, Request } from "@playwright/test";
import { readTranslations } from "../../build/translations";
import { findBrowser, quietFlags } from "./support/chromium";
import { expect, watchForErrors } from "./support/fixtures";
import { test } from "./support/online";
import { expectBoard, newGame, openGame, playMoves, playToTheEnd, skipPauses } from "./support/play";
import { serveReleases } from "./support/releases";

async function openRecord(page: Page) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Your record" }).click();
}

const script = (page: Page) => page.locator("script[type=module]");

for (const locale of ["en", ...Object.keys(readTranslations())]) {
  test(`in ${locale}, the first load is at most 5 requests and 60,000 bytes, and caching waits`, async ({
    newPerson,
    server,
  }) => {
    const page = await newPerson({ locale });
    const requests: Request[] = [];
    page.on("request", (request) => requests.push(request));
    // With the clock held, nothing that is put off until later can start, however slow the machine.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.addInitScript(() => {
      navigator.serviceWorker.register = async () => void Object.assign(window, { registered: true });
    });
    await page.goto("/");
    await expect(page.locator("[data-legal]")).toHaveCount(4);
    await expect(page.locator("html")).toHaveAttribute("lang", locale);

    // A headless browser may skip the manifest, which an ordinary one fetches.
    const manifest = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
    if (!requests.some((request) => request.url() === manifest)) {
      await page.evaluate((url) => fetch(url).then((response) => response.text()), manifest);
    }
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
    console.log(`first load in ${locale}: ${requests.length} requests, ${bytes} bytes`);
    expect(requests.map((request) => new URL(request.url()).origin)).toEqual(requests.map(() => server.url));
    expect(requests.length).toBeLessThanOrEqual(5);
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThanOrEqual(60_000);

    expect(await page.evaluate(() => "registered" in window)).toBe(false);
    await page.clock.runFor(2000);
    expect(await page.evaluate(() => "registered" in window)).toBe(true);
  });
}

test("while the server is down the page says so, and then the computer moves", async ({
  page,
  ownServer,
}) => {
  await openGame(page, {}, ownServer.url);
  await ownServer.kill();
  await playMoves(page, "f5");
  await expect(page.locator(".status")).toContainText("The computer cannot be reached");
  await expectBoard(page, { size: 8, moves: "f5" });
  await ownServer.start();
  await expect(page.locator(".status-title")).toHaveText("Your turn");
  await expect(page.locator("[data-ply]")).toHaveCount(2);
});

test("the page plays outside a secure context", async ({ playwright, server }) => {
  const args = [...quietFlags, "--no-proxy-server", "--host-resolver-rules=MAP reversi.test 127.0.0.1"];
  const browser = await playwright.chromium.launch({ executablePath: findBrowser(), args });
  try {
    const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "allow" });
    const errors: string[] = [];
    watchForErrors(page, errors);
    await skipPauses(page);
    await page.clock.install();
    await page.goto(server.url.replace("127.0.0.1", "reversi.test"));
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.clock.runFor(2000);
    await newGame(page, { size: 6 });
    await playToTheEnd(page);
    await page.reload();
    await expect(page.locator("[data-result]")).toBeVisible();
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

test("a chunk that does not load is reported, and the game stays", async ({ page }) => {
  await openGame(page, { moves: "f5d6" });
  await page.route("**/shared-*.js", (route) => route.abort());
  await openRecord(page);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expectBoard(page, { size: 8, moves: "f5d6" });
});

test("a chunk that is refused once is asked for again", async ({ page }) => {
  const statuses: number[] = [];
  page.on("response", (reply) => /\/shared-.*\.js$/.test(reply.url()) && statuses.push(reply.status()));
  await page.route("**/shared-*.js", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto("/");
  await openRecord(page);
  await expect(page.getByRole("table")).toBeVisible();
  expect(statuses.slice(0, 2)).toEqual([503, 200]);
});

test("a tab whose chunks have gone moves on to the new release", async ({ page }) => {
  const site = await serveReleases();
  try {
    await openGame(page, { moves: "f5d6" }, site.url);
    site.release = 2;
    await openRecord(page);
    await expect(script(page)).toHaveAttribute("src", /assets-2/);
    await expectBoard(page, { size: 8, moves: "f5d6" });
    await openRecord(page);
    await expect(page.getByRole("table")).toBeVisible();
  } finally {
    site.stop();
  }
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const controlled = (page: Page) =>
    page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  test("after one visit the page is installable, and two players need no server", async ({
    page,
    context,
    ownServer,
  }) => {
    await page.goto(ownServer.url);
    await controlled(page);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    await ownServer.kill();
    await devtools.send("Network.clearBrowserCache");
    await page.reload();
    await newGame(page, { mode: "two-player", size: 6 });
    await playToTheEnd(page);
    await openRecord(page);
    await expect(page.getByRole("table")).toBeVisible();
  });

  test("a new release replaces the cached one, though a file is refused at first", async ({ page }) => {
    const site = await serveReleases();
    try {
      await page.goto(site.url);
      await controlled(page);
      site.release = 2;
      site.refuseOnce = "screens";
      await page.reload();
      await expect(script(page)).toHaveAttribute("src", /assets-2/);
      await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["data", "reversi-release-2"]);
      expect(site.refuseOnce).toBe("");
      const packs = () =>
        page.evaluate(async () => (await (await caches.open("data")).keys()).map(({ url }) => url));
      await expect.poll(packs).toEqual([1, 2].map(() => expect.stringMatching(/assets-2\/en\./)));
    } finally {
      site.stop();
    }
    await page.reload();
    await expect(script(page)).toHaveAttribute("src", /assets-2/);
    await expect(page.locator("[data-legal]")).toHaveCount(4);
  });
});
