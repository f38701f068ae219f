// The big screen, of a party or of Versus: all but who is on the boards while a round is played.
import { workMenu } from "../input/menus";
import { loop } from "../runtime/loop";
import type { Extras } from "../runtime/protocol";
import { keepAwake } from "../runtime/wake-lock";
import { all, byId, make, openDialog, setText, showText } from "../ui/dom";
import { toggleFullScreen } from "../ui/settings-form";
import { figure } from "../ui/words";
import { showBriefing } from "./briefing";
import { RoundClock } from "./clock";
import { Lobby } from "./lobby";
import { pip } from "./pips";
import { showPlanForm } from "./plan-form";
import { champions, showPodium } from "./podium";
import {
  isInRound,
  type Order,
  offerIn,
  roundNumber,
  type Scene,
  type TimedOrder,
  titleOf,
} from "./scene";
import type { Seat } from "./seat";
import { ShowSpeaker } from "./sounds";
import { Standings } from "./standings";
import type { Tile } from "./tile";

/** The results show the round's scores, and for this last part the cup's points. */
const TOTALS_MS = 7000;
const REPLAY_TICKS = 11 * 60;
const ROWS = { playing: 10, results: 30 };
/** What comes under the pointer this soon after a change was not what it was aimed at. */
const SETTLE_MS = 500;
const NEXT: Record<string, string> = {
  briefing: "Start now",
  playing: "End round",
  results: "Next",
};

/** What a party and Versus each do in their own way. */
export interface Stage {
  tiles: Tile[];
  leastPlayers: number;
  send(order: Order): void;
  /** A line of instructions, with the names of the players' controls in it. */
  words(line: string): string;
  /** Called every frame. Returns the tiles that are in use while a round is played. */
  frame(scene: Scene): Tile[];
}

export class Show {
  readonly speaker = new ShowSpeaker();
  readonly clock = new RoundClock(this.speaker);
  scene?: Scene;
  private stage!: Stage;
  private readonly lobby = new Lobby(this.speaker);
  private readonly standings = new Standings();
  private turnedAt = Number.NEGATIVE_INFINITY;
  /** What the first board was last given to show, outside a round. */
  private feature = "";
  private featuredOn?: Seat;
  private totals = false;

  begin(stage: Stage): void {
    this.stage = stage;
    addEventListener("click", (event) => this.click(event));
    byId("pause").onclick = () => this.togglePause();
    byId("full").onclick = toggleFullScreen;
    byId("full").hidden = !document.fullscreenEnabled;
    byId("reload").onclick = () => location.reload();
    loop(
      () => 1,
      (ticks) => this.scene && this.frame(this.scene, ticks),
    );
  }

  set(scene: Scene, here?: number[]): void {
    const before = this.scene;
    const { phase, players } = scene;
    this.scene = scene;
    this.clock.set(scene);
    setText(byId("round-number"), roundNumber(scene));
    setText(byId("round-name"), titleOf(offerIn(scene)));
    showText(byId("next"), NEXT[phase] ?? "");
    showText(byId("pause"), NEXT[phase] ? (scene.paused ? "Resume" : "Pause") : "");
    byId<HTMLButtonElement>("start").disabled = players.length < this.stage.leastPlayers;
    if (phase === "lobby") {
      this.lobby.showPlayers(players, here);
      this.lobby.showPlan(scene.plan);
    } else if (phase === "podium") this.showCeremony(scene);
    else this.showTable(scene);
    if (phase !== before?.phase || scene.serial !== before.serial) this.turnTo(scene);
    else if (phase === "playing" && scene.leader?.player !== before.leader?.player)
      this.speaker.sound("show-lead");
  }

  togglePause(): void {
    this.order(this.scene?.paused ? "resume" : "pause");
  }

  /** Work the menus by a key or a gamepad. */
  steer(name: Parameters<typeof workMenu>[0]): void {
    if (name !== "action" || this.settled) workMenu(name);
  }

  /** For a moment, take no press as meant for a button. */
  unsettle(): void {
    this.turnedAt = performance.now();
  }

  stop(reason: string, reload: boolean): void {
    this.scene = undefined;
    openDialog()?.close();
    document.body.dataset.phase = "none";
    setText(byId("trouble-reason"), reason);
    byId("trouble").hidden = false;
    byId("reload").hidden = !reload;
  }

  private get settled(): boolean {
    return performance.now() - this.turnedAt >= SETTLE_MS;
  }

  private order(type: string): void {
    const { scene } = this;
    if (type === "start" || type === "lobby") this.stage.send({ type });
    else if (scene && NEXT[scene.phase])
      this.stage.send({ type: type as TimedOrder, serial: scene.serial, phase: scene.phase });
  }

