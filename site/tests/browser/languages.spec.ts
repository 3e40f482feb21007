import type { Page } from "@playwright/test";
import { readTranslations } from "../../build/translations";
import { sample } from "../support/puzzles";
import { createEvent, joinEvent } from "./support/event";
import { expect } from "./support/fixtures";
import { createRoom } from "./support/online";
import { layoutFaults, plainText } from "./support/page-faults";
import { action, expectAccessible, openGame, playMoves, square } from "./support/play";
import { test } from "./support/relay";
import { latinWordsOf } from "./support/words";

const translations = readTranslations();
const review = "/#/review/v1/6/b4a3a6a4a1c6?start=-XXXXXOOOOXX-OXXXX--OOXOOOOOOO-O-OOO+X&you=black&ply=1";
const openSettings = (page: Page) => page.locator("header > button:nth-last-of-type(2)").click();
const cutNames = (names: Element[]) =>
  names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent);

async function expectLanguage(page: Page, language: string): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await expect(page.locator(".brand")).toHaveAccessibleName(translations[language].shell.home);
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute(
    "href",
    `manifest.${language}.webmanifest`,
  );
}

for (const [language, messages] of Object.entries(translations)) {
  test(`in ${language}, a player plays, reviews, solves a puzzle and joins an event, with no English, overflow or axe violation`, async ({
    page: organiser,
    server,
    newPerson,
  }) => {
    const page = await newPerson({ locale: language, viewport: { width: 320, height: 568 } });
    const words = latinWordsOf(messages);
    async function check(shown: string): Promise<void> {
      await expect(page.locator(shown).first()).toBeVisible();
      expect(
        [...(await page.evaluate(plainText, words)), ...(await page.evaluate(layoutFaults))],
        shown,
      ).toEqual([]);
      expect(await page.locator("[data-coach], #announcer").allTextContents(), shown).not.toContainEqual(
        expect.stringContaining("。 "),
      );
      expect(await page.locator(".player-name").evaluateAll(cutNames), shown).toEqual([]);
      await expectAccessible(page);
    }

    await openGame(page, { moves: "f5d6c5f6e7f4g5e6" });
    await expectLanguage(page, language);
    await expect(page).toHaveTitle(messages.shell.name);
    const manifest = await (await page.request.get(`/manifest.${language}.webmanifest`)).json();
    expect(manifest).toMatchObject({ lang: language, name: messages.shell.name });
    await check("[data-legal]");
    await playMoves(page, "e3");
    await check("[data-result]");

    await page.goto(`${review}&white=Computer (Robin)&computer=white-robin`); // As made in English.
    await check("[data-review=complete] [data-action=show-me]");

    await page.goto(`/#/puzzles/${sample.id}`);
    await check(`[data-puzzle-id="${sample.id}"] [data-legal]`);
    await playMoves(page, sample.moves.join(""));
    await check("[data-puzzle=solved]");

    await page.goto(await createEvent(organiser, server.url, "Кубок", ["6"]));
    await check("[data-action=join-event]");
    await joinEvent(page, "山田");
    await check("[data-own-place]");
    await expect(organiser.getByText("1 player", { exact: true })).toBeVisible();
  });
}

test("what the page has already said follows a change of language", async ({ newPerson }) => {
  const [page, host] = [await newPerson({ locale: "fr" }), await newPerson()];
  await page.goto("/");
  async function expectReworded(part: string, french: string, english: string): Promise<void> {
    for (const [words, next] of [
      [french, "en"],
      [english, "fr"],
    ]) {
      await expect(page.locator(part).first()).toContainText(words);
      await openSettings(page);
      await page.locator(`dialog [value=${next}]`).click();
      await expect(page.locator("html")).toHaveAttribute("lang", next);
      await page.keyboard.press("Escape");
    }
  }
  await square(page, "a1").click();
  await expectReworded(".status", "a1 ne retourne", "a1 flips nothing");
  await page.goto("/#/review/v1/8/f5a1");
  await expectReworded("main [role=alert]", "Coup", "Move 2");
  await page.goto(review);
  await action(page, "show-me").click();
  await expectReworded("[data-coach]", "donne un coin", "gives up a corner");
  await page.goto("/#/import");
  await page.locator("main textarea").fill("f5 a1");
  await action(page, "import").click();
  await expectReworded("#import-error", "oup 2", "ove 2");
  await host.goto("/");
  await page.goto(await createRoom(host));
  await expectReworded(".status", "Vous", "You");
});

test("the computer's name in a review follows a change of language", async ({ newPerson }) => {
  const page = await newPerson();
  await openGame(page, { moves: "f5d6c5f6e7f4g5e6e3", level: "medium" });
  await action(page, "review").click();
  const rival = page.locator(".review [data-player=white]");
  await expect(rival).toContainText("ComputerMedium");
  await openSettings(page);
  await page.locator("dialog [value=fr]").click();
  await expect(rival).toContainText("OrdinateurMoyen");
  await page.reload();
  await expect(rival).toContainText("OrdinateurMoyen");
});

test("Settings changes the language with nothing lost, and offline only to one that was loaded", async ({
  relay,
  newPerson,
}) => {
  const page = await newPerson({ locale: "fr-CA", serviceWorkers: "allow" });
  const coach = page.locator("[data-coach]");
  const choose = (language: string) => page.locator(`dialog [value=${language}]`).click();
  const packs = () => [
    ...new Set(relay.asked.flatMap((path) => /\/(\w+)\.(?:first|rest)-/.exec(path)?.[1] ?? [])),
  ];
  await page.goto(relay.url + review);
  await expect(page.locator("[data-review=complete]")).toBeVisible();
  await expect(coach).toContainText("Ce coup donne un coin");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  await page.goto(`${relay.url}/#/import`);
  await page.locator("main textarea").fill("ｆ５ｆ６え６");
  await openSettings(page);
  await choose("ja");
  await expectLanguage(page, "ja");
  await expect(page).toHaveTitle("棋譜の読み込み · リバーシ");
  await page.keyboard.press("Escape");
  await action(page, "import").click();
  await expect(page.locator("main")).toContainText("8×8 · 3手");
  expect(packs()).toEqual(["fr", "ja"]);

  relay.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(relay.url + review);
  await page.reload();
  await expect(page.locator("[data-review=complete]")).toBeVisible();
  await expect(coach).toContainText("この手は隅を渡します");
  await openSettings(page);
  await choose("en");
  await expect(page.locator("dialog fieldset [role=alert]")).toContainText("まだこの端末になく");
  await expect(page.locator("dialog [value=ja]")).toBeChecked();
  await choose("fr");
  await expect(coach).toContainText("Ce coup donne un coin");

  // As if the browser's language had changed.
  await page.evaluate(() => localStorage.setItem("reversi:settings", '{"v":1,"data":{"language":"en"}}'));
  await page.reload();
  await expectLanguage(page, "fr");
  await relay.open();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(coach).toContainText("It gives up a corner");
});
