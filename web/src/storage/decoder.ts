// Reads a save file in whichever encoding an editor left it. The library is large, so this is a
// script of its own, fetched only for an import.
import { chardet } from "jschardet";

const includeEncodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

export function decode(bytes: Uint8Array): string {
  // The library gives Python's names for encodings, and TextDecoder takes the web's.
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
  return new TextDecoder(encoding?.replace(/-sig|(?<=16)-/i, "")).decode(bytes);
}

Object.assign(globalThis, { decodeText: decode });
