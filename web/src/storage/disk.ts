// localStorage without its exceptions: it may be blocked, or full.
import { str } from "crc-32";

export class Disk {
  constructor(private readonly storage: () => Storage) {}

  /** What follows the prefix, in each key that has it. */
  names(prefix: string): string[] {
    const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  read(key: string): string {
    return this.attempt((storage) => storage.getItem(key)) ?? "";
  }

  /** Store text, or remove the key if there is none. Says whether that worked. */
  write(key: string, text: string): boolean {
    const done = this.attempt((storage) => {
      if (text) storage.setItem(key, text);
      else storage.removeItem(key);
      return true;
    });
    return done ?? false;
  }

  private attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

export function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** CRC-32 of the text's UTF-8, in eight hex digits. */
export const hash = (text: string): string => (str(text) >>> 0).toString(16).padStart(8, "0");
