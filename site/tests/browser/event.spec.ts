import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { createEvent, eventOnServer, joinByRoute, joinEvent } from "./support/event";
import { expect } from "./support/fixtures";
import { link as linkDevices, playUntil, spoken, status, test } from "./support/online";
import { action, expectAccessible } from "./support/play";

const formula = '=1+1,"Di"';
const ownPlace = (page: Page) => page.locator("[data-own-place]");

async function downloaded(page: Page, format: string): Promise<string> {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    action(page, `download-${format}`).click(),
  ]);
  expect(file.suggestedFilename()).toBe(`Friday-club.${format}`);
  return readFile(await file.path(), "utf8");
}

async function setResult(organiser: Page, board: number, winner: string): Promise<void> {
  await organiser.locator(`[data-board="${board}"] [data-action=set-result]`).click();
  await organiser.locator(`dialog input[value=${winner}]`).check();
  await action(organiser, "save-result").click();
  await expect(organiser.locator(`[data-board="${board}"]`)).toHaveAttribute("data-state", "ruled");
}

test("an organiser and five phones play a whole event", async ({ page: organiser, newPerson, ownServer }) => {
  test.slow();
  await organiser.setViewportSize({ width: 1280, height: 800 });
  const link = await createEvent(organiser, ownServer.url, "Friday club", ["6", "None", "even", "swiss"]);
  const phones = new Map<string, Page>();
  const points = new Map<string, number>();
  const score = (name: string, more: number) => points.set(name, (points.get(name) ?? 0) + more);

  async function arrive(name: string, listedAs: string = name): Promise<Page> {
    const phone = await newPerson();
    await phone.goto(link);
    await joinEvent(phone, name);
    await expect(ownPlace(phone)).toContainText(listedAs);
    phones.set(listedAs, phone);
    score(listedAs, 0);
    return phone;
  }

  /** Starts a round, and returns its games once each phone has gone to its board by itself. */
  async function startRound(round: number) {
    await organiser.getByRole("button", { name: `Start round ${round}` }).dblclick();
    await expect(organiser.getByRole("heading", { name: `Round ${round}` })).toBeVisible();
    const { players, rounds } = await eventOnServer(link);
    expect(rounds).toHaveLength(round);
    const nameOf = (id?: string) => players.find((player) => player.id === id)?.name;
    const games = [];
    for (const { black, white, room } of rounds[round - 1]) {
      const names = [nameOf(black), nameOf(white)];
      const pages = names.map((name) => phones.get(name));
      if (!room) {
        await pages[0].goto(link); // The lot may fall on a player who is in a review, and is left there.
        await expect(ownPlace(pages[0])).toContainText(/You have a bye.*counts as a win, 22–14/);
        score(names[0], 1);
        continue;
      }
      for (const [index, color] of ["black", "white"].entries()) {
        await expect(pages[index]).toHaveURL(new RegExp(`#/room/${room}$`));
        await expect(pages[index].locator("[data-room=playing]")).toHaveAttribute("data-you", color);
      }
      games.push({ names, pages });
    }
    return games;
  }

  async function playOut({ names, pages }): Promise<void> {
    await playUntil(pages, 99);
    // The board shows the result only until the player is led back, but what was announced stays.
    const said = await spoken(pages[0]).getByText("Game over.").textContent();
    const blacks = said.includes("You win") ? 1 : said.includes("Draw") ? 0.5 : 0;
    score(names[0], blacks);
    score(names[1], 1 - blacks);
  }

  async function resign({ names, pages }): Promise<void> {
    await action(pages[1], "resign").click();
    await action(pages[1], "confirm").click();
    await expect(
      organiser.locator("[data-state=resigned] [data-won]").getByText(names[0], { exact: true }),
    ).toBeVisible();
    score(names[0], 1);
  }

  await arrive("Ada");
  await arrive("Ada", "Ada (2)");
  await arrive("Cy");
  await arrive(formula);
  await action(organiser, "event-settings").click();
  await organiser.getByLabel("Number of rounds").fill("3");
  await action(organiser, "save-settings").click();
  await expect(organiser.locator("[data-organiser]")).toContainText("4 players: a Swiss of 3 rounds");
  const [projector] = await Promise.all([
    organiser.waitForEvent("popup"),
    action(organiser, "projector").click(),
  ]);
  await expect(projector.locator("[data-player]")).toHaveCount(4);
  await organiser.bringToFront();

  const first = await startRound(1);
  await test.step("the server restarts in the middle of a game, and the projector keeps up", async () => {
    await playUntil(first[0].pages, 4);
    await expect(projector.locator('[data-board="1"]')).toHaveAttribute("data-plies", "4");
    await ownServer.kill();
    await expect(organiser.getByRole("alert")).toContainText("The connection is lost");
    await ownServer.start();
    for (const page of [organiser, projector, ...phones.values()])
      await page.evaluate(() => dispatchEvent(new Event("online")));
    await playUntil(first[0].pages, 6);
    await expect(projector.locator('[data-board="1"]')).toHaveAttribute("data-plies", "6");
    await playOut(first[0]);
  });

  await test.step("a latecomer types the code with an input method, and may only watch", async () => {
    const phone = await newPerson();
    await phone.goto(ownServer.url);
    await action(phone, "play-online").click();
    await phone.getByLabel("Have a code?").focus();
    const text = link.slice(-8).replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    const devtools = await phone.context().newCDPSession(phone);
    await phone.evaluate(() =>
      addEventListener("submit", () => document.body.toggleAttribute("data-submitted", true)),
    );
    await devtools.send("Input.imeSetComposition", { text, selectionStart: 8, selectionEnd: 8 });
    await phone.keyboard.press("Enter");
    await expect(phone.locator("body")).not.toHaveAttribute("data-submitted");
    await devtools.send("Input.insertText", { text });
    await phone.keyboard.press("Enter");
    await joinEvent(phone, "Eve");
    await expect(ownPlace(phone)).toContainText("not in this round");
    await action(phone, "watch").click();
    await expect(status(phone)).toContainText("The seats are reserved");
    phones.set("Eve", phone);
    score("Eve", 0);
  });

  await test.step("a no-show loses, and everyone is led back", async () => {
    await setResult(organiser, 2, "white");
    score(first[1].names[1], 1);
    await expect(ownPlace(first[1].pages[0])).toContainText(/You lost 0–36.*The organiser set this result/);
    for (const phone of first[0].pages) await expect(ownPlace(phone)).toContainText(/You (won|lost|drew)/);
    await action(first[0].pages[0], "review").click();
    await expect(first[0].pages[0]).toHaveURL(/#\/review\/v1\/6\/\w+\?start=.*you=black/);
  });

  await test.step("round 2 fetches players from a review and another board, and one result is corrected", async () => {
    const games = await startRound(2);
    for (const game of games) await resign(game);
    await setResult(organiser, 1, "draw");
    score(games[0].names[0], -0.5);
    score(games[0].names[1], 0.5);
  });

  await test.step("a phone dies in round 3, and a new one takes its seat", async () => {
    const games = await startRound(3);
    const [dead, spare] = [games[0].pages[0], await newPerson()];
    await organiser.getByRole("button", { name: games[0].names[0], exact: true }).click();
    await action(organiser, "give-seat").click();
    await spare.goto(await organiser.getByLabel("Seat link", { exact: true }).inputValue());
    await organiser.keyboard.press("Escape");
    await action(spare, "take-seat").click();
    await expect(spare.locator("[data-room]")).toHaveAttribute("data-you", "black");
    await expect(dead.locator("[data-room]")).toHaveAttribute("data-you", "spectator");
    games[0].pages[0] = spare;
    await playOut(games[0]);
    await resign(games[1]);
    await expect(ownPlace(spare)).toContainText(/You (finished|share)/);
    await expectAccessible(spare);
  });

  await test.step("the standings and the files agree with what was played", async () => {
    for (const screen of [organiser, projector]) {
      await expect(screen.locator("[data-event=finished]")).toBeVisible();
      const rows = await screen
        .locator("tr[data-player]")
        .evaluateAll((all) =>
          all.map((row): [string, number] => [
            row.querySelector("bdi").textContent,
            Number(row.querySelector("b").textContent.replace("½", ".5")),
          ]),
        );
      expect(new Map(rows)).toEqual(points);
      expect(rows.map(([, each]) => each)).toEqual([...points.values()].sort((a, b) => b - a));
      await expectAccessible(screen);
    }
    expect((await downloaded(organiser, "pgn")).match(/\[Event "Friday club"\]/g)).toHaveLength(2);
    const csv = await downloaded(organiser, "csv");
    expect(csv).toMatch(/^\uFEFF/);
    expect(csv).toContain(`"'=1+1,""Di"""`);
    const reader = await newPerson({ locale: "ja" });
    await reader.goto(organiser.url());
    const japanese = await downloaded(reader, "csv");
    expect(japanese).toMatch(/^\uFEFF順位,名前,.*,3回戦の石数\r\n/);
    expect(japanese).not.toMatch(/Round|black|white|bye/);
    await organiser.goto(`${ownServer.url}/#/event`);
    await expect(action(organiser, "open-event")).toContainText(/Friday club.*Finished.*5 players/);
  });
});

test("an organiser who plays too keeps the controls, on a linked device as well", async ({
  page: phone,
  newPerson,
  server,
}) => {
  const link = await createEvent(phone, server.url, "Class 4", ["6"]);
  await action(phone, "play-too").click();
  await phone.locator("dialog [name=name]").fill("Ada");
  await phone.keyboard.press("Enter");
  await expect(ownPlace(phone)).toContainText("You are in, as Ada");
  await joinByRoute(link, "Bo");
  await action(phone, "start-round").click();
  await expect(phone.locator("[data-room=playing]")).toBeVisible();

  // Having left the board, a player is not sent to it again.
  await phone.goBack();
  await phone.reload();
  await expect(phone.locator("[data-event][data-connection=live]")).toBeVisible();
  await action(phone, "add-player").click();
  await phone.locator("dialog [name=name]").fill("Cy");
  await phone.keyboard.press("Enter");
  await expect(phone.locator("[data-player=p3]")).toContainText("Cy (no device)");
  await expect(phone).toHaveURL(link);

  const laptop = await newPerson();
  await linkDevices(phone, laptop);
  await phone.goto(link);
  await action(phone, "to-board").click();
  await expect(phone.locator("[data-room=playing]")).toBeVisible();
  await laptop.goto("/#/event");
  await action(laptop, "open-event").click();
  await expect(laptop.locator("[data-room=playing]")).toBeVisible();
  await action(laptop, "back-to-event").click();
  await setResult(laptop, 1, "neither");
  await expect(ownPlace(phone)).toContainText("You lost 0–0 to Bo");
  await action(laptop, "set-result").click();
  await action(laptop, "clear-result").click();
  await expect(action(phone, "to-board")).toBeVisible();

  await laptop.getByRole("button", { name: "Bo", exact: true }).click();
  await laptop.locator("dialog [name=name]").fill("Bob");
  await laptop.keyboard.press("Enter");
  await laptop.getByRole("button", { name: "Bob", exact: true }).click();
  await action(laptop, "withdraw").click();
  await expect(phone.locator("[data-player=p2]")).toContainText("Bob (withdrawn)");
});