  private click({ target, detail }: MouseEvent): void {
    const { order, opens, closes } = (target as Element).closest("button")?.dataset ?? {};
    if (order && detail > 1) return;
    if (order || closes !== undefined) openDialog()?.close();
    if (order) this.order(order);
    if (opens === "plan" && this.scene)
      showPlanForm(this.scene.plan, (rounds) => this.stage.send({ type: "plan", rounds }));
    if (opens) byId<HTMLDialogElement>(`${opens}-dialog`).showModal();
  }

  private turnTo({ phase }: Scene): void {
    document.body.dataset.phase = phase;
    this.unsettle();
    this.feature = "";
    if (phase !== "lobby") byId<HTMLDialogElement>("plan-dialog").close();
    if (phase !== "settling") this.speaker.hush();
    if (phase === "podium") this.speaker.sound("show-fanfare");
    const likeliest = { lobby: "start", podium: "again", briefing: "next", results: "next" };
    if (openDialog()) return;
    (document.activeElement as HTMLElement | null)?.blur();
    byId(likeliest[phase as "lobby"])?.focus({ preventScroll: true });
  }

  private frame(scene: Scene, ticks: number): void {
    const { stage, clock } = this;
    const { phase } = scene;
    const inRound = isInRound(scene);
    const onAir = stage.frame(scene);
    const [first] = stage.tiles;
    const featured = phase === "briefing" || (phase === "results" && scene.leader);
    const shown = inRound ? onAir : featured ? [first] : [];
    if (!inRound) this.showFeature(scene, first);
    for (const tile of stage.tiles) {
      const slot = String(shown.indexOf(tile));
      if (tile.element.dataset.slot !== slot) tile.element.dataset.slot = slot;
      if (inRound || shown.includes(tile)) tile.seat?.advance(ticks);
    }
    if (byId("wall").dataset.boards !== String(shown.length))
      byId("wall").dataset.boards = String(shown.length);
    if (phase === "briefing") showBriefing(scene, stage.words);
    if (phase === "results" && this.totals !== clock.left < TOTALS_MS) this.showTable(scene);
    clock.show();
    keepAwake(true);
    this.speaker.keep(shown[0]?.seat ?? first.seat, this.music(scene, shown));
  }

  private music(scene: Scene, shown: Tile[]): Extras {
    const { phase, paused } = scene;
    if (paused) return {};
    if (isInRound(scene)) {
      const own = shown.map(({ seat }) => seat?.output.extras.music).find(Boolean);
      return this.clock.running ? { music: own ?? ["show", 0, 0] } : {};
    }
    const fanfare = phase === "podium" && performance.now() - this.turnedAt < 2500;
    return fanfare ? {} : { music: ["show", { briefing: 0, podium: 2 }[phase as string] ?? 1, 0] };
  }

  /** A demo in the briefing, and the winning run with the results. */
  private showFeature({ phase, leader, players }: Scene, tile: Tile): void {
    const { seat } = tile;
    const winner = phase === "results" ? leader : null;
    tile.label(players.find(({ id }) => id === winner?.player));
    const feature = winner?.run || "demo";
    const over = winner && seat?.rested && winner.ticks <= REPLAY_TICKS;
    if (!seat || (seat === this.featuredOn && feature === this.feature && !over)) return;
    [this.feature, this.featuredOn] = [feature, seat];
    Object.assign(seat, { audible: Boolean(winner), catchUp: 10, onAgain() {} });
    seat.freeze(false);
    if (winner?.run) seat.follow(winner.run, true, REPLAY_TICKS);
    else seat.demo();
  }

  private showTable(scene: Scene): void {
    const results = scene.phase === "results";
    this.totals = results && this.clock.left < TOTALS_MS;
    const most = results ? ROWS.results : ROWS.playing;
    this.standings.show(scene.players, this.totals ? "points" : results ? "gain" : "score", most);
    const heading = this.totals ? "The cup so far" : results ? "Results" : "Standings";
    setText(byId("table-heading"), scene.void && !this.totals ? "No points this round" : heading);
    const more = scene.count > most ? `and ${scene.count - most} more` : "";
    setText(byId("more"), scene.void || more);
  }

  private showCeremony({ players }: Scene): void {
    setText(byId("champion"), champions(players));
    const rest = showPodium(players).map(({ rank, look, name, points }) =>
      make(
        "li",
        "",
        make("i", "", `${rank}`),
        pip(look),
        make("bdi", "", name),
        make("b", "", figure(points)),
      ),
    );
    const now = rest.slice(0, ROWS.results);
    const words = (rows: Element[]) => rows.map((row) => row.textContent).join();
    if (words(now) !== words(all("#rest li"))) byId("rest").replaceChildren(...now);
  }
}
