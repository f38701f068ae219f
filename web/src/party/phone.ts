// A player's page at a party. Play is local: the socket carries only runs and scenes.
import { showBriefing } from "../rounds/briefing";
import { RoundClock } from "../rounds/clock";
import { Contestant } from "../rounds/contestant";
import { type Offer, offerIn, type Scene } from "../rounds/scene";
import type { Seat } from "../rounds/seat";
import type { RunCopy } from "../rounds/seating";
import { ShowSpeaker } from "../rounds/sounds";
import { Tile } from "../rounds/tile";
import { loop } from "../runtime/loop";
import { keepAwake } from "../runtime/wake-lock";
import { settings } from "../storage/settings";
import { byId, setText } from "../ui/dom";
import { toast } from "../ui/notices";
import type { Cause, Heard, Hello } from "./messages";
import { offerPractice, showOwn, showView, type View } from "./phone-view";
import { Socket } from "./socket";
import { Ticket } from "./ticket";

const field = (id: string) => byId<HTMLInputElement>(id);

class Phone {
  private readonly ticket = new Ticket();
  private readonly socket = new Socket(this);
  private readonly speaker = new ShowSpeaker();
  private readonly clock = new RoundClock(this.speaker);
  private readonly tile = new Tile("phone", this.speaker);
  private contestant = new Contestant(this);
  private scene?: Scene;
  /** 0 while there is no connection on which the server knows this phone. */
  private player = 0;
  private practice?: Offer;
  /** The seat that has been given its demo or its practice run. */
  private busy?: Seat;
  private refusal = "";

  constructor() {
    field("code").value =
      new URLSearchParams(location.search).get("code")?.match(/[a-z]{4}/i)?.[0] ?? "";
    field("name").value = this.ticket.name || settings.get("name").slice(0, 16);
    field("speed").value = String(Math.round(settings.speed * 10) * 10);
    byId("form").onsubmit = (event) => {
      event.preventDefault();
      setText(byId("form-error"), "");
      this.ticket.read();
      this.socket.open();
    };
    offerPractice((offer) => this.practise(offer));
    byId("leave").onclick = () => this.practise(undefined);
    byId("restart").onclick = () => {
      if (this.practice) this.busy = undefined;
      else if (this.clock.running) this.contestant.again();
    };
    byId("go").onclick = () => {
      this.contestant.late = false;
    };
    byId("strip").addEventListener("click", () => this.tile.seat?.focus());
    addEventListener("pagehide", () => this.contestant.playing && this.tile.seat?.report());
    if (this.ticket.seated) this.socket.open();
    else this.showForm("");
    loop(
      () => this.speed / 100,
      (ticks) => this.scene && this.frame(this.scene, ticks),
    );
  }

  hello(): Hello {
    const { token, seated } = this.ticket;
    if (seated) return { type: "return", token };
    return { type: "join", token, code: field("code").value, name: field("name").value };
  }

  lost(): void {
    this.player = 0;
    if (this.ticket.seated) byId("offline").hidden = false;
    else this.showForm("The party is not answering. Are you on the same Wi-Fi as its host?");
  }

  hear(message: Heard): void {
    if (message.type === "seated") this.sit(message.player);
    else if (message.type === "scene") this.showScene(message.scene);
    else if (message.type === "receipt") this.ticket.confirm(message.receipt);
    else if (message.type === "dismissed") this.leave(message.cause, message.reason);
    else if (message.type === "refused" && !this.ticket.seated) this.showForm(message.reason);
    else if (message.type === "refused" && message.receipt) {
      const lost = this.ticket.unconfirmed.find(({ receipt }) => receipt === message.receipt);
      this.ticket.confirm(message.receipt);
      if (lost?.score && message.reason !== this.refusal) toast(`Not counted. ${message.reason}`);
      this.refusal = message.reason;
    }
  }

  run(serial: number, copy: RunCopy, final: boolean): void {
    const receipt = this.ticket.note(serial, copy, final);
    if (this.player) this.socket.send({ type: "run", serial, run: copy.run, receipt });
  }

