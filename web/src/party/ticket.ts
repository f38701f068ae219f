// What a phone keeps of its seat, so that a reload or a spell without Wi-Fi loses nothing.
import type { RunCopy } from "../rounds/seating";
import { Disk, parse } from "../storage/disk";

// Apart from the arcade's own keys: a party leaves a player's saves alone.
const KEY = `party.seat ${location.pathname}`;
/** Only a player's best counts, so the rest need not wait. More than one, in case it is refused. */
const MOST_UNCONFIRMED = 5;

interface Unconfirmed {
  serial: number;
  run: string;
  score: number;
  receipt: number;
}

export class Ticket {
  private readonly disk = new Disk(() => localStorage);
  private kept = this.blank();

  constructor() {
    this.read();
  }

  get token(): string {
    return this.kept.token;
  }

  get seated(): boolean {
    return this.kept.seated;
  }

  get name(): string {
    return this.kept.name;
  }

  get unconfirmed(): Unconfirmed[] {
    return this.kept.unconfirmed;
  }

  /** Take in what another tab has stored. */
  read(): void {
    const stored = parse(this.disk.read(KEY)) as Ticket["kept"] | undefined;
    const sound = typeof stored?.token === "string" && Array.isArray(stored.unconfirmed);
    if (sound) this.kept = { ...this.kept, ...stored };
  }

  seat(name: string): void {
    this.write({ seated: true, name });
  }

  unseat(): void {
    this.write({ ...this.blank(), name: this.name });
  }

  inPlay(serial: number): string {
    return this.kept.serial === serial ? this.kept.inPlay : "";
  }

  /** Returns the receipt to ask for, or 0 for a run in play. */
  note(serial: number, { run, score }: RunCopy, final: boolean): number {
    const receipt = final ? this.kept.receipts + 1 : 0;
    const unconfirmed = [...this.unconfirmed, { serial, run, score, receipt }]
      .filter((one) => one.receipt && one.serial === serial)
      .sort((one, other) => other.score - one.score)
      .slice(0, MOST_UNCONFIRMED);
    this.write({
      serial,
      inPlay: final ? "" : run,
      unconfirmed,
      receipts: receipt || this.kept.receipts,
    });
    return receipt;
  }

  confirm(receipt: number): void {
    this.write({ unconfirmed: this.unconfirmed.filter((one) => one.receipt !== receipt) });
  }

  private write(changes: Partial<Ticket["kept"]>): void {
    Object.assign(this.kept, changes);
    this.disk.write(KEY, JSON.stringify(this.kept));
  }

  private blank() {
    const token = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))));
    const unconfirmed: Unconfirmed[] = [];
    return { token, seated: false, name: "", serial: 0, inPlay: "", receipts: 0, unconfirmed };
  }
}
