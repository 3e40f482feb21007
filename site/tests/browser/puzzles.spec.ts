// The daily puzzle and the trainer. Their rules are in the unit tests.
import type { Page } from "@playwright/test";
import { courseOf, type Endgame, moveOf } from "../../src/screens/puzzles/endgame";
import { dailyEndgame } from "../../src/screens/puzzles/sets";
import { parseDay } from "../../src/services/puzzles/calendar";
import { sample, shippedFiles, storedPuzzles } from "../support/puzzles";
import { expect } from "./support/fixtures";
import { link, spoken, test } from "./support/online";
import { action, expectAccessible, phone, playMoves, square } from "./support/play";
import { coach, endgame, openReview } from "./support/review";

const dailyOf = async (date: string) => (await dailyEndgame(shippedFiles(), parseDay(date))) as Endgame;
const board = (page: Page) => page.locator("[data-puzzle-id]");

/** Plays the best move at each turn, with the keyboard. */
async function solve(page: Page, puzzle: Endgame): Promise<void> {
  const moves: string[] = [];
  for (let course = courseOf(puzzle, moves); course.state !== "solved"; course = courseOf(puzzle, moves)) {
    moves.push(course.due ?? moveOf(course.choices[0]));
    if (!course.due) await page.locator(`[data-square=${moves.at(-1)}][data-legal]`).press("Enter");
  }
  await expect(board(page)).toHaveAttribute("data-puzzle", "solved");
}

test.describe("on a phone, fourteen hours ahead of UTC", () => {
  test.use({ viewport: phone, timezoneId: "Pacific/Kiritimati" });

  test("a newcomer is one tap from today's puzzle, fails it, solves it across midnight and shares it", async ({
    page,
  }) => {
    const [puzzle, next] = [await dailyOf("2026-12-25"), await dailyOf("2026-12-26")];
    await page.clock.install({ time: new Date("2026-12-25T23:00+14:00") });
    await page.goto("/");
    await expect(action(page, "daily-puzzle")).toBeInViewport({ ratio: 1 });
    await page.clock.runFor(2000); // The round of saving at the start would otherwise find the first try.
    await action(page, "daily-puzzle").click();
    await expect(board(page)).toHaveAttribute("data-puzzle-id", puzzle.id);
    await expect(spoken(page)).toContainText("Daily puzzle · Friday, December 25.");
    const asked: string[] = [];
    page.on(
      "request",
      (request) => /\/(engine|puzzle-results)/.test(request.url()) && asked.push(request.url()),
    );

    const wrong = moveOf(puzzle.choices.at(-1));
    await playMoves(page, wrong);
    await expect(spoken(page)).toContainText(new RegExp(`${wrong} loses\\. It .* by \\d+ discs`));
    await expectAccessible(page);
    await action(page, "show-me").click();
    await expect(coach(page)).toContainText(`How ${wrong} is punished`);
    await page.goBack();
    await action(page, "try-again").click();
    await expect(square(page, wrong)).toHaveAttribute("data-mark", "wrong");

    await page.clock.fastForward("02:00:00");
    await expect(page.getByText("A new day has begun")).toBeVisible();
    await solve(page, puzzle);
    await expect(spoken(page)).toContainText(/Solved\. .* 1 day in a row/);
    expect(asked).toEqual([]);
    await action(page, "share-result").click();
    await expect(page.locator("dialog textarea")).toHaveValue(
      /^Reversi daily puzzle, Dec 25, 2026\n🟥🟩 Solved at the second try\nhttp\S+#\/puzzles\/daily\/2026-12-25$/,
    );
    await page.keyboard.press("Escape");

    await action(page, "today").click();
    await expect(board(page)).toHaveAttribute("data-puzzle-id", next.id);
    await solve(page, next);
    await page.getByRole("link", { name: "Reversi, home" }).click();
    await expect(action(page, "daily-puzzle")).toContainText("Solved · 2 days");
  });
});

test("a try outlasts a reload and the analysis board, and counts once", async ({ page }) => {
  await page.goto(`/#/puzzles/${sample.id}`);
  await playMoves(page, "a2g8");
  await expect(page.locator(".puzzle-about")).toContainText(
    /rating is \d+ \(−\d+\)\. This one comes back tomorrow/,
  );
  await page.reload();
  await action(page, "analyse").click();
  await expect(page).toHaveURL(/#\/analysis\/v1\/8\/a2h2g8g2/);
  await page.goBack();
  await expect(coach(page)).toContainText("g8 loses");
  await action(page, "show-answer").click();
  await expect(square(page, "g2")).toHaveAttribute("data-mark", "hint");
  await playMoves(page, sample.moves.slice(1).join(""));
  await expect(coach(page)).toContainText("That is the solution");
  await action(page, "all-puzzles").click();
  await expect(page.locator(".puzzle-rating")).toContainText("0 of 1 solved");
});

test("a review's mistakes come back in the trainer, and progress merges between linked devices", async ({
  page,
  newPerson,
}) => {
  await openReview(page, { ...endgame, you: "black" });
  const other = await newPerson();
  await other.addInitScript((items) => location.host && Object.assign(localStorage, items), storedPuzzles);
  await other.goto("/");
  await link(page, other);
  await other.goto("/#/puzzles");
  const stored = (each: Page) =>
    each.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.includes(":puzzle:"))
        .sort(),
    );
  await expect.poll(async () => (await stored(other)).length).toBeGreaterThan(4);
  await expect.poll(() => other.evaluate(() => localStorage["reversi:puzzle:b2"])).toContain("sent");
  await page.reload();
  await expect.poll(() => stored(page)).toEqual(await stored(other));

  await other.goto("/#/puzzles/train?size=6");
  await expect(coach(other)).toContainText(/From a game of yours.*Find a better move for Black/);
  await action(other, "show-answer").click();
  await expect(other.locator(".puzzle-about")).toHaveText("This one comes back tomorrow.");
  await expect(action(other, "show-me")).toBeVisible();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Learn leads to a theme, and the trainer then works offline", async ({ page, ownServer }) => {
    await page.goto(`${ownServer.url}/#/learn/parity`);
    await action(page, "theme-puzzles").click();
    await expect(coach(page)).toContainText("Parity · 8×8");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await ownServer.kill();
    await page.reload();
    const first = await board(page).getAttribute("data-puzzle-id");
    await action(page, "next-puzzle").click();
    await expect(board(page)).not.toHaveAttribute("data-puzzle-id", first);
    await page.goto(`${ownServer.url}/#/puzzles/train?size=10`);
    await expect(page.getByRole("heading", { name: "The puzzle did not load" })).toBeVisible();
  });
});
