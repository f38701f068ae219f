// What the page hands to the Share script, which is a bundle apart and must hold none of its state.
import type { Manifest, Result } from "../runtime/protocol";

export interface SharedRun {
  manifest: Manifest;
  result: Result;
  /** The run is somebody else's, and `name` is the one that it came with. */
  watching: boolean;
  link: string;
  place: string;
  score: string;
  name: string;
}

export interface PageTools {
  cleanName(name: string): string;
  saveFile(name: string, content: BlobPart): void;
  toast(text: string): void;
}
