import { type Formatters, type FormatXMLElementFn, IntlMessageFormat } from "intl-messageformat";
import type { ComponentChild, ComponentChildren } from "preact";
import { locale, shownPack } from "./language";

export { locale };

export type Facts = Readonly<Record<string, string | number | boolean | Date | undefined>>;
/** A function draws the tag of its name: `{b: (text) => <b>{text}</b>}`. */
export type RichFacts = Readonly<Record<string, ComponentChild | FormatXMLElementFn<ComponentChild>>>;

export interface Catalogue<Key extends string> {
  (key: Key, facts?: Facts): string;
  /** For a message with tags, or with facts that are elements. */
  rich(key: Key, facts?: RichFacts): ComponentChildren;
  /** For a key made from a code that a later server may have added. */
  has(key: string): key is Key;
  keys(): Key[];
}

/** Keeps what it makes. An Intl object is slow to make, and by default each message makes its own. */
function shared<Args extends unknown[], Made>(Maker: new (...args: Args) => Made): (...args: Args) => Made {
  const made: Record<string, Made> = {};
  return (...args) => (made[JSON.stringify(args)] ??= new Maker(...args));
}

const formatters = {
  getNumberFormat: shared(Intl.NumberFormat),
  getDateTimeFormat: shared(Intl.DateTimeFormat),
  getPluralRules: shared(Intl.PluralRules),
} as Formatters;

/**
 * Words the messages of one file in `en/`, in the language on the screen. The file gives the keys' type.
 * In the built page it has become its own name, and its messages come in a pack, parsed or as plain text.
 */
export function catalogue<Key extends string>(file: Record<Key, string>): Catalogue<Key> {
  const built = typeof file === "string";
  const messages = (): Record<string, string> => (built ? (shownPack.value.catalogues[file] ?? {}) : file);
  const formats: Record<string, IntlMessageFormat> = {};
  function rich(key: Key, facts?: RichFacts): ComponentChildren {
    const message = messages()[key] as string;
    if (built && typeof message === "string") return message;
    const id = `${locale()} ${key}`;
    formats[id] ??= new IntlMessageFormat(message, locale(), undefined, { formatters });
    return formats[id].format<ComponentChild>(facts);
  }
  const has = (key: string): key is Key => Object.hasOwn(messages(), key);
  const keys = (): Key[] => Object.keys(messages()) as Key[];
  return Object.assign((key: Key, facts?: Facts) => [rich(key, facts)].flat().join(""), { rich, has, keys });
}
