// Reads a save file in whichever encoding an editor left it. The library is large, so this is a
// script of its own, fetched only for an import.
import { detect } from "jschardet";

const detectEncodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

export function decode(bytes: ArrayBuffer): string {
  // The library gives Python's names for encodings, and TextDecoder takes the web's.
  const label = detect(bytes, { detectEncodings }).encoding?.replace(/-sig|(?<=16)-/i, "");
  return new TextDecoder(label).decode(bytes);
}

Object.assign(globalThis, { decodeText: decode });
