// Chooses who is on the big screen's boards: the leaders, and everybody else in turn.
import { inOrder, isInRound, type Scene } from "../rounds/scene";
import type { Tile } from "../rounds/tile";

export const BOARDS = 4;
const MS = {
  /** A board stays with a player for at least this long. */
  shot: 6000,
  /** A player who has sent nothing for this long is not playing. */
  idle: 5000,
};

/** There is one tile more than there are boards. It catches up unseen, and is then cut to. */
export class Director {
  private readonly players = new Map<Tile, number>();
  private readonly heardAt = new Map<number, number>();
  private readonly airedAt = new Map<number, number>();
  private onAir: Tile[] = [];
  private incoming?: { tile: Tile; since: number };
  private cutAt = 0;
  private serial = 0;

  constructor(
    private readonly tiles: Tile[],
    private readonly watch: (players: number[]) => void,
  ) {}

  /** Tell the server again, on a new connection. */
  repeat(): void {
    this.watch([...this.players.values()]);
  }

  stream(player: number, run: string, whole: boolean): void {
    this.heardAt.set(player, performance.now());
    for (const [tile, id] of this.players) if (id === player) tile.seat?.follow(run, whole);
  }

  /** Called every frame. */
  frame(scene: Scene, here: number[], running: boolean): Tile[] {
    const live = isInRound(scene);
    if (this.players.size && (!live || scene.serial !== this.serial)) this.clear();
    this.serial = scene.serial;
    if (!live) return [];
    const now = performance.now();
    if (!running) this.cutAt = now;
    for (const tile of this.onAir) {
      const player = scene.players.find(({ id }) => id === this.players.get(tile));
      tile.label(player);
      if (player) this.airedAt.set(player.id, now);
      else this.release(tile);
    }
    const spare = this.tiles.find((tile) => tile.seat && !this.players.has(tile));
    const due = now - this.cutAt >= MS.shot && !this.incoming;
    if (spare && (this.onAir.length < BOARDS || due)) this.lineUp(spare, scene, here, now);
    if (this.incoming) this.cut(this.incoming, scene, now);
    return this.onAir;
  }

  private lineUp(tile: Tile, scene: Scene, here: number[], now: number): void {
    const taken = [...this.players.values()];
    const ranked = inOrder(scene.players, "place").filter(({ id }) => here.includes(id));
    const aired = (id: number) => this.airedAt.get(id) ?? Number.NEGATIVE_INFINITY;
    const leader = ranked
      .slice(0, BOARDS - 1)
      .find(({ id, score }) => score && !taken.includes(id) && now - aired(id) > MS.shot);
    const unseen = ranked.filter(({ id }) => !taken.includes(id));
    const next = leader ?? unseen.sort((a, b) => Math.sign(aired(a.id) - aired(b.id)) || 0)[0];
    if (!next || !tile.seat) return;
    this.players.set(tile, next.id);
    this.heardAt.delete(next.id);
    Object.assign(tile.seat, { audible: false, catchUp: 3 });
    tile.seat.enter(scene.plan[scene.number].level, scene.seed, "", 0, true);
    tile.seat.standBy();
    tile.label(next);
    if (this.onAir.length < BOARDS) this.onAir = [...this.onAir, tile];
    else this.incoming = { tile, since: now };
    this.repeat();
  }

  private cut({ tile, since }: { tile: Tile; since: number }, scene: Scene, now: number): void {
    const id = this.players.get(tile) as number;
    const heard = this.heardAt.get(id) ?? now;
    if (heard < now && !tile.seat?.behind) {
      const worth = (one: Tile) => {
        const player = scene.players.find((each) => each.id === this.players.get(one));
        const active = now - (this.heardAt.get(player?.id ?? 0) ?? -MS.idle) < MS.idle;
        // Of those with no score, whoever has been on longest goes first.
        return active ? (player?.score ?? 0) + [...this.players.keys()].indexOf(one) / 10 : -1;
      };
      const [dullest] = [...this.onAir].sort((one, other) => worth(one) - worth(other));
      this.onAir = this.onAir.map((one) => (one === dullest ? tile : one));
      [this.incoming, this.cutAt] = [undefined, now];
      this.release(dullest);
    } else if (!this.heardAt.has(id) && now - since > MS.idle / 2) {
      this.airedAt.set(id, now);
      this.incoming = undefined;
      this.release(tile);
    }
  }

  private release(tile: Tile): void {
    this.onAir = this.onAir.filter((one) => one !== tile);
    this.players.delete(tile);
    tile.seat?.demo();
    tile.seat?.standBy();
    this.repeat();
  }

  private clear(): void {
    this.players.clear();
    [this.onAir, this.incoming] = [[], undefined];
    this.repeat();
  }
}
