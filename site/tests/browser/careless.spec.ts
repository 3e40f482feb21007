// Double taps, Back and the keyboard's focus.
import { randomBytes } from "node:crypto";
import type { Locator, Page, Route } from "@playwright/test";
import { createEvent } from "./support/event";
import { expect, test } from "./support/fixtures";
import { action, expectBoard, openGame, phone, square } from "./support/play";

const game = { mode: "two-player", size: 8, moves: "f5d6c3" } as const;
const dialog = (page: Page) => page.locator("dialog[open]");
const openMenu = (page: Page) => page.getByRole("button", { name: "Menu" }).click();

/** A point of New game that Start game covers once the dialog is open. */
async function sharedSpot(page: Page) {
  const opener = await action(page, "new-game").boundingBox();
  await action(page, "new-game").click();
  const start = await action(page, "start-game").boundingBox();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);
  const top = Math.max(opener.y, start.y);
  expect(top + 2).toBeLessThan(Math.min(opener.y + opener.height, start.y + start.height));
  return { x: Math.max(opener.x, start.x) + 20, y: top + 2 };
}

test.describe("on a phone", () => {
  test.use({ viewport: phone, hasTouch: true });

  test("a double click on a button selects nothing of the screen that it opens", async ({ page }) => {
    await openGame(page, { ...game, moves: "f5d6c5f6e7f4g5e6e3" });
    let load: () => void;
    const held = new Promise<void>((resolve) => (load = resolve));
    await page.route("**/assets/review-*", (route) => held.then(() => route.continue()));
    await action(page, "review").dblclick({ delay: 50 });
    load();
    await expect(page.locator("[data-coach]")).toBeVisible();
    expect(await page.evaluate(() => String(getSelection()))).toBe("");
    await page.locator("[data-coach] h2").dblclick({ position: { x: 8, y: 8 } });
    expect(await page.evaluate(() => String(getSelection()))).not.toBe("");
  });

  test("a double click on New game does not start a game", async ({ page }) => {
    await openGame(page, game);
    const { x, y } = await sharedSpot(page);
    await page.mouse.dblclick(x, y);
    await expect(dialog(page)).toBeVisible();
    await expectBoard(page, game);
  });

  test("nor does a double tap that the browser does not count, but a later tap does", async ({ page }) => {
    await openGame(page, game);
    const spot = await sharedSpot(page);
    // As Safari sends taps, each with a count of 1. Their times are given, so a busy machine changes nothing.
    const tapAt = (ms: number) =>
      page.evaluate(
        ({ x, y, ms }) => {
          const target = document.elementFromPoint(x, y);
          const init = { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1 };
          target.dispatchEvent(new PointerEvent("pointerdown", { ...init, pointerType: "touch" }));
          target.dispatchEvent(
            Object.defineProperty(new MouseEvent("click", init), "timeStamp", { value: ms }),
          );
        },
        { ...spot, ms: 1e9 + ms },
      );
    await tapAt(0);
    await expect(dialog(page)).toBeVisible();
    await tapAt(200);
    await expectBoard(page, game);
    await tapAt(900);
    await expectBoard(page, { size: 8, moves: "" });
  });
});

test("a control that stays in place takes both clicks", async ({ page }) => {
  await openGame(page, game);
  await action(page, "undo").dblclick();
  await expectBoard(page, { size: 8, moves: "f5" });
});

test("Back closes a dialog, and a closed one costs no extra Back", async ({ page }) => {
  await openGame(page, game);
  await openMenu(page);
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expectBoard(page, game);

  await openMenu(page);
  await dialog(page).getByRole("link", { name: "Learn" }).click();
  await expect(page).toHaveURL(/#\/learn/);
  await openMenu(page);
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);
  await page.evaluate(() => history.back());
  await expect(action(page, "new-game")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("Back from a dialog keeps the move that a review has reached", async ({ page }) => {
  await page.goto("/#/review/v1/8/f5d6c3?ply=1");
  await openMenu(page);
  await page.keyboard.press("Escape");
  await square(page, "d6").click();
  await expect(page).toHaveURL(/ply=2/);
  await openMenu(page);
  await page.evaluate(() => history.back());
  await expect(dialog(page)).toHaveCount(0);
  await expect(page).toHaveURL(/ply=2/);
  await expectBoard(page, { size: 8, moves: "f5d6" });
});

test("a late reply neither closes the next dialog nor takes the player from another screen", async ({
  page,
  server,
}) => {
  /** Takes a step, and holds its request back until the returned function is called. */
  async function held(path: string, step: string): Promise<() => Promise<void>> {
    const route = new Promise<Route>((resolve) => void page.route(path, resolve, { times: 1 }));
    await action(page, step).press("Enter");
    const waiting = await route;
    return () => waiting.continue();
  }
  const name = dialog(page).locator("[name=name]");
  await createEvent(page, server.url, "Cup", ["6"]);
  await action(page, "add-player").click();
  await name.fill("Ada");
  const add = await held("**/players", "confirm");
  await page.keyboard.press("Escape");
  await action(page, "add-player").click();
  await name.fill("Grace");
  await add();
  await expect(page.locator("[data-player]")).toHaveText(/^Ada/);
  await expect(name).toHaveValue("Grace");
  await page.keyboard.press("Escape");

  await page.goto(`/#/link/v1/${randomBytes(16).toString("hex")}`);
  const link = await held("**/players/merge", "confirm-link");
  await page.locator(".brand").click();
  await link();
  await expect(page.locator("#announcer")).toContainText("linked");
  await expect(action(page, "new-game")).toBeVisible();
});

test("the keyboard goes on from where a control vanished", async ({ page }) => {
  const press = (control: Locator) => control.press("Enter");
  await openGame(page, game);
  await press(page.getByRole("button", { name: "Previous move" }));
  await press(page.getByRole("button", { name: "Back to game" }));
  await expect(page.locator(".status")).toBeFocused();
});

test("a board explains an illegal tap even where its screen does not", async ({ page }) => {
  await page.goto("/#/review/v1/8/f5d6?ply=1");
  await square(page, "a1").click();
  await expect(page.locator("main")).toContainText(
    "a1 flips nothing. A move must trap at least one black disc.",
  );
});