  done(serial: number): void {
    if (this.player) this.socket.send({ type: "done", serial });
  }

  kept(serial: number): string {
    return this.ticket.inPlay(serial);
  }

  private get speed(): number {
    return this.scene?.slow ? Number(field("speed").value) : 100;
  }

  private sit(player: number): void {
    this.player = player;
    this.ticket.seat(field("name").value);
    byId("offline").hidden = true;
    for (const { serial, run, receipt } of this.ticket.unconfirmed)
      this.socket.send({ type: "run", serial, run, receipt });
  }

  private showScene(scene: Scene): void {
    const own = scene.players.find(({ id }) => id === this.player);
    if (!own) return;
    const { phase, serial } = scene;
    if (phase !== this.scene?.phase) {
      [this.practice, this.busy, this.refusal] = [undefined, undefined, ""];
      if (phase === "results" && own.score)
        this.speaker.sound(own.place > 1 ? "show-join" : "show-lead");
    }
    // The page was reloaded across the bell, and the run that it had is scored as it stood.
    const left = phase === "settling" && !this.contestant.playing && this.kept(serial);
    if (left) this.run(serial, { run: left, score: 0, tick: 0 }, true);
    if (phase === "settling" && !this.contestant.playing) this.done(serial);
    this.scene = scene;
    this.clock.set(scene);
    showOwn(scene, own);
    this.frame(scene, 0); // a hidden tab has no frames, and must still hear the bell
  }

  private leave(cause: Cause, reason: string): void {
    if (cause === "busy") return;
    [this.scene, this.player, this.contestant] = [undefined, 0, new Contestant(this)];
    this.tile.load(undefined);
    byId("offline").hidden = true;
    byId("banner").replaceChildren();
    if (cause === "unseated") {
      this.ticket.unseat();
      this.showForm(reason);
      return;
    }
    setText(byId("trouble-reason"), reason);
    setText(byId("reload"), cause === "elsewhere" ? "Play here" : "Reload");
    byId("reload").onclick = () => location.reload();
    showView("trouble");
  }

  private showForm(error: string): void {
    this.socket.close();
    setText(byId("form-error"), error);
    showView("form");
    field(field("code").value && !error.includes("code") ? "name" : "code").focus();
  }

  private practise(offer: Offer | undefined): void {
    [this.practice, this.busy] = [offer, undefined];
  }

  private frame(scene: Scene, ticks: number): void {
    const { tile, contestant, clock } = this;
    tile.load(this.practice ?? offerIn(scene));
    const { seat } = tile;
    seat?.setSpeed(this.speed);
    contestant.follow(seat, scene, clock);
    const view = this.viewOf(scene);
    if (showView(view)) view === "late" ? byId("go").focus() : seat?.focus();
    if (view === "brief" || view === "late") showBriefing(scene, (line) => seat?.words(line) ?? "");
    if (seat && seat !== this.busy && (view === "practice" || scene.phase === "briefing"))
      this.occupy(seat);
    if (seat && view !== "waiting" && view !== "outcome") {
      seat.audible = view === "practice" || view === "playing";
      seat.advance(ticks);
    }
    clock.show();
    keepAwake(true);
    // The music is the big screen's.
    this.speaker.keep(
      seat,
      view === "practice" || clock.running ? { hum: seat?.output.extras.hum } : {},
    );
  }

  private viewOf({ phase }: Scene): View {
    if (phase === "lobby") return this.practice ? "practice" : "waiting";
    if (phase === "results" || phase === "podium") return "outcome";
    if (phase === "briefing" || (this.clock.inRound && !this.contestant.playing)) return "brief";
    return this.contestant.late ? "late" : "playing";
  }

  private occupy(seat: Seat): void {
    const again = () => seat.enter(1, Math.floor(Math.random() * 2 ** 30), "", 0, false);
    this.busy = seat;
    Object.assign(seat, { onRun() {}, onAgain: again });
    seat.freeze(false);
    seat.focus();
    if (this.practice) again();
    else seat.demo();
  }
}

new Phone();
