import { catalogue } from "../messages/catalogue";
import en from "../messages/en/page.json" with { type: "json" };
import { browserLanguage, languages, type Pack, shownPack } from "../messages/language";
import { completePack, keepData, loadData } from "../services/page/load-chunk";
import { settings } from "../services/storage/settings";
import { t as shell } from "../ui/text";

const t = catalogue(en);

/** All of it, since any screen may be open. */
export async function loadLanguage(language: string): Promise<Pack> {
  const pack = await loadData<Pack>(languages[language]?.first ?? "");
  await completePack(pack);
  return pack;
}

function wantedLanguage(): string {
  return Object.keys(languages).find((code) => code === settings.value.language) ?? browserLanguage;
}

async function showWantedLanguage(): Promise<void> {
  const wanted = wantedLanguage();
  if (wanted === shownPack.peek().language) return;
  const pack = await loadLanguage(wanted).catch(() => undefined);
  if (pack && wanted === wantedLanguage()) shownPack.value = pack;
}

/** Keeps the page's words, `lang`, title and manifest in step with the setting, in whichever tab it was changed. */
export function followLanguage(): void {
  const first = shownPack.peek();
  void keepData(languages[first.language]?.first ?? "", JSON.stringify(first));

  const manifest = Object.assign(document.createElement("link"), { rel: "manifest" });
  let name = document.title;
  shownPack.subscribe(({ language }) => {
    document.documentElement.lang = language;
    // A screen with a title of its own sets it when it is drawn again.
    if (document.title === name) document.title = shell("name");
    name = shell("name");
    document.querySelector("meta[name=description]")?.setAttribute("content", t("description"));
    manifest.href = language === "en" ? "manifest.webmanifest" : `manifest.${language}.webmanifest`;
  });
  document.head.append(manifest);

  settings.subscribe(showWantedLanguage);
  addEventListener("online", showWantedLanguage);
}
