// Lays files out as MicroPython's read-only file system. Bytecode runs from it where it lies, which
// halves the time that imports take.

const KIND = { image: [0xd2, 0xcd, 0x31], data: [2], folder: [4], file: [5] };

type Files = [path: string, content: Uint8Array][];

export const romfs = (files: Files): Uint8Array => record(KIND.image, ...entries(files));

function entries(files: Files): Uint8Array[] {
  const records = [];
  const folders = new Map<string, Files>();
  for (const [path, content] of files) {
    const [name, ...rest] = path.split("/");
    if (rest.length) folders.set(name, [...(folders.get(name) ?? []), [rest.join("/"), content]]);
    else records.push(record(KIND.file, named(name), record(KIND.data, content)));
  }
  for (const [name, inside] of folders) {
    records.push(record(KIND.folder, named(name), ...entries(inside)));
  }
  return records;
}

const named = (name: string): Uint8Array => record([], new TextEncoder().encode(name));

/** A kind, then the length of the parts seven bits a byte, highest first, then the parts. */
function record(kind: number[], ...parts: Uint8Array[]): Uint8Array {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const varint = [length & 127];
  for (let rest = length >> 7; rest; rest >>= 7) varint.unshift(128 | (rest & 127));
  const bytes = new Uint8Array(kind.length + varint.length + length);
  let at = 0;
  for (const part of [kind, varint, ...parts]) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
