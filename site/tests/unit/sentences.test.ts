import assert from "node:assert/strict";
import { test } from "node:test";
import { sentences } from "../../src/messages/sentences";

test("sentences have a space between them, except after a full-width stop", () => {
  assert.equal(sentences("Black passes.", false, "", "À vous !", undefined), "Black passes. À vous !");
  assert.equal(sentences("黒はパスです。", "正解！", "b4は悪手です。"), "黒はパスです。正解！b4は悪手です。");
});
