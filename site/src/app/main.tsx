import { render } from "preact";
import { guardComposition } from "../ui/composition";
import { guardAgainstDoubleTaps } from "../ui/double-tap";
import { keepFocus } from "../ui/focus";
import { InPieces, nextTask } from "../ui/pieces";
import { App } from "./app";
import { followLanguage } from "./language";
import { startBackgroundWork } from "./routes";
import { followTheme } from "./theme";

/** Keeps downloads that can wait out of the way of the first load. */
const backgroundDelayMs = 1000;

async function start(): Promise<void> {
  await nextTask();
  followLanguage();
  followTheme();
  guardAgainstDoubleTaps();
  guardComposition();
  keepFocus();
  await nextTask();
  // The pieces are put together out of sight, so that the page appears whole.
  const shown = document.getElementById("app") as HTMLElement;
  const drawn = shown.cloneNode() as HTMLElement;
  render(
    <InPieces onWhole={() => shown.replaceWith(drawn)}>
      <App />
    </InPieces>,
    drawn,
  );
}

void start();
setTimeout(startBackgroundWork, backgroundDelayMs);
