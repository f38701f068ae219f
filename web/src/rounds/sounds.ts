// The one speaker of a party's page or of Versus: the show's own sounds, and those of its seats.
import { Speaker } from "../audio/speaker";
import { assetsOf, unpack } from "../runtime/downloads";
import type { Assets, Extras } from "../runtime/protocol";
import { settings } from "../storage/settings";
import { byId } from "../ui/dom";
import { arcade } from "./scene";
import type { Seat } from "./seat";

export class ShowSpeaker extends Speaker {
  private own?: Assets;

  constructor() {
    super();
    const listen = (): unknown =>
      unpack(arcade.urls.rounds).then(
        (files) => {
          this.own = assetsOf([files]);
        },
        () => setTimeout(listen, 2000),
      );
    listen();
    byId("mute").onclick = () => settings.set("muted", !settings.get("muted"));
    settings.watch(() => byId("mute").setAttribute("aria-pressed", String(settings.get("muted"))));
  }

  /** Called every frame. A seat has the show's sounds as well as its game's. */
  keep(seat: Seat | undefined, extras: Extras): void {
    this.assets = seat?.assets ?? this.own ?? this.assets;
    if (seat || this.own) this.sustain(document.hidden ? {} : extras);
    this.work();
  }

  sound(name: string, ...rest: number[]): void {
    if (this.assets.sounds[name]) super.sound(name, ...rest);
  }
}
