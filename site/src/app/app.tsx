import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { BoardDefaults } from "../board/board";
import { PlayScreen } from "../screens/play/play-screen";
import { DialogHost, LoadFailure } from "../services/page/dialogs";
import { Lazy } from "../services/page/lazy";
import { settings } from "../services/storage/settings";
import { DeadEnd } from "../ui/dead-end";
import { Piece } from "../ui/pieces";
import { type Route, route } from "../ui/router";
import { t } from "../ui/text";
import { Header } from "./header";
import { screens } from "./routes";

export function App(): JSX.Element {
  const current = route.value;
  return (
    <BoardDefaults.Provider value={settings.value}>
      <Piece>
        <Header />
      </Piece>
      <main tabIndex={-1}>
        <StartAtTop screen={current.screen} />
        <Piece>
          <Screen key={current.screen} {...current} />
        </Piece>
      </main>
      <DialogHost />
      <div id="announcer" class="visually-hidden" role="log" aria-live="polite" data-announcer />
    </BoardDefaults.Provider>
  );
}

/**
 * A new screen starts at its top, for the eye and for the keyboard. This stands before the screen,
 * so that its effect comes first and a screen that restores its own place has the last word.
 */
function StartAtTop({ screen }: Pick<Route, "screen">): null {
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
  return null;
}

function Screen(current: Route): JSX.Element {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  if (error) return <Failure title={t("crashed")} />;
  if (current.screen === "") return <PlayScreen />;
  const load = Object.hasOwn(screens, current.screen) ? screens[current.screen] : undefined;
  if (!load) {
    return (
      <DeadEnd title={t("noPage")}>
        <p>{t("noPage.why")}</p>
      </DeadEnd>
    );
  }
  const loading = <p class="loading">{t("loading")}</p>;
  return <Lazy load={load} props={current} loading={loading} failed={<Failure title={t("notLoaded")} />} />;
}

function Failure({ title }: { title: string }): JSX.Element {
  return (
    <DeadEnd title={title}>
      <LoadFailure />
    </DeadEnd>
  );
}
