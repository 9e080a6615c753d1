// The Go backend. Everything under wailsjs is generated from package app by `make bindings`.
export * as api from "./wailsjs/go/app/App";
export type * from "./wailsjs/go/models";
export { EventsOn as onEvent } from "./wailsjs/runtime/runtime";
