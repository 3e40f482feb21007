import type { Page } from "@playwright/test";
import { expect } from "./support/fixtures";
import { expectNoScrolling, playInTurn, startGame, test } from "./support/online";
import { action, expectAccessible, openGame, phone } from "./support/play";

async function check(page: Page, selector: string): Promise<void> {
  await expect(page.locator(selector).first()).toBeVisible();
  await expectAccessible(page);
  await expectNoScrolling(page);
}

// The host's screens are light and the guest's dark.
test("every state and dialog of a room passes axe and fits a small phone", async ({
  page: host,
  newPerson,
}) => {
  const guest = await newPerson({ colorScheme: "dark" });
  await openGame(host, { mode: "two-player", moves: "f5d6c3d3c4" });
  await action(host, "play-online").click();
  for (const choice of ["Black", "Custom"]) await host.getByRole("dialog").getByLabel(choice).check();
  await host.getByLabel("Your name").fill("W".repeat(40));
  await check(host, "[data-action=create-room]");
  await action(host, "create-room").click();
  await expect(host.locator(".invitation-code")).toBeVisible();
  await expectNoScrolling(host);
  await host.setViewportSize({ width: 1280, height: 720 }); // A desktop shows more of the invitation.
  await check(host, ".invitation-facts");
  await host.setViewportSize(phone);
  await action(host, "share-link").click();
  await check(host, "dialog .qr-code");

  await guest.goto(host.url());
  await playInTurn(host, guest, "f5d6c3");
  await check(guest, "[data-legal]");
  await action(guest, "room-menu").click();
  await check(guest, "[data-action=carry-seat]");
  await action(guest, "carry-seat").click();
  await check(guest, "dialog .qr-code");
  await guest.keyboard.press("Escape");

  await action(host, "offer-takeback").click();
  await check(guest, "[data-action=accept]");
  await expectNoScrolling(host);
  await guest.setViewportSize({ width: 375, height: 553 }); // A small phone with its toolbars out.
  const [answer, controls] = [action(guest, "accept"), guest.locator(".game-controls")];
  const { y, height } = await answer.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await controls.boundingBox()).y);
  await guest.setViewportSize(phone);
  await host.getByLabel("Reversi, home").click();
  await check(host, "[data-action=resume-room]");
  await expect(host.locator("[data-ply='5']")).toBeInViewport({ ratio: 1 });
  await action(host, "resume-room").click();

  await action(guest, "resign").click();
  await check(guest, "[data-action=confirm]");
  await action(guest, "confirm").click();
  await expect(guest.locator("[data-result]")).toBeVisible();
  await expectNoScrolling(guest);
  await action(host, "rematch").click();
  await check(guest, "[data-action=decline]");

  await host.goto("/#/room/AAAAAAAAAAAA");
  await check(host, "[role=alert]");
});

test("the small error pages pass axe", async ({ page }) => {
  await page.route("**/assets/screens-*", (route) => route.abort());
  for (const [address, heading] of [
    ["/#/nowhere", "There is no such page"],
    ["/#/import", "That did not load"],
  ]) {
    await page.goto(address);
    await check(page, `h1:text-is("${heading}")`);
  }
});

test("My games and the device link pass axe", async ({ page, newPerson }) => {
  const other = await newPerson({ colorScheme: "dark" });
  await other.goto("/#/games");
  await check(other, ".games-empty");

  await openGame(page, { moves: "f5d6" });
  await page.goto("/#/games");
  await check(page, "[data-sync=saved]");
  await action(page, "delete").click();
  await check(page, "[data-action=confirm]");
  await page.keyboard.press("Escape");
  await action(page, "link-device").click();
  await check(page, "dialog .qr-code");

  const address = await page.getByLabel("Device link", { exact: true }).inputValue();
  await other.goto(address.slice(0, -1));
  await expect(other.getByRole("heading")).toHaveText("This link is incomplete");
  await expectAccessible(other);
  await other.goto(address);
  await check(other, "[data-action=confirm-link]");
  await action(other, "confirm-link").click();
  await check(other, "[data-game]");
});

test("on a short phone, an offer and a result are read whole after a long name", async ({
  page: host,
  newPerson,
}) => {
  const guest = await newPerson({ locale: "fr" });
  async function expectWhole(words: string): Promise<void> {
    const title = guest.locator(".status-title");
    await expect(title).toContainText(words);
    for (const [width, height] of [
      [320, 568],
      [320, 640],
      [375, 667],
    ]) {
      await guest.setViewportSize({ width, height });
      expect(await title.evaluate((line) => line.scrollWidth - line.clientWidth)).toBeLessThanOrEqual(1);
      const { y: fold } = await guest.locator(".game-controls").boundingBox();
      const status = await guest.locator(".status").boundingBox();
      expect.soft(status.y + status.height, `${words} at ${width}x${height}`).toBeLessThanOrEqual(fold);
    }
  }
  await startGame(host, guest, "f5d6c3", { name: "Jean-Christophe" });
  await action(host, "offer-takeback").click();
  await expectWhole("repr");
  await action(guest, "resign").click();
  await action(guest, "confirm").click();
  await expectWhole("gagne");
  await action(host, "rematch").click();
  await expect(action(guest, "decline")).toBeVisible();
  await expectWhole("gagne");
});
