import { expect, type Page } from "@playwright/test";

/** One person on a tour. A target is a selector, or the name of a `data-action`. */
export class Visitor {
  constructor(
    readonly page: Page,
    readonly url: string,
    private readonly inspect: (stop: string) => Promise<void>,
  ) {}

  find(target: string) {
    return this.page.locator(/^[a-z-]+$/.test(target) ? `[data-action=${target}]` : target);
  }

  /** Not with the pointer, so that the tour goes on past a control that is out of reach. */
  async press(...targets: string[]): Promise<void> {
    for (const target of targets) await this.find(target).first().dispatchEvent("click");
  }

  async look(stop: string, target: string): Promise<void> {
    await expect(this.find(target).first(), stop).toBeAttached();
    await this.page
      .locator("details")
      .evaluateAll((all) => all.map((folded) => folded.setAttribute("open", "")));
    await this.inspect(stop);
  }

  async open(address: string, stop: string, target: string): Promise<void> {
    await this.page.goto(this.url + address);
    await this.look(stop, target);
  }

  /** Looks at each choice among some radio buttons. */
  async lookThrough(stop: string, radios: string): Promise<void> {
    for (const value of await this.find(radios).evaluateAll((all) => all.map((radio) => radio.value))) {
      await this.press(`${radios}[value="${value}"]`);
      await this.look(`${stop}, ${value}`, `${radios}[value="${value}"]:checked`);
    }
  }

  /** Opens a dialog, looks at it, and closes it. */
  async dialog(stop: string, presses: string[], target = ".dialog-head + *"): Promise<void> {
    await this.press(...presses);
    await this.look(stop, target);
    await this.close();
  }

  async close(): Promise<void> {
    await this.page.keyboard.press("Escape");
    await expect(this.page.locator("dialog")).toHaveCount(0);
  }
}
