import assert from "node:assert/strict";
import { test } from "node:test";
import { runAt } from "../../src/screens/openings/drill";
import { openings } from "../../src/services/openings/names";
import { getResult } from "../../src/services/storage/record";
import { loadSettings } from "../../src/services/storage/settings";
import fixture from "../testdata/additions-v1.json";
import { installStorage } from "./support/browser-storage";

test("a stored language, and a result's rating of its level, open whole", () => {
  const { storage } = fixture;
  installStorage(
    Object.fromEntries(Object.entries(storage).map(([name, value]) => [name, JSON.stringify(value)])),
  );
  assert.deepEqual(loadSettings(), storage["reversi:settings"].data);
  assert.deepEqual(getResult("rated"), { id: "rated", ...storage["reversi:result:rated"].data });
});

test("a link to a drill opens on its run, and no opening has lost its code", () => {
  const named = (wanted: string) => openings.find(({ code }) => code === wanted);
  const [, code, query] = fixture.drill.match(/^#\/openings\/(.*)\?(.*)$/);
  const run = runAt(named(code), new URLSearchParams(query));
  assert.deepEqual(run, { opening: named("cow"), you: "white", moves: "f5f6e6", slips: [1] });
  assert.deepEqual(
    fixture.openings.split(" ").filter((each) => !named(each)),
    [],
  );
});
