import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { navigate, type Route } from "../../ui/router";
import { useTitle } from "../../ui/title";
import { usePlace } from "../../widgets/place";
import { GameChoice } from "./game-choice";
import { GamePreview } from "./game-preview";
import { ImportForm } from "./import-form";
import { type Imported, imported, numbersOf } from "./imported";
import { useLastFile } from "./last-file";
import { EncodingChoice, Faults } from "./notes";
import { useImport } from "./use-import";
import { t } from "./words";
import "./import.css";

/** Each step has an address, so that Back retraces them: "#/import", "#/import/games" and "#/import/12". */
export default function ImportScreen({ path }: Route): JSX.Element {
  const restoring = useLastFile(path);
  return restoring && path ? <div class="page" /> : <Steps path={path} />;
}

function Steps({ path }: { path: string }): JSX.Element {
  const file = path ? imported.value : undefined;
  const chosen = file?.games[Number(path) - 1];
  useTitle(t("title"));
  usePlace(path);
  const count = chosen && file ? file.games.length : 0;
  return (
    <div class="page stack import">
      <div class="page-head">
        <h1 tabIndex={-1} data-focus-home={file ? undefined : true}>
          {t("title")}
        </h1>
        {file && (
          <Button small onClick={() => (count > 1 ? history.back() : navigate("#/import"))}>
            {count > 1 ? t("all", { count }) : t("another")}
          </Button>
        )}
      </div>
      {!file ? (
        <ImportForm />
      ) : chosen ? (
        <>
          <GamePreview game={chosen} />
          <Faults title="notes" faults={notesOn(file, Number(path) - 1)} />
          {count === 1 && <Faults title="skipped" faults={file.skipped} />}
          <Encoding file={file} />
        </>
      ) : (
        <>
          <h2 tabIndex={-1} data-focus-home>
            {t("choose", { count: file.games.length })}
          </h2>
          <Faults title="skipped" faults={file.skipped} />
          <Faults title="notes" faults={file.notes} />
          <Encoding file={file} />
          <GameChoice file={file} />
        </>
      )}
    </div>
  );
}

function notesOn(file: Imported, index: number): Imported["notes"] {
  const number = numbersOf(file)[index];
  return file.notes?.filter(({ facts }) => facts.game === number);
}

/** Names in plain ASCII read the same in every encoding, so there is then nothing to choose. */
function Encoding({ file }: { file: Imported }): JSX.Element | null {
  const { source = file.source, error, open } = useImport();
  const doubtful = file.games.some(({ black, white, event }) => /[^ -~]/.test([black, white, event].join()));
  if (!doubtful && !(typeof source === "object" && source.encoding)) return null;
  return (
    <>
      <EncodingChoice source={source} open={open} used={file.encoding} />
      <p class="import-error" role="alert">
        {error}
      </p>
    </>
  );
}
