// The time left for each seat that is due, as a ring and a number on its avatar.

const TICK = 250;
const URGENT_SECONDS = 5;

export class Clocks {
  #deadlines = {};

  constructor(felt, turnSeconds, signal) {
    Object.assign(this, { felt, turnSeconds });
    const timer = setInterval(() => this.draw(), TICK);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** `secondsLeft` is by seat, as of now. */
  set(secondsLeft) {
    const deadline = ([seat, seconds]) => [seat, performance.now() + 1000 * seconds];
    this.#deadlines = Object.fromEntries(Object.entries(secondsLeft).map(deadline));
  }

  draw() {
    for (const seat of this.felt.element.querySelectorAll(".seat")) {
      const deadline = seat.matches(".due") && this.#deadlines[seat.dataset.seat];
      const seconds = Math.max((deadline - performance.now()) / 1000, 0);
      const left = deadline ? Math.min(seconds, this.turnSeconds) : null;
      seat.classList.toggle("timed", left !== null);
      seat.classList.toggle("urgent", left !== null && left <= URGENT_SECONDS);
      seat.style.setProperty("--left", left === null ? 1 : left / this.turnSeconds);
      seat.querySelector(".clock").textContent = left === null ? "" : Math.ceil(left);
    }
  }
}
