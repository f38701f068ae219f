// What a seat's engine is given in place of the player's saves: runs pass through, and nothing stays.
import { type Device, toPython } from "../storage/device";
import type { RunCopy } from "./seating";

export function seatDevice(
  note: (copy: RunCopy, final: boolean) => void,
  resumed: () => string,
): Device {
  const nothing = () => {};
  const pass = (text: string, final: boolean): number => {
    const { run, score, tick } = JSON.parse(text);
    note({ run, score, tick }, final);
    return final ? 0 : tick;
  };
  return {
    progress: () => toPython({ reached: 1, counts: {} }),
    option: (_, usual) => usual,
    reach: nothing,
    count: nothing,
    waiting: () => "[]",
    kept: (id) => toPython({ id, run: resumed(), context: {} }),
    keep: (run) => pass(run, false),
    end: (run) => pass(run, true),
    drop: nothing,
    fail: nothing,
    now: () => "2000-01-01T00:00:00",
    random: () => 0,
  };
}
