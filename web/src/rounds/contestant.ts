// A player's tries in a round: the first at the countdown, more at a press, the last at the bell.
import type { RoundClock } from "./clock";
import type { Scene } from "./scene";
import type { Seat } from "./seat";
import type { RunCopy } from "./seating";

/** With less than this left, a round is not worth coming back into. */
const LEAST_MS = 1000;

export interface Referee {
  run(serial: number, copy: RunCopy, final: boolean): void;
  done?(serial: number): void;
  /** A run of this round that a reload broke off. */
  kept?(serial: number): string;
}

export class Contestant {
  /** It missed the countdown, so it waits for its player to say when. */
  late = false;
  private seat?: Seat;
  private serial = 0;
  private scene?: Scene;

  constructor(private readonly referee: Referee) {}

  get playing(): boolean {
    return this.seat !== undefined;
  }

  /** Called every frame, before the seat is advanced. */
  follow(seat: Seat | undefined, scene: Scene, clock: RoundClock): void {
    this.scene = scene;
    if (this.seat && (seat !== this.seat || scene.serial !== this.serial || !clock.inRound)) {
      if (seat === this.seat) seat.handIn();
      this.seat.freeze(true);
      this.referee.done?.(this.serial);
      [this.seat, this.late] = [undefined, false];
    }
    if (seat && !this.seat && clock.inRound && clock.left > LEAST_MS) this.sit(seat, scene, clock);
    this.seat?.freeze(!clock.running || this.late);
  }

  again(counted = false): void {
    if (!this.seat || !this.scene) return;
    const { plan, number, seed, leader } = this.scene;
    this.seat.enter(plan[number].level, seed, leader?.run ?? "", leader?.score ?? 0, counted);
  }

  private sit(seat: Seat, { serial }: Scene, clock: RoundClock): void {
    seat.demo(); // whatever it was playing is not for this round
    [this.seat, this.serial, this.late] = [seat, serial, clock.running];
    seat.onRun = (copy, final) => this.referee.run(serial, copy, final);
    seat.onAgain = () => this.again();
    const kept = this.referee.kept?.(serial);
    if (kept) seat.takeUp(kept);
    else this.again(true);
  }
}
