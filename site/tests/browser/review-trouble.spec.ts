import type { Page, Route } from "@playwright/test";
import { reviewLink } from "../../src/rules/review-link";
import version1 from "../testdata/review-v1.json" with { type: "json" };
import { expect, test } from "./support/fixtures";
import { action, expectAccessible, square } from "./support/play";
import { coach, endgame, finished, openReview, reviewRoute, withoutDeviceEngine } from "./support/review";

const note = (page: Page) => page.locator(".review-trouble");
const refuse = (route: Route, status: number, code: string, facts = {}) =>
  route.fulfill({ status, json: { error: { code, facts, message: "The server's English." } } });

test.beforeEach(({ page }) => withoutDeviceEngine(page));

test("a crowded server makes the review slower, and never stops it", async ({ page }) => {
  const refusals = [429, 503, 429, 500, 429, 502, 403, 429];
  await page.clock.install();
  await page.route(reviewRoute, (route) => {
    const status = refusals.shift();
    if (status === 403) return refuse(route, status, "allowance_spent", { cause: "unchecked" });
    return status ? refuse(route, status, "unavailable") : route.fallback();
  });
  await page.goto(`/${reviewLink(endgame)}`);
  const notes = new Set<string>();
  while (refusals.length > 0) {
    await page.clock.runFor(1000);
    expect(await page.getByRole("alert").count()).toBe(0);
    for (const text of await note(page).allTextContents()) notes.add(text);
  }
  await finished(page);
  expect([...notes].join()).toContain("slower than usual");
  await expect(note(page)).toHaveCount(0);
});

test("the review and its values go on when the network returns", async ({ page, context }) => {
  await openReview(page, { ...endgame, moves: "b4" });
  await context.setOffline(true);
  await page.goto(`/${reviewLink(endgame)}`);
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached.");
  await action(page, "previous").click();
  await action(page, "values").click();
  await context.setOffline(false);
  await finished(page);
  await expect(page.locator("[data-mark~=exact]")).toHaveCount(1);
  await expect(note(page)).toHaveCount(0);
});

test("a review that gets no answer says so within ten seconds, and can be asked again", async ({ page }) => {
  await page.clock.install();
  // The page also asks again by itself, and an answer to that would take the button away.
  let answer: () => void;
  const answering = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await page.route(reviewRoute, (route) => answering.then(() => route.continue()));
  await page.route(reviewRoute, () => undefined, { times: 1 });
  await Promise.all([page.waitForRequest(reviewRoute), page.goto(`/${reviewLink(endgame)}`)]);
  // With the clock stopped, no longer wait can bring the note about.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 9000);
  await expect(note(page)).toContainText("No answer has come yet");
  await page.clock.resume();
  await expect(page.locator("#announcer")).toContainText("No answer has come yet");
  await expectAccessible(page);
  await Promise.all([page.waitForRequest(reviewRoute), action(page, "try-again").click()]);
  answer();
  await finished(page);
});

test("a spent day and a spent share each get their own message", async ({ page }) => {
  const messages = {
    day_spent: /^This site has used all of today’s/,
    share_spent: /^Your network has used its share/,
  };
  for (const [cause, message] of Object.entries(messages)) {
    await page.route(reviewRoute, (route) => refuse(route, 403, "allowance_spent", { cause }));
    if (cause === "day_spent") await page.goto(`/${reviewLink(endgame)}`);
    else await action(page, "try-again").click();
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(coach(page)).toContainText("The review is not finished.");
  }
});

test("a review stored in version 1 opens whole with no engine, and its puzzle can be solved", async ({
  page,
}) => {
  await page.addInitScript((storage) => {
    for (const [key, record] of Object.entries(storage)) localStorage[key] ??= JSON.stringify(record);
  }, version1.storage);
  await page.route("**/api/**", (route) => route.abort());
  await page.goto(`/${version1.link}`);
  for (const again of [true, false]) {
    await finished(page);
    await expect(coach(page)).toContainText("b4 is a mistake");
    await expect(coach(page)).toContainText("It passes up the a1 corner. It costs 10 discs; a1 was best.");
    if (again) await page.reload();
  }
  await action(page, "retry").click();
  await square(page, "a1").click();
  await expect(coach(page)).toContainText("Yes, a1 is best");
});

test("a review stored in version 1 is judged again when the engine answers", async ({ page }) => {
  await page.addInitScript(() => {
    const verdicts = ["f5", "d6"].map((move, ply) => {
      const value = { move, score: 7, exact: false };
      return { ply, color: ply ? "white" : "black", played: value, best: value };
    });
    const data = { name: "review:8::f5d6", usedAt: 1, verdicts };
    localStorage[`reversi:${data.name}`] = JSON.stringify({ v: 1, data });
  });
  await openReview(page, { size: 8, moves: "f5d6" });
  await expect(coach(page)).toContainText(/Perpendicular opening/);
  await expect(coach(page)).not.toContainText("7 discs");
});
