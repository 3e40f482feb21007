import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CDPSession, Page } from "@playwright/test";
import { expect } from "./support/fixtures";
import { layoutFaults, plainText } from "./support/page-faults";
import { action, playMoves } from "./support/play";
import { test as base, filesOf } from "./support/relay";
import { tours, Visitor } from "./support/tours";

/** A wide font and Android's. */
const fonts = ["DejaVu Sans", "Roboto"];
/** Width, height and the size of text in percent. */
const screens = [
  [320, 568, 200],
  [1280, 720, 200],
  [1024, 768, 100],
  [640, 360, 100],
  [390, 844, 100],
  [360, 640, 100],
  [320, 568, 100],
];

const test = base.extend<object, { pseudoSite: string }>({
  pseudoSite: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "reversi-pseudo-"));
      execFileSync("npm", [
        "run",
        "build",
        "--",
        "--mode",
        "pseudo",
        "--outDir",
        folder,
        "--logLevel",
        "error",
      ]);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 180_000 },
  ],
});

/** The font in which the browser really draws text that asks for this one. */
async function drawnFont(page: Page, font: string): Promise<string> {
  await page.setContent(`<body style="font-family: '${font}'">Sample</body>`);
  await page.locator("body").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const { root } = await devtools.send("DOM.getDocument");
  const body = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "body" });
  await devtools.send("CSS.enable");
  return (await devtools.send("CSS.getPlatformFontsForNode", body)).fonts[0].familyName;
}

/** Runs in the page, once it has the size that it was given. */
async function faultsByFont({ find }, { width, height, fontSize, inFonts }) {
  const root = document.documentElement;
  while (
    innerWidth !== width ||
    innerHeight !== height ||
    getComputedStyle(root).fontSize !== `${fontSize}px`
  )
    await new Promise(requestAnimationFrame);
  return inFonts.map((font) => {
    root.style.setProperty("--font", `"${font}"`);
    return { font, faults: find() };
  });
}

/** Only boxes are measured, and painting the page at each size would cost more than laying it out. */
function skipPainting(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}

/** Notes each fault, with the size and font at which it shows. */
async function inspect(
  page: Page,
  devtools: CDPSession,
  inFonts: string[],
  note: (fault: string, place: string) => void,
) {
  // A handle stays compiled from one size to the next.
  const finder = await page.evaluateHandle<{ find: () => string[] }>(`({ find: ${layoutFaults} })`);
  for (const [width, height, percent] of screens) {
    const fontSize = 0.16 * percent;
    await Promise.all([
      // The browser's own setting, which media queries follow too.
      devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } }),
      // page.setViewportSize would resize the window as well, which is slow.
      devtools.send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: false,
      }),
    ]);
    for (const { font, faults } of await finder.evaluate(faultsByFont, { width, height, fontSize, inFonts }))
      for (const fault of faults) note(fault, `${width}px ${percent}% ${font}`);
  }
}

async function takeTour(name: string, url: string, newPerson: () => Promise<Page>, pseudo: boolean) {
  const inFonts = pseudo ? fonts.slice(0, 1) : fonts;
  const faults = new Map<string, string[]>();
  const note = (fault: string, place: string) => faults.set(fault, [...(faults.get(fault) ?? []), place]);
  async function visitor(): Promise<Visitor> {
    const page = await newPerson();
    await page.addInitScript(skipPainting);
    const devtools = await page.context().newCDPSession(page);
    return new Visitor(page, url, async (stop) => {
      await inspect(page, devtools, inFonts, (fault, place) => note(`${stop}: ${fault}`, place));
      if (pseudo) for (const fault of await page.evaluate(plainText)) note(fault, stop);
    });
  }
  const you = await visitor();
  for (const font of inFonts)
    test.skip((await drawnFont(you.page, font)) !== font, `${font} is not installed.`);
  try {
    await tours[name](you, visitor);
  } finally {
    expect
      .soft([...faults].map(([fault, places]) => `${fault} (${[...new Set(places)].join(", ")})`))
      .toEqual([]);
  }
}

for (const name of Object.keys(tours)) {
  test(`${name} fits in both fonts, from 320 px and at 200% text`, ({ server, newPerson }) =>
    takeTour(name, server.url, newPerson, false));

  test(`${name} fits in the pseudo-language, and has no words but the catalogue's`, ({
    relay,
    pseudoSite,
    newPerson,
  }) => {
    relay.meet = filesOf(pseudoSite);
    return takeTour(name, relay.url, newPerson, true);
  });
}

test("on a small phone, today's puzzle, a waiting game and the moves are all in view", async ({
  newPerson,
}) => {
  const [host, guest] = [await newPerson(), await newPerson({ viewport: { width: 320, height: 568 } })];
  await host.goto("/");
  await action(host, "play-online").click();
  await host.locator("dialog [value=white]").check();
  await action(host, "create-room").click();
  await expect(action(host, "share-link")).toBeVisible();
  await guest.goto(host.url());
  await expect(guest.locator("[data-legal]").first()).toBeVisible();
  await guest.locator(".brand").click();
  await expect(action(guest, "resume-room")).toBeVisible();
  await playMoves(guest, "f5");
  await expect(guest.locator("[data-ply='2']")).toBeAttached();
  const { y: fold } = await guest.locator(".game-controls").boundingBox();
  for (const part of [action(guest, "daily-puzzle"), action(guest, "resume-room"), guest.locator(".moves")]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(fold);
  }
});
