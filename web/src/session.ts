/** One running game: its frame loop, keyboard input and focus management. */

import { AudioOutput } from "./audio-output";
import { getUtcDate } from "./date";
import { appendElement, setText } from "./dom";
import { watchGamepads } from "./input/gamepads";
import { MouseInput } from "./input/mouse";
import { clickOnMultiTouch } from "./input/multi-touch";
import type { SendInput } from "./input/send-input";
import { TouchControls } from "./input/touch-controls";
import type { Location, Message, Request, RunSummary, View } from "./protocol";
import { Panel } from "./ui/panel";
import { Toolbar } from "./ui/toolbar";
import { Viewport } from "./ui/viewport";
import type { WasmInstance } from "./wasm/instance";

/** The Keyboard Map API, which only Chromium has: the character of each key code. */
interface KeyboardNavigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** A callback must not synchronously use the session: that would invalidate pending messages. */
export interface SessionListener {
  onRunStart(run: RunSummary): void;
  onRunEnd(run: RunSummary): void;
  onLocationChange(location: Location): void;
  onError(error: unknown): void;
}

/** Whether `target` is in the toolbar or the bar, whose buttons keep Enter, Space and the focus. */
function isToolbarButton(target: EventTarget | null): boolean {
  return !!(target as Element).closest(".toolbar, .bar");
}

export class Session {
  #wasm: WasmInstance;
  #listener: SessionListener;
  #layout: HTMLElement;
  #viewport: Viewport;
  #menu: Panel;
  #mouse: MouseInput;
  #audio = new AudioOutput();
  #components: { update(view: View): void }[];
  #liveRegion: HTMLElement;
  #accessibilityNote: HTMLElement;
  #announcements: string[] = [];
  #view: View | undefined;
  /** Aborted to remove the listeners on the window and the document. */
  #connection: AbortController | undefined;
  #frameRequestId = 0;
  #isVisible = false;
  #hasFocus = false;
  #isTouch: boolean | undefined;

  constructor(frame: HTMLElement, wasm: WasmInstance, listener: SessionListener) {
    this.#wasm = wasm;
    this.#listener = listener;
    const layout = appendElement(frame, "div", { className: "layout" });
    this.#layout = layout;
    this.#accessibilityNote = appendElement(layout, "p", { className: "sr-only" });
    this.#viewport = new Viewport(layout);
    const viewport = this.#viewport.element;
    const send = this.#sendInput;
    const touch = new TouchControls(layout, viewport, send);
    this.#menu = new Panel(layout, viewport, send, "centre");
    const bar = new Panel(layout, viewport, send, "bar");
    const toolbar = new Toolbar(layout, frame, send);
    this.#mouse = new MouseInput(layout, viewport, send);
    this.#components = [this.#viewport, touch, this.#menu, bar, toolbar, this.#mouse, this.#audio];
    this.#liveRegion = appendElement(layout, "div", { className: "sr-only", ariaLive: "polite" });

    this.#addInputListeners();
    this.#addFocusListeners();
    this.#setTouchMode(matchMedia("(pointer: coarse)").matches);
    (navigator as KeyboardNavigator).keyboard?.getLayoutMap().then(
      (characters) => {
        for (const [code, character] of characters) send({ keyLabel: { code, character } });
      },
      // The API is denied in a cross-origin frame.
      () => {},
    );
  }

