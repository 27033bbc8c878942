/** The `<raycade-game>` element. */

import css from "element.css";
import { getUtcDate } from "./date";
import { appendElement } from "./dom";
import { readText } from "./files";
import type { LaunchOptions } from "./protocol";
import { Session } from "./session";
import { WasmInstance } from "./wasm/instance";
import { fetchFile, loadModule } from "./wasm/loader";
import { getGameUrl, getWasmUrl } from "./wasm/urls";

/** The detail of `raycade-start` and `raycade-end`. */
export interface Run {
  game: string;
  level: number;
  /** Decimal digits, because a `number` cannot hold every 64-bit seed. */
  seed: string;
  /** The size of a generated world, such as `31x31`. */
  size?: string;
  difficulty?: "easy" | "normal" | "hard";
  /** The text of a replay file, at the end of a run. */
  replay?: string;
  result: "playing" | "won" | "lost";
  /** The duration of the run, at 120 ticks per second. */
  ticks: number;
  usedAutopilot: boolean;
}

/** A snapshot of the game state. Each game adds its own fields, such as `x`. */
export interface State {
  game: string;
  level: number;
  tick: number;
  status: Run["result"];
  checksum: string;
  [field: string]: unknown;
}

/** The detail of `raycade-change`: the attributes and level that reopen the current game. */
export interface GameLocation {
  /** The game's title, or null in the menu of games. */
  title: string | null;
  /** Names and values of the element's attributes. There are none for the menu or a replay. */
  attributes: [name: string, value: string][];
  /** The text of the level, or null for a built-in level. */
  level: string | null;
}

/** The detail of each of the element's events. */
export interface RaycadeEventDetails {
  "raycade-start": Run;
  "raycade-end": Run;
  "raycade-change": GameLocation;
}

type EventName = keyof RaycadeEventDetails;

declare global {
  interface HTMLElementTagNameMap {
    "raycade-game": RaycadeGame;
  }
  interface GlobalEventHandlersEventMap {
    "raycade-start": CustomEvent<Run>;
    "raycade-end": CustomEvent<Run>;
    "raycade-change": CustomEvent<GameLocation>;
  }
}

/** Lets a server import this module, as server-side rendering does. */
const BaseElement = globalThis.HTMLElement ?? class {};

/** Defined by the build: the names of the options that the games declare. */
declare const OPTION_NAMES: string[];

/** Changing an attribute in either list restarts the game, except for `lazy`. */
const VALUE_ATTRIBUTES = [
  "game",
  "seed",
  "level",
  "difficulty",
  "size",
  "src",
  "wasm",
  ...OPTION_NAMES,
];
const BOOLEAN_ATTRIBUTES = ["demo", "daily", "lazy"];

let styleSheet: CSSStyleSheet | undefined;

function getStyleSheet(): CSSStyleSheet {
  if (!styleSheet) {
    styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(css);
  }
  return styleSheet;
}

/** Frameworks write `name="false"` for a boolean attribute that is off. */
function isEnabled(value: string | null): boolean {
  return value !== null && value !== "false";
}

/** A game, or with no `game` attribute the menu of all of them. */
export class RaycadeGame extends BaseElement {
  static observedAttributes: string[] = [...VALUE_ATTRIBUTES, ...BOOLEAN_ATTRIBUTES];

