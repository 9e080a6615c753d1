import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect } from "@playwright/test";

export const repository = resolve(import.meta.dirname, "../../..");
export const binDir = join(repository, "build/bin");

/** A file's content: text as it is, anything else as JSON. Text that starts with "#!" gets the run bit. */
export type Content = string | object;

/** A throwaway home and project. A path is relative to the project, or to the home if it starts with "~/". */
export class Sandbox {
  readonly root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "hookbench-e2e-")));
  readonly home = join(this.root, "home");
  readonly project = join(this.root, "project");

  /** The whole environment of the programs under test. A test may add to it before it opens the window. */
  readonly env: Record<string, string> = {
    PATH: `${binDir}${delimiter}${process.env.PATH}`,
    LANG: "C.UTF-8",
    SHELL: "/bin/sh",
    HOME: this.home,
    XDG_CONFIG_HOME: join(this.home, ".config"),
    XDG_DATA_HOME: join(this.home, ".local/share"),
    XDG_STATE_HOME: join(this.home, ".local/state"),
    XDG_CACHE_HOME: join(this.home, ".cache"),
    // Keeps the tests away from the user's keyring and from a Hookbench that is open.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
  };

  constructor() {
    fs.mkdirSync(this.home);
    fs.mkdirSync(join(this.project, ".git"), { recursive: true });
  }

  path(name: string): string {
    return name.startsWith("~/") ? join(this.home, name.slice(2)) : resolve(this.project, name);
  }

  write(name: string, content: Content) {
    const text = typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`;
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }

  read(name: string): string {
    return fs.readFileSync(this.path(name), "utf8");
  }

  exists(name: string): boolean {
    return fs.existsSync(this.path(name));
  }

  /** Runs hookctl in the project, beside the window. */
  hookctl(...args: string[]) {
    return this.run("hookctl", args);
  }

  run(program: string, args: string[], input?: string) {
    return spawnSync(program, args, { cwd: this.project, env: this.env, input, encoding: "utf8" });
  }

  /** Hands an event to hooktap, as the agent does while recording is on. */
  observe(event: object) {
    expect(this.run("hooktap", [], JSON.stringify(event)).status).toBe(0);
  }

  remove() {
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
