import { useEffect } from "react";
import { api } from "@/api";
import { OnFileDrop, OnFileDropOff } from "@/api/wailsjs/runtime/runtime";
import { runCommandTitled } from "@/state/commands";
import { mayLeave } from "@/state/drafts";
import { useBackendEvent } from "@/state/events";
import { openDemo, openProject } from "@/state/session";
import { onKeyDown } from "./keyboard";

/** Answers what comes from outside the page: keys, native menus, drops, a second launch, the close button. */
export function useDesktop() {
  useBackendEvent("menu:command", runCommandTitled);
  useBackendEvent<{ dir: string; demo: boolean }>("window:launched", ({ dir, demo }) =>
    demo ? openDemo() : openProject(dir),
  );
  useBackendEvent("window:closing", async () => {
    if (await mayLeave()) await api.Quit();
  });

  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener("keydown", onKeyDown, listening);
    window.addEventListener("dragenter", keepPage, listening);
    window.addEventListener("dragover", keepPage, listening);
    window.addEventListener("drop", keepPage, listening);
    OnFileDrop((_x, _y, [path]) => path && openProject(path), false);
    return () => {
      listening.abort();
      OnFileDropOff();
    };
  }, []);
}

/** Left to itself, WebKit replaces the page with a dropped folder or link. */
function keepPage(event: DragEvent) {
  if (event.dataTransfer?.types.some((type) => type === "Files" || type === "text/uri-list")) event.preventDefault();
}
