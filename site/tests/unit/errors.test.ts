import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import en from "../../src/messages/en/errors.json";
import refusals from "../../src/messages/en/refusals.json";
import { ApiError } from "../../src/services/api/client";
import "../../src/services/rooms/room-api";

/** The page checks its own requests, or deals with the refusal without a word. */
const neverShown = `bad_json bad_request bad_size bad_move illegal_move bad_color bad_clock bad_id
  bad_cursor bad_end bad_key unknown_route wrong_method unknown_action not_subscribed room_full game_not_found
  cross_origin key_in_use`;
/** The import screen and the engine service have catalogues of their own. */
const wordedElsewhere = "bad_import too_large allowance_spent";

const root = new URL("../../../", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, root), "utf8");
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Those in the handlers, and those in the API's table, which has the ones that they pass on from the engine. */
function serverCodes(): string[] {
  const sources = readdirSync(new URL("functions", root), { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!_test)\.go$/.test(name))
    .map((name) => read(`functions/${name}`));
  const table = captures(read("docs/api.md") + read("docs/api-events.md"), /^\| [45]\d\d\b(.*)/gm).join();
  return [...captures(sources.join(), /fault\.New\([\w.]+, "(\w+)"/g), ...captures(table, /`(\w+_\w+)`/g)];
}

test("each of the server's error codes is worded, or is one that a player cannot meet", () => {
  const known = [...Object.keys({ ...en, ...refusals }), ...`${neverShown} ${wordedElsewhere}`.split(/\s+/)];
  const codes = serverCodes();
  assert.ok(codes.includes("not_subscribed") && codes.includes("illegal_move"), "both sources were read");
  assert.deepEqual(
    codes.filter((code) => !known.includes(code)),
    [],
  );
});

test("a code with several causes is worded by its facts", () => {
  for (const [code, facts, sentence] of [
    ["too_early", { claimAt: 1 }, /not been gone long enough/],
    ["too_early", {}, /nothing to claim/],
    ["bad_name", { limit: 40 }, /at most 40/],
    ["bad_name", {}, /control characters/],
    ["offer_pending", { kind: "takeback" }, /takeback request first/],
    ["match_full", { limit: 30 }, /holds 30 games/],
  ] as const) {
    assert.match(new ApiError(409, code, facts).message, sentence);
  }
});
