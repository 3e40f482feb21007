import importVersion1 from "../testdata/import-v1.json" with { type: "json" };
import version1 from "../testdata/storage-v1.json" with { type: "json" };
import { expect, test } from "./support/fixtures";
import { action, expectBoard, newGame, openGame, playMoves, storedGames } from "./support/play";
import { store } from "./support/record";

test("a browser that stored version 1 opens on its game", async ({ page }) => {
  await store(page, version1);
  await page.goto("/");
  await action(page, "redo").click();
  await expectBoard(page, { size: 8, moves: "f5d6c3d3" });
});

test("an imported file that was stored in version 1 opens on its list", async ({ page }) => {
  await page.goto("/");
  await page.evaluate(async (files) => {
    const opening = indexedDB.open("keyval-store");
    opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("keyval", "readwrite");
    for (const [key, file] of Object.entries(files)) writing.objectStore("keyval").put(file, key);
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, importVersion1);
  await page.goto("/#/import/games");
  await expect(page.getByRole("listitem")).toHaveText([/Zoë.*Li/, /Ada.*Bo/]);
});

const brokenStorage = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, breakStorage] of Object.entries(brokenStorage)) {
  test(`with ${name} storage the game plays, and the page says that it is not saved`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto("/");
    await newGame(page, { mode: "two-player", size: 6 });
    await playMoves(page, "b3b2");
    await expectBoard(page, { size: 6, moves: "b3b2" });
    await expect(page.locator(".status")).toContainText("storage is blocked or full");
  });
}

test("corrupt storage gives a fresh board and is not wiped", async ({ page }) => {
  await openGame(page, { moves: "f5a1" });
  await page.evaluate(() =>
    Object.assign(localStorage, { "reversi:settings": "{", "reversi:key": "7", other: "kept" }),
  );
  await page.reload();
  await expectBoard(page, { size: 8, moves: "" });
  await newGame(page, { mode: "two-player" });
  await playMoves(page, "d3");
  expect((await storedGames(page)).map((game) => game.moves).sort()).toEqual(["d3", "f5a1"]);
  expect(await page.evaluate(() => localStorage.other)).toBe("kept");
});

test("two tabs follow one game, and keep both games once they part", async ({ page, context }) => {
  await openGame(page, { mode: "two-player", moves: "f5" });
  const second = await context.newPage();
  await second.goto("/");
  await playMoves(second, "d6");
  await expectBoard(page, { size: 8, moves: "f5d6" });
  await newGame(second, { mode: "two-player", size: 6 });
  await playMoves(second, "b3");
  await playMoves(page, "c3");
  await expect
    .poll(async () => (await storedGames(second)).map((game) => game.moves))
    .toEqual(["f5d6c3", "b3"]);
  await expectBoard(second, { size: 6, moves: "b3" });
});
