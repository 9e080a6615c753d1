import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { binDir, repository, type Sandbox } from "./sandbox";

/** The real Go program, built with Wails's dev server so that a browser can be its window. */
export class Backend {
  log = "";

  private constructor(
    readonly url: string,
    private readonly child: ChildProcess,
  ) {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (chunk) => {
        this.log += chunk;
      });
    }
  }

  static async start(sandbox: Sandbox, display: string, args: string[]): Promise<Backend> {
    const address = `127.0.0.1:${await freePort()}`;
    const env = {
      ...sandbox.env,
      DISPLAY: display,
      devserver: address,
      assetdir: assetsFor(sandbox),
      loglevel: "Error",
    };
    const child = spawn(join(binDir, "hookbench-dev"), args, { cwd: sandbox.root, env });
    const backend = new Backend(`http://${address}/app/`, child);
    while (!(await fetch(backend.url).catch(() => undefined))?.ok) {
      if (!backend.running) throw new Error(`hookbench ended at its start:\n${backend.log}`);
      await sleep(25);
    }
    return backend;
  }

  get running(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Ends the program as logging out would, and waits until it is gone. */
  async stop() {
    if (!this.running) return;
    // WebKit's processes share its output, and still write to the home folder until they close it.
    const ended = once(this.child, "close");
    const lastResort = setTimeout(() => this.child.kill("SIGKILL"), 10_000);
    this.child.kill();
    await ended;
    clearTimeout(lastResort);
  }
}

/** The program's own window gets a blank page, so that the browser is the backend's only client. */
function assetsFor(sandbox: Sandbox): string {
  const dir = join(sandbox.root, "assets");
  if (mkdirSync(dir, { recursive: true })) {
    writeFileSync(join(dir, "index.html"), "<!doctype html><title>Blank</title>");
    symlinkSync(join(repository, "frontend/dist"), join(dir, "app"));
  }
  return dir;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts an X server on a free display, which GTK needs even for a window that nobody looks at. */
export async function startDisplay(): Promise<{ name: string; stop: () => void }> {
  if (process.platform !== "linux") return { name: "", stop: () => {} };
  const server = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-extension", "GLX"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { name: `:${String(number).trim()}`, stop: () => server.kill() };
}
