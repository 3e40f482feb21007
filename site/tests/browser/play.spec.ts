import { replay } from "../../src/rules/game";
import { sizes } from "../../src/rules/position";
import { expect, test } from "./support/fixtures";
import {
  action,
  discs,
  expectBoard,
  newGame,
  openGame,
  playMoves,
  playToTheEnd,
  skipPauses,
  square,
  storedGames,
} from "./support/play";
import { expectTally } from "./support/record";

for (const size of sizes) {
  test(`on ${size}x${size} a game is finished against the computer, and one by two players`, async ({
    page,
  }) => {
    await skipPauses(page);
    await page.goto("/");
    for (const mode of ["computer", "two-player"] as const) {
      await newGame(page, { mode, size, color: size === 8 ? "black" : "white" });
      await playToTheEnd(page);
      const [saved] = await storedGames(page);
      expect(saved).toMatchObject({ mode, size });
      expect(replay(saved).over).toBe(true);
      await expectBoard(page, saved);
      const shown = await discs(page);
      const [black, white] = ["black", "white"].map((color) => shown.filter((disc) => disc === color).length);
      const result = page.locator("[data-result]");
      await expect(result).toHaveAttribute(
        "data-result",
        black === white ? "draw" : black > white ? "black" : "white",
      );
      await expect(result).toContainText(`${Math.max(black, white)}–${Math.min(black, white)}`);
    }
  });
}

test("a win is shown and counted once, and Play again keeps the old game", async ({ page }) => {
  await openGame(page, { moves: "f5d6c5f6e7f4g5e6" });
  await playMoves(page, "e3");
  await expect(page.locator("[data-result=black]")).toContainText("You win 13–0");
  await expect(page.locator("[data-result]")).toContainText("Official score 64–0");
  await action(page, "undo").click();
  await playMoves(page, "e3");
  await page.reload();
  await action(page, "play-again").dblclick();
  await expectBoard(page, { size: 8, moves: "" });
  await expect(page.locator(".status-title")).toHaveText("Your turn");
  expect(await storedGames(page)).toMatchObject([{ moves: "f5d6c5f6e7f4g5e6e3" }]);

  await expectTally(page, "Easy", [1, 0, 0, 0]);
});

test("the server's hint is marked on a legal square, until a move is made", async ({ page }) => {
  await openGame(page, {
    size: 6,
    mode: "two-player",
    moves: "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2",
  });
  await action(page, "hint").click();
  const hinted = page.locator("[data-mark=hint][data-legal]");
  await expect(page.locator(".status")).toContainText(`Try ${await hinted.getAttribute("data-square")}`);
  await hinted.click();
  await expect(page.locator("[data-mark]")).toHaveCount(0);
});

test("a reply's notice and a hint's reason and score are shown", async ({ page }) => {
  const reasonFacts = { color: "black", count: 1, square: "a1", betterCount: 0 };
  // A notice is shown only if the device cannot give the full answer.
  await page.route(
    (url) => url.pathname.startsWith("/engine/"),
    (route) => route.fulfill({ status: 404 }),
  );
  await page.route("**/engine/move", (route) =>
    route.fulfill({ json: { move: "d6", noticeCode: "day_spent", notice: "Not shown." } }),
  );
  await page.route("**/engine/hint", (route) =>
    route.fulfill({ json: { move: "c3", reasonKind: "takes_corner", reasonFacts, score: 2.4, error: 3 } }),
  );
  await openGame(page, { moves: "f5" });
  await expect(page.locator(".status")).toContainText("This site has used today’s thinking time");
  await action(page, "hint").click();
  await expect(page.locator(".status")).toContainText(
    "which can never be flipped. Outlook: too close to call.",
  );
});

test("the move list steps through the game without changing it", async ({ page }) => {
  await openGame(page, { moves: "f5d6c3d3" });
  await page.locator("[data-ply='2']").click();
  await expectBoard(page, { size: 8, moves: "f5d6" });
  await expect(page.locator("[data-legal]")).toHaveCount(0);
  await expect(page.locator("[data-last]")).toHaveAttribute("data-square", "d6");
  await page.keyboard.press("ArrowLeft");
  await expectBoard(page, { size: 8, moves: "f5" });
  await page.getByRole("button", { name: "Back to game" }).click();
  await expectBoard(page, { size: 8, moves: "f5d6c3d3" });
  expect(await storedGames(page)).toMatchObject([{ moves: "f5d6c3d3" }]);
});

