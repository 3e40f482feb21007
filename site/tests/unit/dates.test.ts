import assert from "node:assert/strict";
import { test } from "node:test";
import { occasionOf, recordedDate } from "../../src/messages/dates";

test("a file's whole date is shown in the reader's language", () => {
  for (const written of ["2026.03.01", "2026-03-01"]) assert.equal(recordedDate(written), "Mar 1, 2026");
});

test("a partial, impossible or ambiguous date stays as written", () => {
  for (const written of ["2026", "2026.03.??", "2026.02.30", "2026.13.01", "01.03.2026", "last spring"])
    assert.equal(recordedDate(written), written);
});

test("a date that the event's name gives is not repeated", () => {
  assert.deepEqual(occasionOf({ event: "Paris 2024", date: "2024" }), ["Paris 2024", undefined]);
  assert.deepEqual(occasionOf({ event: "Paris", date: "2024" }), ["Paris", "2024"]);
});
