import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Backend, startDisplay } from "./backend";
import { type Content, Sandbox } from "./sandbox";

export { expect };

const themes = ["dark", "light"] as const;

/** One user's machine: a sandbox, and the window on the real backend. */
export class Workbench extends Sandbox {
  backend?: Backend;

  constructor(
    private readonly page: Page,
    private readonly display: string,
  ) {
    super();
  }

  /** Writes the files and opens the project. */
  async open(files: Record<string, Content> = {}) {
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    await this.launch(this.project);
    await expect(this.rail).toBeVisible();
  }

  async openDemo() {
    await this.launch("--demo");
    await expect(this.rail).toBeVisible();
  }

  /** Starts hookbench with these arguments, ending the one that ran before. */
  async launch(...args: string[]) {
    await this.quit();
    this.backend = await Backend.start(this, this.display, args);
    await this.page.goto(this.backend.url);
  }

  async quit() {
    if (this.backend) await this.page.goto("about:blank");
    await this.backend?.stop();
  }

  get rail() {
    return this.page.getByRole("navigation", { name: "Views" });
  }

  /** Opens a view from the rail. */
  async go(view: string) {
    await this.rail.getByRole("button", { name: view }).click();
  }

  /** Saves NAME-light.png and NAME-dark.png in the folder that SHOTS names, and does nothing without it. */
  async screenshot(name: string) {
    const dir = process.env.SHOTS;
    if (!dir) return;
    for (const colorScheme of themes) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.screenshot({ path: join(dir, `${name}-${colorScheme}.png`) });
    }
  }

  /** Fails on anything serious that axe-core finds on the screen, in light or dark. */
  async expectAccessible() {
    for (const colorScheme of themes) {
      await this.page.emulateMedia({ colorScheme });
      const axe = new AxeBuilder({ page: this.page }).setLegacyMode();
      // Only the colours differ between the themes.
      const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
      const serious = violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
      expect(serious, `accessibility in ${colorScheme}`).toEqual([]);
    }
  }
}

/** An event's list of groups, holding one command hook. */
export function commandHook(command: string, matcher?: string) {
  return [{ matcher, hooks: [{ type: "command", command }] }];
}

export const test = base.extend<{ app: Workbench }, { display: string }>({
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const display = await startDisplay();
      await use(display.name);
      display.stop();
    },
    { scope: "worker" },
  ],

  app: async ({ page, display }, use, info) => {
    const uncaught: Error[] = [];
    // The overlay of Wails's dev server throws on every page.
    page.on("pageerror", (error) => error.stack?.includes("/wails/ipc.js") || uncaught.push(error));
    const app = new Workbench(page, display);
    await use(app);
    if (info.status !== info.expectedStatus) await info.attach("backend log", { body: app.backend?.log ?? "" });
    await app.backend?.stop();
    app.remove();
    expect(uncaught, "errors that the page did not handle").toEqual([]);
  },
});
