// Who answers a question to the engine: the server, or the device when the server is in trouble.
import { catalogue } from "../../messages/catalogue";
import en from "../../messages/en/engine.json" with { type: "json" };
import type { Size } from "../../rules/position";
import { type ApiError, api, type CallOptions } from "../api/client";
import type { Need } from "./device";
import { preferDevice } from "./preference";
import type { Question, Shortfall } from "./replies";

const t = catalogue(en);

/** `onRetry` hears only of trouble that the device cannot make up for. */
export type AskOptions = Pick<CallOptions, "signal" | "retries" | "patient" | "onRetry" | "timeoutMs">;

/** A cold Lambda that thinks for its whole second answers well within this. */
const patienceMs = 4000;
/** A server that was slow, busy or out of allowance is left alone for this long. */
const restMs = 60_000;
let serverRestsUntil = 0;

globalThis.addEventListener?.("online", () => {
  serverRestsUntil = 0;
});

/** Fetches the engine for a size in the background, if it is not on the device. */
export function prepare(size: Size): void {
  import("./device").then((device) => device.prepare(size)).catch(() => undefined);
}

/** The first full answer wins, and stops the other source. */
export function ask<T>(action: string, question: Question, options: AskOptions): Promise<T> {
  const over = new AbortController();
  const { signal } = over;
  return new Promise<T>((resolve, reject) => {
    options.signal?.throwIfAborted();
    options.signal?.addEventListener("abort", () => reject(options.signal?.reason), { signal });

    let attempt: Promise<boolean> | undefined;
    /** Reports whether the device has answered. */
    function askDevice(need: Need, restServer: boolean): Promise<boolean> {
      attempt ??= import("./device")
        .then((device) => device.answer<T>(action, question, signal, need))
        .then(
          (reply) => {
            if (restServer && !signal.aborted) serverRestsUntil = performance.now() + restMs;
            resolve(reply);
            return true;
          },
          () => {
            attempt = undefined;
            return false;
          },
        );
      return attempt;
    }

    let refusals = 0;
    function coverFor({ status, code, temporary }: ApiError): Promise<boolean> | undefined {
      if (code === "allowance_spent") return askDevice("fetch", true);
      // One refusal is an ordinary crowd, which a download for everyone would only swell.
      if (status === 429 && ++refusals === 2) prepare(question.size);
      // Finding that there is no network costs nothing, so it is tried each time.
      return temporary ? askDevice("coming", status !== 0) : undefined;
    }

    async function askServer(): Promise<void> {
      const timer = setTimeout(askDevice, patienceMs, "coming", true);
      signal.addEventListener("abort", () => clearTimeout(timer));
      const onRetry = async (error: ApiError): Promise<unknown> =>
        (await coverFor(error)) || signal.aborted || options.onRetry?.(error);
      try {
        const call = { ...options, signal, onRetry, body: question };
        const reply = await api<T & Shortfall>("POST", `/engine/${action}`, call);
        if (!reply.noticeCode) return resolve(reply);
        await askDevice("fetch", true);
        resolve({ ...reply, notice: () => t("hurried", { cause: reply.noticeCode }) });
      } catch (error) {
        if (!signal.aborted) await coverFor(error as ApiError);
        reject(error);
      }
    }

    if (!preferDevice.value && performance.now() >= serverRestsUntil) void askServer();
    else
      void askDevice("here", false).then((answered) =>
        answered || signal.aborted ? undefined : askServer(),
      );
  }).finally(() => over.abort());
}
