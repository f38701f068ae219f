// One board on the wall: a seat in a frame, and the plate that says whose it is.
import type { Speaker } from "../audio/speaker";
import { byId, make, setText } from "../ui/dom";
import { scoreOf } from "../ui/words";
import { pip } from "./pips";
import { arcade, type Offer, ordinal, type Player, titleOf } from "./scene";
import type { Seat } from "./seat";
import type { SeatElement, Seating } from "./seating";

const RETRY_MS = 2000;

export class Tile {
  /** There once the game has loaded. */
  seat?: Seat;
  offer?: Offer;
  readonly element = make("figure", "tile");
  private frame?: SeatElement;
  private readonly plate = {
    pip: make("span"),
    name: make("bdi"),
    score: make("b"),
    place: make("i"),
  };
  private look = -1;

  constructor(
    private readonly role: Seating["role"],
    private readonly speaker: Speaker,
  ) {
    this.element.append(make("figcaption", "", ...Object.values(this.plate)));
    byId("wall").append(this.element);
  }

  /** Load a mode, unless it is the one that is here. */
  load(offer: Offer | undefined): void {
    if (offer === this.offer) return;
    this.frame?.remove();
    [this.offer, this.seat, this.frame] = [offer, undefined, undefined];
    this.element.classList.remove("ready");
    if (offer) this.element.append(this.makeFrame(offer));
  }

  label(player: Player | undefined): void {
    const { plate } = this;
    if (player && player.look !== this.look) plate.pip.replaceChildren(pip(player.look));
    this.look = player?.look ?? this.look;
    setText(plate.name, player?.name ?? "");
    setText(plate.score, player ? scoreOf(player) : "");
    setText(plate.place, player?.score ? ordinal(player.place) : "");
    this.element.classList.toggle("named", Boolean(player));
    this.element.classList.toggle("leads", Boolean(player?.score && player.place === 1));
  }

  private makeFrame(offer: Offer): SeatElement {
    const frame: SeatElement = make("iframe");
    const whole = (url: string) => new URL(url, location.href).href;
    const failed = () => {
      if (this.frame !== frame) return;
      setTimeout(() => {
        if (this.frame !== frame) return;
        this.load(undefined);
        this.load(offer);
      }, RETRY_MS);
    };
    const seating: Seating = {
      role: this.role,
      speaker: this.speaker,
      sheet: whole(arcade.urls.seat_sheet),
      archive: whole(arcade.urls.rounds),
      take(manifest, runScript) {
        seating.manifest = manifest;
        runScript(whole(arcade.urls.seat)).catch(failed);
      },
      ready: (seat) => {
        this.seat = seat;
        this.element.classList.add("ready");
      },
      failed,
    };
    // In the fragment too, which outlives a host's redirect.
    const query = `?mode=${offer.mode}&seat`;
    const src = `${offer.name}/index.html${query}#${query}`;
    const onload = () => seating.manifest || failed();
    Object.assign(frame, {
      seating,
      src,
      onload,
      title: titleOf(offer),
      inert: this.role !== "phone",
    });
    this.frame = frame;
    return frame;
  }
}
