import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sentences } from "../../messages/sentences";
import { showDialog } from "../../services/page/dialogs";
import { abandon, deletionWarning } from "../../services/play/stakes";
import { deleteRoom, listingFailures } from "../../services/rooms/room-list";
import { deviceState, noteOnKey } from "../../services/storage/key-notes";
import { sync } from "../../services/sync/background";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/button";
import type { Closable } from "../../ui/dialog";
import { barsIcon, Icon } from "../../ui/icons";
import { devicesIcon } from "../../ui/online-icons";
import type { Route } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { ConfirmDialog } from "../../widgets/confirm-dialog";
import { playOnline } from "../../widgets/open";
import type { Entry } from "./entries";
import { GameCard } from "./game-card";
import { InsightsScreen } from "./insights-screen";
import { insightsLink } from "./insights-text";
import { LinkDialog } from "./link-dialog";
import { t } from "./text";
import { type Listing, useEntries } from "./use-entries";

import "./games.css";

const pageSize = 24;

/** Serves "#/games", "#/games/insights" and "#/games/insights/TOPIC". */
export default function GamesScreen({ path, query }: Route): JSX.Element {
  const listing = useEntries();
  const [part, topic = ""] = path.split("/");
  if (part !== "insights") return <GameList {...listing} />;
  return <InsightsScreen entries={listing.entries} topicName={topic} query={query} />;
}

function GameList({ entries, fetching }: Listing): JSX.Element {
  const status = sync.status.value;
  const [deleting, setDeleting] = useState<Entry>();
  useTitle(t("title"));

  const unreachable = listingFailures.value > 0 || status.state === "unreachable";
  const state = fetching ? "working" : unreachable ? "unreachable" : status.state;
  const reason = status.state === "refused" ? status.reason.message : "";

  return (
    <div class="page games">
      <div class="page-head">
        <h1 tabIndex={-1} data-focus-home>
          {t("title")}
        </h1>
        <div class="row">
          <a class="button small" data-action="insights" href={insightsLink()}>
            <Icon path={barsIcon} />
            {t("insights")}
          </a>
          <Button small icon={devicesIcon} data-action="link-device" onClick={() => showDialog(LinkDialog)}>
            {t("link")}
          </Button>
        </div>
        <p class="help" role="status" data-sync={state}>
          {t(`sync.${state}`, { reason, games: entries.length })}
        </p>
      </div>
      <DeviceNews />
      <Section title={t("inProgress")} entries={entries.filter(isAhead)} onDelete={setDeleting} />
      <Section
        title={t("finished")}
        entries={entries.filter((entry) => !isAhead(entry) && !isKept(entry))}
        onDelete={setDeleting}
      />
      <Section title={t("imported")} entries={entries.filter(isKept)} onDelete={setDeleting} />
      {entries.length === 0 && !fetching && <NoGames />}
      {deleting && (
        <DeleteDialog
          entry={deleting}
          onClose={() => setDeleting((now) => (now === deleting ? undefined : now))}
        />
      )}
    </div>
  );
}

/** A finished game stays among those in progress while a rematch is on offer. */
function isAhead({ status, source }: Entry): boolean {
  return status !== "finished" || ("code" in source && Boolean(source.view?.room.offer));
}

function isKept({ source }: Entry): boolean {
  return "gameId" in source && Boolean(source.kept);
}

function DeviceNews(): JSX.Element | null {
  const { news } = deviceState.value;
  if (!news) return null;
  return (
    <div class="caution device-news">
      <p role="alert">{t(`news.${news}`)}</p>
      <Button small onClick={() => noteOnKey({ news: undefined })}>
        {t("understood")}
      </Button>
    </div>
  );
}

interface SectionProps {
  title: string;
  entries: readonly Entry[];
  onDelete: (entry: Entry) => void;
}

function Section({ title, entries, onDelete }: SectionProps): JSX.Element | null {
  const [shown, setShown] = useState(pageSize);
  if (entries.length === 0) return null;
  return (
    <section class="games-section" aria-label={title}>
      <h2>
        {title} <span>{entries.length}</span>
      </h2>
      <ul>
        {entries.slice(0, shown).map((entry) => (
          <GameCard key={entry.key} entry={entry} onDelete={() => onDelete(entry)} />
        ))}
      </ul>
      {entries.length > shown && (
        <Button onClick={() => setShown(shown + 2 * pageSize)}>{t("showMore")}</Button>
      )}
    </section>
  );
}

function NoGames(): JSX.Element {
  return (
    <div class="games-empty card">
      <span class="games-empty-discs">
        <span class="chip black" />
        <span class="chip white" />
      </span>
      <h2>{t("empty")}</h2>
      <p>{t("empty.advice")}</p>
      <div class="row">
        <a class="button primary" href="#/">
          {t("empty.play")}
        </a>
        <Button onClick={playOnline}>{t("empty.invite")}</Button>
      </div>
    </div>
  );
}

function DeleteDialog({ entry, onClose }: Closable & { entry: Entry }): JSX.Element {
  const { source, status } = entry;

  async function remove(): Promise<void> {
    if ("code" in source) await deleteRoom(source.code);
    else {
      abandon(source.gameId);
      void sync.delete(source.gameId);
    }
    setTimeout(() => announce(t("deleted")));
  }

  function consequence(): string {
    if (isKept(entry)) return t("delete.kept");
    if (!("code" in source)) return sentences(t("delete.saved"), deletionWarning(source.gameId));
    if (status === "waiting") return t("delete.waiting");
    return t("delete.match", { games: source.games });
  }

  return (
    <ConfirmDialog
      title={t("delete.title")}
      cancel={t("delete.cancel")}
      confirm={t("delete")}
      onConfirm={remove}
      onClose={onClose}
    >
      {consequence()}
    </ConfirmDialog>
  );
}
