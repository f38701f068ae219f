// Versus: two to four boards on one screen, from one keyboard or from gamepads, with no server.
import { Gamepads } from "../input/gamepad";
import { isButton } from "../input/keyboard";
import type { ButtonName } from "../runtime/protocol";
import { startRuntime } from "../runtime/start";
import { toPython } from "../storage/device";
import { all, byId, openDialog } from "../ui/dom";
import { toast } from "../ui/notices";
import { Contestant } from "./contestant";
import { arcade, type Entry, isInRound, type Order, offerIn, type Scene } from "./scene";
import { Show } from "./show";
import { Tile } from "./tile";

const MOST_PLAYERS = 4;
const SCENE_MS = 250;

type Names = Record<ButtonName, string>;
const PAD: Names = {
  left: "Left",
  right: "Right",
  up: "Up",
  down: "Down",
  action: "A",
  second: "B",
};
const KEYBOARD: Record<string, { codes: Names; names: Names; player: string }> = {
  left: {
    codes: {
      left: "KeyA",
      right: "KeyD",
      up: "KeyW",
      down: "KeyS",
      action: "Space",
      second: "KeyE",
    },
    names: { left: "A", right: "D", up: "W", down: "S", action: "Space", second: "E" },
    player: "W A S D",
  },
  right: {
    codes: {
      left: "ArrowLeft",
      right: "ArrowRight",
      up: "ArrowUp",
      down: "ArrowDown",
      action: "Enter",
      second: "ShiftRight",
    },
    names: { ...PAD, action: "Enter", second: "Right Shift" },
    player: "Arrows",
  },
};

type Message =
  Order | { type: "join"; name: string } | { type: "run"; entry: Entry; final: boolean };

interface Place {
  device: string;
  names: Names;
  contestant: Contestant;
}

class Versus {
  private readonly show = new Show();
  readonly tiles = Array.from(
    { length: MOST_PLAYERS },
    () => new Tile("player", this.show.speaker),
  );
  readonly leastPlayers = 2;
  private places: Place[] = [];
  private messages: Message[] = [];
  private askedAt = 0;
  private readonly gamepads = new Gamepads(
    (holder, action, repeat) => {
      const device = holder.split(" ").slice(0, 2).join(" ");
      this.show.speaker.wake();
      if (!action || isButton(action)) this.press(device, holder, action, repeat);
      else if (openDialog()) openDialog()?.close();
      else if (action === "back") this.press(device, holder, "second");
      else if (action === "pause") this.show.togglePause();
    },
    () => this.pause(),
  );

  constructor(private readonly take: (messages: string, seed: number, now: number) => string) {
    this.show.begin(this);
    this.listen();
    this.ask();
  }

  send(message: Message): void {
    this.messages.push(message);
    this.ask();
  }

  words = (line: string): string =>
    line.replace(/\{(left|right|up|down|action|second)\}/g, (_, name: ButtonName) =>
      [...new Set(this.places.map(({ names }) => names[name]))].join(" or "),
    );

  frame(scene: Scene): Tile[] {
    this.gamepads.poll();
    const { clock } = this.show;
    for (const [at, tile] of this.tiles.entries()) {
      const place = this.places[at];
      tile.load(place && offerIn(scene));
      if (!place || !tile.seat) continue;
      Object.assign(tile.seat.ownNames, place.names);
      place.contestant.late = false;
      place.contestant.follow(tile.seat, scene, clock);
      if (!isInRound(scene)) continue;
      tile.seat.audible = true;
      tile.label(scene.players[at]);
    }
    if (this.messages.length || performance.now() - this.askedAt >= SCENE_MS) this.ask();
    return this.tiles.slice(0, this.places.length);
  }

  private ask(): void {
    this.askedAt = performance.now();
    const seed = Math.floor(Math.random() * 2 ** 30);
    const answer = this.take(toPython(this.messages.splice(0)), seed, Math.floor(this.askedAt));
    const [scene, refusal]: [Scene, string] = JSON.parse(answer);
    if (refusal) toast(refusal);
    this.show.set(scene);
  }

  private listen(): void {
    const key = (event: KeyboardEvent, down: boolean) => {
      if (down && (event.ctrlKey || event.metaKey || event.altKey)) return;
      const code = event.code.replace("NumpadEnter", "Enter");
      if (down && !event.repeat && !openDialog() && ["Escape", "KeyP"].includes(code))
        this.show.togglePause();
      if (down && !event.repeat && code === "KeyM") byId("mute").click();
      for (const [device, { codes }] of Object.entries(KEYBOARD)) {
        const name = (Object.keys(codes) as ButtonName[]).find((one) => codes[one] === code);
        if (!name) continue;
        event.preventDefault();
        this.press(device, code, down ? name : undefined, event.repeat);
      }
    };
    addEventListener("keydown", (event) => key(event, true));
    addEventListener("keyup", (event) => key(event, false));
    addEventListener("blur", () => this.pause());
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
    byId("clear").onclick = () => {
      for (const { id } of this.show.scene?.players ?? [])
        this.messages.push({ type: "remove", player: id });
      this.places = [];
      this.showTaken();
    };
  }

  private press(
    device: string,
    holder: string,
    name: ButtonName | undefined,
    repeat = false,
  ): void {
    const { scene } = this.show;
    const at = this.places.findIndex((place) => place.device === device);
    const inPlay = scene && isInRound(scene) && !scene.paused;
    const free = scene?.phase === "lobby" && !openDialog() && this.places.length < MOST_PLAYERS;
    // Tabbing to a button and pressing it must not be taken for joining.
    const aimed = document.activeElement?.matches("a, button:not(#start)") && KEYBOARD[device];
    if (!name || (inPlay && !openDialog())) this.tiles[at]?.seat?.buttons.hold(holder, name);
    else if (name === "second" || (repeat && name === "action")) return;
    else if (at < 0 && free && name === "action" && !aimed) this.join(device);
    else this.show.steer(name);
  }

  private join(device: string): void {
    const at = this.places.length;
    const contestant = new Contestant({
      run: (serial, { run, score, tick }, final) => {
        const { scene } = this.show;
        if (serial !== scene?.serial || !isInRound(scene)) return;
        const entry = { player: scene.players[at].id, score, ticks: tick, speed: 100, run };
        this.messages.push({ type: "run", entry, final });
      },
    });
    const pads = this.places.filter((place) => !KEYBOARD[place.device]).length;
    const { names, player } = KEYBOARD[device] ?? { names: PAD, player: `Gamepad ${pads + 1}` };
    this.places.push({ device, names, contestant });
    this.send({ type: "join", name: player });
    this.showTaken();
    this.show.unsettle();
    byId("start").focus();
  }

  private showTaken(): void {
    for (const row of all("#door [data-device]"))
      row.classList.toggle(
        "taken",
        this.places.some(({ device }) => device === row.dataset.device),
      );
    (document.activeElement as HTMLElement | null)?.blur();
  }

  private pause(): void {
    for (const { seat } of this.tiles) seat?.buttons.forget();
    if (this.show.scene?.paused === false) this.show.togglePause();
  }
}

const { urls, modes } = arcade;
startRuntime(urls, [urls.engine, urls.rounds]).then(
  ([runtime]) => {
    type Module = { Versus(modes: string): { take: ConstructorParameters<typeof Versus>[0] } };
    new Versus(runtime.pyimport<Module>("pipcade.rounds.versus").Versus(toPython(modes)).take);
  },
  () => {
    byId("trouble").hidden = false;
    byId("trouble-reason").textContent = "Versus could not load. Check your connection.";
    byId("reload").onclick = () => location.reload();
  },
);
