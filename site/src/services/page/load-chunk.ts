// Fetches the site's own files, however busy the server is. The build sends every import() through here.
import ky, { HTTPError } from "ky";
import { languages, type Pack, shownPack } from "../../messages/language";
import { route } from "../../ui/router";

const fetches = new Map<string, Promise<unknown>>();

/** A success stands for good, and a failure is forgotten. */
function once<T>(file: string, load: (file: string) => Promise<T>): Promise<T> {
  const loaded = fetches.get(file) ?? load(file);
  fetches.set(file, loaded);
  loaded.catch(() => fetches.delete(file));
  return loaded as Promise<T>;
}

/**
 * Browsers remember a failed import(), so it cannot be tried again. A fetch can: each file is first
 * brought into the HTTP cache, and only then imported. Its messages come meanwhile.
 */
export async function loadChunk<T>(
  importIt: () => Promise<T>,
  files: string[] = [],
  base?: string,
): Promise<T> {
  const fetchFile = (name: string): Promise<void> =>
    once(new URL(name, base).href, async (file) => {
      const text = await fetchText(file);
      if (file.endsWith(".css")) addStyles(text);
    });
  async function fetchCode(): Promise<unknown> {
    // A whole class opens an invitation at once, and a new AWS account serves ten files at a time.
    if (["room", "event"].includes(route.peek().screen)) for (const name of files) await fetchFile(name);
    return Promise.all(files.map(fetchFile));
  }
  await Promise.all([fetchCode(), completePack(shownPack.peek())]);
  return importIt();
}

/** Adds the catalogues that the board does not need. */
export async function completePack({ language, catalogues }: Pack): Promise<void> {
  const rest = languages[language]?.rest;
  if (rest) Object.assign(catalogues, (await loadData<Pack>(rest)).catalogues);
}

/** Reads one of the build's JSON files, which then stays for use without a network. */
export function loadData<T>(url: string): Promise<T> {
  return once(url, async () => {
    const text = await fetchText(url);
    const data = JSON.parse(text);
    await keepData(url, text);
    return data;
  });
}

/** The service worker serves and renews what is kept here. Some windows have no cache, and do without. */
export async function keepData(url: string, text: string): Promise<void> {
  try {
    await (await caches.open("data")).put(url, new Response(text));
  } catch {}
}

function fetchText(file: string): Promise<string> {
  return ky(file, {
    // Read here, so that a reply which is cut short is tried again too.
    fetch: (request) =>
      fetch(request).then((reply) =>
        reply
          .clone()
          .blob()
          .then(() => reply),
      ),
    timeout: 30_000,
    retry: {
      limit: 8,
      backoffLimit: 4000,
      jitter: (ms) => ms * (0.5 + Math.random()),
      // A crowd thins out, but someone without a network should hear so soon.
      shouldRetry: ({ error, retryCount }) => (error instanceof HTTPError ? undefined : retryCount < 4),
    },
  }).text();
}

/** The Content-Security-Policy forbids a new <style>, but not new rules. `@media all` carries any number. */
function addStyles(css: string): void {
  const sheet = document.querySelector("style")?.sheet;
  sheet?.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
