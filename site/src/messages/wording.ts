/** Words that are kept for later. They are chosen when they are read, and so follow a change of language. */
export type Wording = () => string;

/** Its `message` is a sentence for the player, in the language on the screen. */
export class WordedError extends Error {
  constructor(wording: Wording) {
    super();
    Object.defineProperty(this, "message", { get: wording });
  }
}
