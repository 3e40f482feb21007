import { isLiteralElement, type MessageFormatElement, parse } from "@formatjs/icu-messageformat-parser";
import type { Plugin, Rolldown } from "vite";
import type { Language } from "../src/messages/language.ts";
import manifest from "./manifest.json" with { type: "json" };
import { pseudoLanguage } from "./pseudo-language.ts";
import { type Catalogues, completed, mapMessages, readEnglish, readTranslations } from "./translations.ts";

const catalogueFile = /\/messages\/en\/([\w-]+)\.json$/;

/** The names of the catalogues that the entry reaches with no import(). */
function firstCatalogues(build: Rolldown.PluginContext): string[] {
  const reached = new Set([...build.getModuleIds()].filter((id) => build.getModuleInfo(id)?.isEntry));
  for (const id of reached) for (const next of build.getModuleInfo(id)?.importedIds ?? []) reached.add(next);
  return [...reached].flatMap((id) => catalogueFile.exec(id)?.[1] ?? []);
}

/** Most messages are plain text, which needs no formatter. */
function packed(parts: MessageFormatElement[]): MessageFormatElement[] | string {
  return parts.length === 1 && parts[0] && isLiteralElement(parts[0]) ? parts[0].value : parts;
}

const escaped = (text = ""): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The server cannot know the setting, so this page speaks every language. */
function notFoundPage(languages: [string, Catalogues][]): string {
  const parts = languages.map(
    ([code, { shell }]) =>
      `<section lang="${code}"><h1>${escaped(shell?.noPage)}</h1><p><a href="/">${escaped(shell?.backHome)}</a></p></section>`,
  );
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>404 · Reversi</title>
<main>${parts.join("")}</main>
</html>
`;
}

/**
 * Takes the messages out of the scripts, and gives each language two packs and a manifest.
 * They are parsed here, so that a malformed English message fails the build and the page needs no parser.
 */
export function languagePacks(pseudo: boolean): Plugin {
  const english = readEnglish();
  const languages = Object.entries({ en: english, ...readTranslations() }).map(
    ([code, catalogues]): [string, Catalogues] => [code, completed(english, catalogues)],
  );
  const table: Record<string, Language> = {};

  function emit(build: Rolldown.PluginContext, language: string, texts: Catalogues, first: string[]): void {
    const parsed = mapMessages(texts, (text) => packed(pseudo ? pseudoLanguage(parse(text)) : parse(text)));
    function pack(part: "first" | "rest"): string {
      const chosen = Object.entries(parsed).filter(([name]) => first.includes(name) === (part === "first"));
      const source = JSON.stringify({ language, catalogues: Object.fromEntries(chosen) });
      return build.getFileName(build.emitFile({ type: "asset", name: `${language}.${part}.json`, source }));
    }
    table[language] = { name: texts.static?.language ?? language, first: pack("first"), rest: pack("rest") };

    const [name, description] = [texts.shell?.name, texts.page?.description];
    build.emitFile({
      type: "asset",
      fileName: language === "en" ? "manifest.webmanifest" : `manifest.${language}.webmanifest`,
      source: JSON.stringify({ lang: language, name, short_name: name, description, ...manifest }),
    });
  }

  return {
    name: "language-packs",
    enforce: "pre",
    transform: {
      filter: { id: catalogueFile },
      handler: (_, id) => JSON.stringify(catalogueFile.exec(id)?.[1]),
    },
    generateBundle(): void {
      const first = firstCatalogues(this);
      for (const [language, texts] of languages) emit(this, language, texts, first);
      this.emitFile({ type: "asset", fileName: "404.html", source: notFoundPage(languages) });
    },
    transformIndexHtml: {
      order: "post",
      handler: (html) =>
        html
          .replace("LANGUAGES", () => escaped(JSON.stringify(table)))
          .replaceAll("DESCRIPTION", () => escaped(english.page?.description))
          .replace("NEEDS_SCRIPT", () =>
            languages
              .map(([code, texts]) => `<p lang="${code}">${escaped(texts.static?.needsScript)}</p>`)
              .join(""),
          ),
    },
  };
}
