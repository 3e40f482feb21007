import { reviewLink } from "../../src/rules/review-link";
import { expect, test } from "./support/fixtures";
import { action, expectAccessible, expectBoard, phone, square } from "./support/play";
import { coach, endgame, finished, openReview, wipeout } from "./support/review";

test("Show me plays the punishment and the better line, says each step, and hands one over", async ({
  page,
}) => {
  await openReview(page, { ...endgame, ply: 1 });
  await expect(page.locator("[data-legend=better]")).toHaveText(/Better for Black: a[16]/);
  // The next move's values replace the last move's marks.
  await action(page, "values").click();
  await expect(page.locator(".legend")).toHaveText("Exact values for White’s move");
  await expect(page.locator("[data-mark~=better]")).toHaveCount(0);

  await action(page, "show-me").press("Enter");
  await expect(coach(page)).toContainText(/How b4 is punished · Step 1 of 6.*Black plays b4/);
  await expect(coach(page)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#announcer")).toContainText(/White play.* flip/);
  await expect(page.locator("[data-arrow=bad]")).not.toHaveCount(0);
  await expectAccessible(page);
  await action(page, "autoplay").press("Enter");
  await expect(coach(page)).toContainText(/The better line.*Black wins 27–9/, { timeout: 90_000 });
  await expect(action(page, "autoplay")).toHaveText("Again");
  await action(page, "keep-line").click();
  await expect(page.locator("[data-line]")).toHaveText(/^Move 1 a[16]( \w\d){5}$/);

  await action(page, "back-to-game").click();
  await action(page, "next").click();
  await action(page, "show-me").click();
  await page.goBack();
  await expect(coach(page)).toContainText("b4 is a mistake");
});

test("lines of your own outlast each other, a reload and Play on, and travel in the link", async ({
  page,
  browser,
}) => {
  const lines = page.locator("[data-line]");
  await openReview(page, { ...endgame, ply: 0 });
  await square(page, "a4").click();
  await action(page, "previous").click();
  await square(page, "a3").click();
  await expect(page).toHaveURL(/at=a3/);
  const link = page.url();
  await page.reload();
  await expectBoard(page, { ...endgame, moves: "a3" });
  await expect(lines).toHaveText(["Move 1 a4", "Move 1 a3"]);
  await expect(action(page, "analyse")).toHaveAttribute(
    "href",
    /^#\/analysis.*tree=b4%28a4%29%28a3%29.*at=a3$/,
  );

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator("[data-line]")).toHaveCount(2);
  await friend.close();

  await action(page, "play-on").click();
  await action(page, "start-game").click();
  await expect(action(page, "hint")).toBeVisible();
  await openReview(page, endgame);
  await action(page, "delete-line").first().click();
  await expect(page).toHaveURL(/tree=b4%28a3%29a3/);
  await page.reload();
  await expect(lines).toHaveText(["Move 1 a3"]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Export game" }).click();
  await page.locator("dialog input[value=pgn]").check();
  await expect(page.locator("dialog textarea")).toHaveValue(/b4\s+\([^)]*a3\s*\)/i);
  await page.keyboard.press("Escape");
  await action(page, "analyse").click();
  await expect(page.locator(".variations [data-line=a3]")).toBeVisible();
});

test("Retry has an address, remembers its progress, and returns to the puzzle's move", async ({ page }) => {
  await openReview(page, endgame);
  await action(page, "retry").click();
  await square(page, "a3").click();
  await action(page, "show-me").click();
  await expect(page.locator(".replay-lines")).toHaveCount(1);
  await action(page, "close-replay").click();
  await expect(page).toHaveURL(/retry=1/);
  await page.reload();
  await expect(coach(page)).toContainText("a3 is not the answer");
  await square(page, "a6").click();
  await expect(page.locator("[data-puzzle=solved]")).toBeVisible();
  await action(page, "leave-retry").click();
  await expect(coach(page)).toContainText("b4 is a mistake");
  await action(page, "overview").click();
  await expect(coach(page)).toContainText("Black won 26–10");
  await expect(page).not.toHaveURL(/retry/); // Going to the address that is shown would do nothing.

  await page.goto(`/${reviewLink(endgame)}&retry=1`);
  await expect(coach(page)).toContainText("Yes, a6");
  await action(page, "show-me").click();
  await expect(page.locator(".replay-lines")).toHaveCount(2);
});

test("Retry keeps an answer before the next frame, and says when the browser keeps nothing", async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await openReview(page, endgame);
  await action(page, "retry").click();
  await page.clock.pauseAt(3_600_000);
  await square(page, "a1").click();
  await expect(page.locator("[data-puzzle=solved]")).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"solved":"a1"');

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await action(page, "reset-puzzle").click();
  await square(page, "a3").click();
  await expect(page.locator(".caution")).toContainText("not saving your lines and answers");
  await page.clock.resume();
  await action(page, "leave-retry").click();
  await page.locator("[data-legal]").last().click();
  await expect(page.locator(".own-lines")).toContainText("not saving your lines and answers");
});

test("on a phone the names, the board, the verdict and the step buttons are in view together", async ({
  page,
}) => {
  await openReview(page, { ...wipeout, you: "white", ply: 8 });
  for (const size of [phone, { width: 390, height: 844 }]) {
    await page.setViewportSize(size);
    for (const part of [".scoreboard", ".board", ".coach", ".game-controls"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    const [card, controls] = await Promise.all(
      [".coach", ".game-controls"].map((each) => page.locator(each).boundingBox()),
    );
    expect(card.y + card.height).toBeLessThanOrEqual(controls.y);
  }
  await page.evaluate(() => scrollTo(0, 9999));
  const [board, card] = await Promise.all(
    [".board", ".coach"].map((each) => page.locator(each).boundingBox()),
  );
  expect(card.y).toBeGreaterThanOrEqual(board.y + board.height);

  await page.goto(`/${reviewLink({ ...endgame, moves: "" })}`);
  await finished(page);
  await expect(coach(page)).toContainText("Black is 18 discs ahead");
  await expect(page.locator(".best-moves li")).toHaveCount(6);
  await expect(page.locator("[data-graph], table")).toHaveCount(0);
  await expectAccessible(page);
});

test("where e4 wins by 2, the review claims no deficit, and Retry does not call d5's draw as good", async ({
  page,
}) => {
  const before = { size: 6, moves: "c2b4e5c1a4f6b3c5", you: "black" } as const;
  await openReview(page, before);
  await expect(coach(page)).toContainText(
    /the game is too close to call|you are 2 discs ahead|It turned at move 8, when White played c5/,
  );
  await expect(page.locator(".review")).not.toContainText(/you (are|were) [^.]*behind/i);

  await page.goto(`/${reviewLink({ ...before, moves: `${before.moves}b5` })}&retry=9`);
  await expect(coach(page)).toContainText("You played b5 here");
  await square(page, "d5").click();
  // A hurried estimate may put d5 first, and must then own to its doubt.
  await expect(coach(page)).toContainText(
    /d5 is (too close to call|not the answer)|d5 looks best.*too close to call/,
  );
});
