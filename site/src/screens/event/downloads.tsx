import type { JSX } from "preact";
import { catalogue } from "../../messages/catalogue";
import en from "../../messages/en/spreadsheet.json" with { type: "json" };
import { WordedError } from "../../messages/wording";
import { Button } from "../../ui/button";
import { importIcon } from "../../ui/icons";
import { download } from "../../widgets/download";
import { TaskError, useTask } from "../../widgets/task";
import type { EventProps } from "./props";
import { t } from "./text";

const spreadsheet = catalogue(en);

const formats = ["pgn", "csv"] as const;
type Format = (typeof formats)[number];

export function Downloads({ live, view: { event } }: EventProps): JSX.Element | null {
  const task = useTask();
  if (!event.rounds.flat().some(({ room, result }) => room && result)) return null;

  async function save(format: Format): Promise<void> {
    const query = new URLSearchParams(spreadsheet.keys().map((key) => [key, spreadsheet(key)]));
    const texts = await live.api.call<Record<Format, string>>("GET", `export?${query}`, { retries: 1 });
    if (!texts[format]) throw new WordedError(() => t("download.noGames"));
    const words = event.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [event.code];
    download(texts[format], `${words.join("-")}.${format}`);
  }

  return (
    <>
      <div class="even-row">
        {formats.map((format) => (
          <Button
            key={format}
            icon={importIcon}
            data-action={`download-${format}`}
            disabled={task.busy}
            onClick={() => task.run(() => save(format))}
          >
            {t(`download.${format}`)}
          </Button>
        ))}
      </div>
      <TaskError task={task} />
    </>
  );
}