  /** Adds the global listeners. Call this whenever the element is inserted or moved. */
  connect(): void {
    // Moving an element drops its focus.
    if (this.#hasFocus) this.focus();
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    addEventListener("blur", () => this.#sendInput("blur"), { signal });
    this.#mouse.watchPointerLock(signal);
    watchGamepads(signal, (gamepad) => {
      if (!this.#layout.matches(":focus-within")) return;
      if (gamepad.buttons.includes(true)) this.#audio.unlock();
      this.#sendInput({ gamepad });
    });
    const resizeObserver = new ResizeObserver(() => this.#requestFrame());
    resizeObserver.observe(this.#viewport.element);
    signal.onabort = () => resizeObserver.disconnect();
  }

  /** Stops the frame loop, and releases the global listeners and audio. `connect` reverses it. */
  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#hasFocus = false;
    this.#audio.close();
    this.#stopFrames();
  }

  /** While `isVisible` is false, the game is paused and no frames are drawn. */
  setVisible(isVisible: boolean): void {
    if (isVisible) {
      this.#isVisible = true;
      this.#requestFrame();
    } else {
      this.#stopFrames();
      this.#sendRequest({ input: "blur" });
    }
  }

  focus(): void {
    (this.#menu.selectedRow ?? this.#viewport.element).focus({ preventScroll: true });
  }

  getState(): object | undefined {
    return this.#wasm.sendRequest("getState").find((message) => message.type === "state")?.state;
  }

  #addInputListeners(): void {
    const layout = this.#layout;
    layout.onkeydown = (event) => this.#handleKeyDown(event);
    layout.onkeyup = ({ code }) => this.#sendInput({ keyUp: { code } });
    layout.onpointerdown = ({ pointerType, target }) => {
      this.#setTouchMode(pointerType !== "mouse");
      // A touch on the viewport may be the start of a page scroll, so it takes no focus.
      if (!this.#isTouch || (target as Element).closest(".touch-controls")) this.focus();
    };
    layout.onpointerup = () => this.#audio.unlock();
    clickOnMultiTouch(layout);
  }

  #addFocusListeners(): void {
    const layout = this.#layout;
    // A clicked button must not take the focus, or Space would activate it again.
    layout.onmousedown = (event) => event.preventDefault();
    layout.addEventListener("click", ({ detail, target }) => {
      // A keyboard activation (`detail` is 0) of a button in the bar leaves the focus there.
      if (detail || !(target as Element).closest(".bar")) this.focus();
    });
    layout.addEventListener("focusin", () => {
      this.#hasFocus = true;
    });
    layout.addEventListener("focusout", ({ relatedTarget }) => {
      if (layout.contains(relatedTarget as Node | null)) return;
      // If the element is being moved, it has the focus again before the microtask runs.
      if (relatedTarget) this.#handleFocusLoss();
      else queueMicrotask(() => this.#getFocusedElement() ?? this.#handleFocusLoss());
    });
  }

  #handleFocusLoss(): void {
    this.#hasFocus = false;
    this.#sendInput("blur");
  }

  #getFocusedElement(): Element | null {
    return (this.#layout.getRootNode() as ShadowRoot).activeElement;
  }

  #setTouchMode(isTouch: boolean): void {
    if (isTouch === this.#isTouch) return;
    this.#isTouch = isTouch;
    this.#layout.classList.toggle("touch", isTouch);
    this.#sendInput({ setTouchMode: { isTouch } });
  }

  #handleKeyDown(event: KeyboardEvent): void {
    this.#audio.unlock();
    const { code, key, repeat, target } = event;
    const isForButton = isToolbarButton(target) && (key === "Enter" || key === " ");
    if (event.ctrlKey || event.metaKey || event.altKey || isForButton) return;
    if (this.#sendInput({ keyDown: { code, isRepeat: repeat } })) {
      event.preventDefault();
      this.#setTouchMode(false);
      this.#menu.scrollByKey(code);
    }
  }

  #sendInput: SendInput = (event) => {
    // The frame loop is idle while nothing animates, so the game's clock must catch up first.
    if (!this.#view?.isAnimating) {
      this.#sendRequest({ advance: { milliseconds: performance.now() } });
      // The date, which seeds the daily level, may have changed while idle.
      this.#sendRequest({ setDate: getUtcDate() });
    }
    this.#requestFrame();
    return this.#sendRequest({ input: event }).some(({ type }) => type === "inputHandled");
  };

  #requestFrame(): void {
    if (this.#isVisible) this.#frameRequestId ||= requestAnimationFrame(this.#drawFrame);
  }

  #stopFrames(): void {
    cancelAnimationFrame(this.#frameRequestId);
    this.#frameRequestId = 0;
    this.#isVisible = false;
  }

  #drawFrame = (milliseconds: number): void => {
    this.#frameRequestId = 0;
    try {
      this.#sendRequest({ advance: { milliseconds } });
      this.#sendRequest({ draw: this.#viewport.measureLayout() });
      this.#flushAnnouncements();
      if (this.#view?.isAnimating) this.#requestFrame();
    } catch (error) {
      this.#listener.onError(error);
    }
  };

  #sendRequest(request: Request): Message[] {
    const messages = this.#wasm.sendRequest(request);
    for (const message of messages) this.#handleMessage(message);
    return messages;
  }

  #handleMessage(message: Message): void {
    switch (message.type) {
      case "picture": {
        const { address, width, height, scale } = message;
        const pixels = this.#wasm.getBytes(address, 4 * width * height);
        this.#viewport.drawPicture(new ImageData(pixels, width), scale);
        break;
      }
      case "view":
        this.#updateView(message);
        break;
      case "description":
        this.#viewport.canvas.ariaLabel = message.text;
        break;
      case "announcement":
        this.#announcements.push(message.text);
        break;
      case "sound":
        this.#audio.playSound(message, this.#wasm.getSamples(message.address, message.sampleCount));
        break;
      case "runStarted":
        this.#listener.onRunStart(message.run);
        break;
      case "runEnded":
        this.#listener.onRunEnd(message.run);
        break;
      case "location":
        this.#listener.onLocationChange(message.location);
        break;
    }
  }

  /** Adds a new node, which a screen reader announces even if its text repeats the previous one. */
  #flushAnnouncements(): void {
    if (!this.#announcements.length) return;
    this.#liveRegion.replaceChildren();
    appendElement(this.#liveRegion, "p", { textContent: this.#announcements.splice(0).join(" ") });
  }

  #updateView(view: View): void {
    this.#view = view;
    const focused = this.#getFocusedElement();
    const shouldRefocus = focused && !isToolbarButton(focused);
    this.#layout.dataset.screen = view.screen;
    setText(this.#accessibilityNote, view.accessibilityNote);
    for (const component of this.#components) component.update(view);
    if (shouldRefocus) this.focus();
  }
}
