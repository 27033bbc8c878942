/** A bot that plays the first-person games through keyboard or touch input. */

/** The bot stops after 400 seconds of game time. */
const MAX_TICKS = 400 * 120;

export class KeyboardController {
  #driver;
  #heldKeys = new Set();

  constructor(driver) {
    this.#driver = driver;
  }

  /** `turnDegrees` is the remaining turn, positive to the right. */
  async setInput(isWalking, turnDegrees, isFiring) {
    await this.#setKey("Space", isFiring);
    await this.#setKey("w", isWalking);
    await this.#setKey("ArrowRight", turnDegrees > 4);
    await this.#setKey("ArrowLeft", turnDegrees < -4);
  }

  async releaseAll() {
    await this.setInput(false, 0, false);
  }

  async #setKey(key, isDown) {
    if (isDown === this.#heldKeys.has(key)) return;
    this.#heldKeys[isDown ? "add" : "delete"](key);
    await this.#driver.page.keyboard[isDown ? "down" : "up"](key);
  }
}

const TOUCH_IDS = { stick: 0, look: 1, fire: 2 };

export class TouchController {
  #driver;
  #fireButtonCentre;
  #stickCentre;
  #viewportCentre;
  #isWalking;
  #isFiring;
  /** The look touch's horizontal offset in CSS pixels, or `undefined` if it is not active. */
  #dragOffset;

  constructor(driver) {
    this.#driver = driver;
  }

  /** `turnDegrees` is the remaining turn, positive to the right. */
  async setInput(isWalking, turnDegrees, isFiring) {
    const driver = this.#driver;
    this.#fireButtonCentre ??= await driver.getCentre(".buttons button");
    if (isFiring !== this.#isFiring) {
      if (isFiring) await driver.setTouch(TOUCH_IDS.fire, this.#fireButtonCentre);
      else await driver.endTouch(TOUCH_IDS.fire);
      this.#isFiring = isFiring;
    }
    this.#stickCentre ??= await driver.getCentre(".stick");
    this.#viewportCentre ??= await driver.getCentre(".viewport");
    if (isWalking !== this.#isWalking) {
      const { x, y } = this.#stickCentre;
      await driver.setTouch(TOUCH_IDS.stick, { x, y: y - (isWalking ? 50 : 0) });
      this.#isWalking = isWalking;
    }
    if (Math.abs(turnDegrees) < 3) return;
    const { x, y } = this.#viewportCentre;
    if (this.#dragOffset === undefined || Math.abs(this.#dragOffset) >= 120) {
      await driver.endTouch(TOUCH_IDS.look);
      await driver.setTouch(TOUCH_IDS.look, { x, y });
      this.#dragOffset = 0;
    }
    this.#dragOffset += Math.max(-40, Math.min(40, turnDegrees * 2));
    await driver.setTouch(TOUCH_IDS.look, { x: x + this.#dragOffset, y });
  }

  async releaseAll() {
    for (const id of Object.values(TOUCH_IDS)) await this.#driver.endTouch(id);
    this.#isWalking = this.#dragOffset = undefined;
  }
}

/** Wraps `degrees` to the range -180 to 180. */
function wrapDegrees(degrees) {
  return ((degrees + 900) % 360) - 180;
}

/** Returns the turn that faces `target`, in degrees to the right. */
function getTurnTowards({ x, y, heading }, target) {
  const targetHeading = (Math.atan2(target.y - y, target.x - x) * 180) / Math.PI;
  return wrapDegrees(targetHeading - heading);
}

/** Returns the turn to the enemy in the canvas's `label`, or `undefined` beyond 6 cells. */
function parseEnemyBearing(label) {
  const [, cells, degrees, side] =
    /is (\d+) cells? away, (?:(\d+) degrees to the )?(\w+)/.exec(label) ?? [];
  if (!(cells <= 6)) return undefined;
  return { straight: 0, behind: 180, left: -degrees, right: Number(degrees) }[side];
}

/**
 * Follows the waypoints in `route` until the run ends, firing at nearby enemies if `shouldFight`.
 * Returns the number of polls in which the player both moved and turned.
 */
export async function followRoute(driver, controller, route, shouldFight = false) {
  const readState = (game) => ({
    ...game.state,
    label: game.shadowRoot.querySelector("canvas").ariaLabel,
  });
  let state = await driver.game.evaluate(readState);
  let moveAndTurnCount = 0;
  let enemy;
  while (state.status === "playing" && state.tick < MAX_TICKS) {
    const isReached = ({ x, y, level }) =>
      level < state.level || (level === state.level && Math.hypot(x - state.x, y - state.y) < 0.5);
    while (route.length > 1 && isReached(route[0])) route.shift();
    // The label lags behind the state, so its bearing is relative to the heading when it changed.
    // `enemy.heading` is NaN if no enemy is near.
    if (state.label !== enemy?.label)
      enemy = { label: state.label, heading: state.heading + parseEnemyBearing(state.label) };
    const enemyTurn = shouldFight ? wrapDegrees(enemy.heading - state.heading) : Number.NaN;
    if (Number.isNaN(enemyTurn)) {
      const routeTurn = getTurnTowards(state, route[0]);
      await controller.setInput(Math.abs(routeTurn) < 40, routeTurn, false);
    } else {
      await controller.setInput(false, enemyTurn, Math.abs(enemyTurn) < 6);
    }
    await driver.advanceClock(48);
    const previous = state;
    state = await driver.game.evaluate(readState);
    if (state.heading !== previous.heading && state.x !== previous.x) moveAndTurnCount++;
  }
  return moveAndTurnCount;
}
