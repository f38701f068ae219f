// A party's big screen. It holds nothing of its own, so closing it stops nothing.
import { correction, generate } from "lean-qr";
import { steerPage } from "../input/browsing";
import { type Order, offerIn, type Scene } from "../rounds/scene";
import { Show } from "../rounds/show";
import { Tile } from "../rounds/tile";
import { Disk } from "../storage/disk";
import { nameControls } from "../ui/control-names";
import { byId, make, openDialog, setText } from "../ui/dom";
import { toast } from "../ui/notices";
import { BOARDS, Director } from "./director";
import { saveCsv, showHall } from "./hall";
import type { Door, Heard } from "./messages";
import { showRoll } from "./roll";
import { Socket } from "./socket";

const KEY = `party.secret ${location.pathname}`;

class Host {
  private readonly show = new Show();
  readonly tiles = Array.from(
    { length: BOARDS + 1 },
    () => new Tile("spectator", this.show.speaker),
  );
  readonly leastPlayers = 1;
  private readonly socket = new Socket(this);
  private readonly director = new Director(this.tiles, (players) =>
    this.socket.send({ type: "watch", players }),
  );
  private door: Door = { code: "", addresses: [], here: [] };
  private address = 0;
  private invitation = "";
  private connected = false;

  constructor(private readonly secret: string) {
    document.documentElement.dataset.device = "touch"; // instructions are for the phones
    this.show.begin(this);
    steerPage();
    for (const type of ["locked", "slow"] as const) {
      const box = byId<HTMLInputElement>(type);
      box.onchange = () => this.send({ type, on: box.checked });
    }
    byId("hall").onclick = () => this.send({ type: "hall" });
    byId("csv").onclick = () => this.send({ type: "csv" });
    byId("new-room").onclick = () => {
      this.send({ type: "new_room" });
      while (openDialog()) openDialog()?.close();
    };
    byId("other-address").onclick = () => {
      this.address++;
      this.showDoor();
    };
    this.socket.open();
  }

  hello() {
    return { type: "host", secret: this.secret } as const;
  }

  send(message: Order | { type: "hall" | "csv" | "new_room" }): void {
    if (!this.socket.send(message)) toast("The party's server is not answering. Is it running?");
  }

  lost(): void {
    this.connected = false;
    setText(byId("reminder"), "Reconnecting...");
    document.body.classList.add("offline");
  }

  hear(message: Heard): void {
    if (message.type === "scene") this.showScene(message.scene as Scene & Door);
    else if (message.type === "stream")
      this.director.stream(message.player, message.run, message.whole);
    else if (message.type === "refused") toast(message.reason);
    else if (message.type === "hall") showHall(message);
    else if (message.type === "csv") saveCsv(message.text);
    else if (message.type === "dismissed" && message.cause !== "busy")
      this.show.stop(message.reason, message.cause === "reload");
  }

  words = (line: string): string => nameControls(line, offerIn(this.show.scene as Scene));

  frame(scene: Scene): Tile[] {
    // One at a time, so that starting five runtimes never holds up a frame for long.
    const wanted = this.tiles.slice(0, Math.max(1, scene.count));
    const offer = offerIn(scene);
    for (const [at, tile] of wanted.entries())
      tile.load(!at || wanted[at - 1].seat || tile.offer === offer ? offer : undefined);
    for (const tile of this.tiles.slice(wanted.length))
      if (tile.offer !== offer) tile.load(undefined);
    return this.director.frame(scene, this.door.here, this.show.clock.running);
  }

  private showScene(scene: Scene & Door): void {
    if (!this.connected) this.director.repeat();
    this.connected = true;
    this.door = scene;
    document.body.classList.remove("offline");
    this.show.set(scene, scene.here);
    this.showDoor();
    showRoll(scene, (order) => this.send(order));
  }

  private showDoor(): void {
    const { code, addresses } = this.door;
    const address = `${addresses[this.address % addresses.length]}join`;
    const plain = address.replace(/^http:\/\//, "");
    const locked = this.show.scene?.locked;
    const reminder = locked ? ["The room is locked"] : [`${plain} `, make("b", "", code)];
    const invitation = `${address}?code=${code}`;
    if (byId("reminder").textContent !== make("p", "", ...reminder).textContent)
      byId("reminder").replaceChildren(...reminder);
    document.body.classList.toggle("locked", locked);
    if (invitation === this.invitation) return;
    this.invitation = invitation;
    setText(byId("address"), plain);
    setText(byId("code"), code);
    byId("other-address").hidden = addresses.length < 2;
    generate(invitation, { minCorrectionLevel: correction.M }).toCanvas(
      byId<HTMLCanvasElement>("qr"),
      {
        on: [20, 16, 31],
        off: [255, 255, 255],
        padX: 3,
        padY: 3,
      },
    );
  }
}

// The address bar is on the projector, so the secret leaves it at once, wherever it can be kept.
const disk = new Disk(() => localStorage);
const given = /[0-9a-f]{32}/.exec(location.hash)?.[0];
if (given && disk.write(KEY, given)) history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());
new Host(given ?? disk.read(KEY));