  #frame: HTMLElement;
  #observer = new IntersectionObserver((entries) => {
    this.#isInView = !!entries.pop()?.isIntersecting;
    this.#updateSession();
  });
  #isInView = false;
  /** Set when loading starts. Aborted to discard that load. */
  #loadController: AbortController | undefined;
  #session: Session | undefined;
  #shouldFocus = false;
  /** The argument of `open`. */
  #file: Blob | undefined;
  /** The URL of the wasm file that last launched successfully. */
  #loadedUrl: string | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [getStyleSheet()];
    this.#frame = appendElement(root, "div", { className: "frame" });
  }

  /** The current game state, or `undefined` until the game has loaded. */
  get state(): State | undefined {
    return this.#session?.getState() as State | undefined;
  }

  /** Plays the level or replay in `file`, until `game` or `src` changes. */
  open(file: Blob): void {
    this.#file = file;
    this.#stopSession();
    this.#updateSession();
  }

  /** Focuses the game, now or as soon as it has loaded. */
  override focus(): void {
    this.#shouldFocus = !this.#session;
    this.#session?.focus();
  }

  connectedCallback(): void {
    this.#observer.observe(this);
    document.addEventListener("visibilitychange", this.#updateSession);
    this.#session?.connect();
  }

  disconnectedCallback(): void {
    // An element that is being moved is connected again before the microtask runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#observer.disconnect();
      this.#isInView = false;
      document.removeEventListener("visibilitychange", this.#updateSession);
      this.#session?.disconnect();
    });
  }

  attributeChangedCallback(name: string, oldValue: string | null, newValue: string | null): void {
    const isUnchanged = BOOLEAN_ATTRIBUTES.includes(name)
      ? isEnabled(oldValue) === isEnabled(newValue)
      : oldValue === newValue;
    if (isUnchanged || (name === "lazy" && this.#session)) return;
    if (name === "game" || name === "src") this.#file = undefined;
    this.#stopSession();
    // Several attributes are often set together.
    queueMicrotask(this.#updateSession);
  }

  #stopSession(): void {
    this.#loadController?.abort();
    this.#session?.disconnect();
    this.#loadController = this.#session = undefined;
    this.#frame.replaceChildren();
  }

  #updateSession = (): void => {
    const isVisible = this.#isInView && !document.hidden;
    this.#session?.setVisible(isVisible);
    if (!isVisible || this.#loadController) return;
    this.#loadController = new AbortController();
    const { signal } = this.#loadController;
    const load = (): void => {
      this.#startSession(signal).catch((error) => signal.aborted || this.#showError(error));
    };
    if (!isEnabled(this.getAttribute("lazy"))) {
      load();
      return;
    }
    const onclick = (): void => {
      this.focus();
      load();
    };
    appendElement(this.#frame, "button", { className: "notice", textContent: "Play", onclick });
  };

  async #startSession(signal: AbortSignal): Promise<void> {
    this.#showNotice("Loading…", "status");
    const wasm = await this.#launchFirst(this.#listWasmUrls(), this.#readFile());
    if (signal.aborted) return;
    this.#frame.replaceChildren();
    this.#session = new Session(this.#frame, wasm, {
      onRunStart: (run) => this.#queueEvent("raycade-start", run),
      onRunEnd: (run) => this.#queueEvent("raycade-end", run),
      onLocationChange: (location) => this.#queueEvent("raycade-change", location),
      onError: this.#showError,
    });
    if (this.isConnected) this.#session.connect();
    if (this.#shouldFocus) this.focus();
    this.#updateSession();
  }

  /** Dispatches in a microtask, because a listener may call back into the session. */
  #queueEvent<Name extends EventName>(name: Name, detail: RaycadeEventDetails[Name]): void {
    const event = new CustomEvent(name, { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.dispatchEvent(event));
  }

  /** The wasm files that may contain the requested game, in order of preference. */
  #listWasmUrls(): string[] {
    const [url, game] = ["wasm", "game"].map((name) => this.getAttribute(name)?.trim());
    if (url) return [url];
    // The wasm file that is already loaded needs no download, so it is tried first.
    if (this.#file && this.#loadedUrl) return [this.#loadedUrl, getWasmUrl("full")];
    if (this.#file || this.getAttribute("src")) return [getWasmUrl("full")];
    return [game ? getGameUrl(game) : getWasmUrl("arcade")];
  }

  async #readFile(): Promise<string | null> {
    const url = this.getAttribute("src");
    const file = this.#file ?? (url ? await (await fetchFile(url)).blob() : undefined);
    return file ? readText(file) : null;
  }

  /** Launches the first of `urls` that accepts the options. `text` is the level or replay. */
  async #launchFirst(urls: string[], text: Promise<string | null>): Promise<WasmInstance> {
    let launchError = "";
    for (const url of urls) {
      const [module, file] = await Promise.all([loadModule(url), text]).catch((error: Error) => {
        throw new Error(`${launchError} ${error.message}`.trim());
      });
      const wasm = await WasmInstance.create(module);
      const [reply] = wasm.sendRequest({ launch: this.#getLaunchOptions(file) });
      if (reply?.type !== "launchError") {
        this.#loadedUrl = url;
        return wasm;
      }
      launchError = reply.message;
    }
    throw new Error(launchError);
  }

  #getLaunchOptions(file: string | null): LaunchOptions {
    return {
      attributes: Object.fromEntries([...this.attributes].map(({ name, value }) => [name, value])),
      optionNames: OPTION_NAMES,
      file,
      prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      date: getUtcDate(),
      entropy: Math.floor(Math.random() * 2 ** 32),
    };
  }

  #showError = (error: unknown): void => {
    this.#session?.disconnect();
    this.#session = undefined;
    this.#showNotice((error as Error).message, "alert");
  };

  #showNotice(text: string, role: string): void {
    this.#frame.replaceChildren();
    appendElement(this.#frame, "p", { className: "notice", textContent: text, role });
  }
}

if (globalThis.customElements && !customElements.get("raycade-game")) {
  customElements.define("raycade-game", RaycadeGame);
}
