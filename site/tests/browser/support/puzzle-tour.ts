import { sample, storedPuzzles } from "../../support/puzzles";
import { playMoves } from "./play";
import type { Visitor } from "./visitor";

export async function puzzleTour(you: Visitor): Promise<void> {
  await you.page.clock.setFixedTime(new Date(2026, 11, 23, 12));
  await you.page.addInitScript((items) => location.host && Object.assign(localStorage, items), storedPuzzles);
  await you.open("/#/puzzles", "the puzzles", ".daily-picture svg");
  await you.dialog("a result to share", ["share-result"]);
  await you.open("/#/puzzles/daily", "a solved daily puzzle", "[data-puzzle=solved]");
  await you.open("/#/puzzles/daily/2026-12-20", "another day's puzzle", "today");
  await you.open(`/#/puzzles/${sample.id}`, "a puzzle", `[data-puzzle-id="${sample.id}"]`);
  await playMoves(you.page, sample.wrong);
  await you.look("a wrong move", "try-again");
  await you.open("/#/puzzles/m-fixture", "a mistake from a game", "[data-square=b1][data-mark=wrong]");
  await you.open("/#/puzzles/nothing", "no such puzzle", ".narrow [role=alert]");
}