test("settings take effect, and come back with the game after a reload", async ({ page }) => {
  const dotOpacity = () => square(page, "d6").evaluate((each) => getComputedStyle(each, "::after").opacity);
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "yes";
      start.call(this, when);
    };
  });
  await openGame(page, { mode: "two-player" });
  await playMoves(page, "f5");
  await expect(page.locator("html")).not.toHaveAttribute("data-sounded");
  await page.mouse.move(0, 0);
  expect(await dotOpacity()).not.toBe("0");
  await page.getByRole("button", { name: "Settings" }).click();
  for (const name of ["Show legal moves", "Coordinates", "Sound", "Confirm moves"]) {
    await page.getByRole("switch", { name }).click();
  }
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.reload();

  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".coordinates")).toHaveCount(0);
  expect(await dotOpacity()).toBe("0");
  await playMoves(page, "f6d6");
  await expect(page.locator("[data-selected]")).toHaveAttribute("data-square", "d6");
  await expectBoard(page, { size: 8, moves: "f5" });
  await playMoves(page, "d6");
  await expectBoard(page, { size: 8, moves: "f5d6" });
  await expect(page.locator("html")).toHaveAttribute("data-sounded");
});

test("a tap on a square that flips nothing is explained", async ({ page }) => {
  await page.goto("/");
  await square(page, "a1").click();
  await expect(page.locator(".status")).toContainText("a1 flips nothing");
  await expectBoard(page, { size: 8, moves: "" });
});

test("an unknown address leads back to the board", async ({ page }) => {
  await page.goto("/#/constructor");
  await page.getByRole("link", { name: "Back to the board" }).click();
  await expect(page.locator("[data-legal]")).toHaveCount(4);
});

test("a tap that flips nothing is explained while a hint shows", async ({ page }) => {
  await openGame(page, { size: 6, mode: "two-player", moves: "c2b4" });
  await action(page, "hint").click();
  await expect(page.locator("[data-mark=hint]")).toHaveCount(1);
  await square(page, "f1").click();
  await expect(page.locator(".status")).toContainText("f1 flips nothing");
  await expect(page.locator("[data-mark=hint]")).toHaveCount(1);
});

test("a game from Learn survives a reload, but is not saved before its first move", async ({ page }) => {
  await page.goto("/#/learn/levels");
  await page.getByRole("button", { name: "Play Hard" }).click();
  await action(page, "hint").click();
  await expect(page.locator("[data-mark=hint]")).toHaveCount(1);
  await page.reload();
  await expect(page.locator("[data-player=white]")).toContainText("Hard");
  expect(await storedGames(page)).toEqual([]);
  await playMoves(page, "f5");
  expect(await storedGames(page)).toMatchObject([{ level: "hard", assisted: true }]);
});

test("after Play on, the earlier moves are not called the player's", async ({ page }) => {
  await page.goto("/#/review/v1/8/f5d6c5f6e7f4g5e6?ply=8");
  await action(page, "play-on").click();
  await action(page, "start-game").click();
  await expect(page.locator(".status")).toContainText("White played e6");
  await page.locator("[data-ply='7']").click();
  await expect(page.locator(".status")).toContainText("Black played g5");
  await page.getByRole("button", { name: "Back to game" }).click();
  await playMoves(page, "e3");
  await action(page, "review").click();
  await expect(page).toHaveURL(/inherited=8/);
});

test("Play on from a bare position saves nothing before a move", async ({ page }) => {
  const start = "OOO--XOOOO-XXXXXOXXXXOX---OX---OXX-- O";
  await page.goto(`/#/review/v1/6/?${new URLSearchParams({ start })}`);
  await action(page, "play-on").click();
  await action(page, "start-game").click();
  await expect(action(page, "hint")).toBeVisible();
  await page.reload();
  await expectBoard(page, { size: 6, start, moves: "" });
  expect(await storedGames(page)).toEqual([]);
});

test("Back to game and Retry hand the keyboard's focus to the status", async ({ page }) => {
  await page.route("**/v1/engine/move", (route) => route.fulfill({ json: { move: "a1" } }), { times: 1 });
  await openGame(page, { moves: "f5" });
  await page.getByRole("button", { name: "Retry" }).press("Enter");
  await expect(page.locator(".status")).toBeFocused();
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  await page.locator("[data-ply='1']").click();
  await page.getByRole("button", { name: "Back to game" }).press("Enter");
  await expect(page.locator(".status")).toBeFocused();
});
