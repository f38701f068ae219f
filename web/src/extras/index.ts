// What the built-in games do without, so it is fetched only for a game that may use it.
import type { Assets, Extension, Manifest } from "../runtime/protocol";
import { listenToPointer } from "./pointer";
import { Samples } from "./samples";
import { DerivedSprites } from "./sprites";

/** src/pipcade/build/extras.py puts these in the game's archive. */
interface Given {
  everyday: Record<string, string>;
  samples: Record<"sounds" | "tunes", Record<string, string>>;
  prepare?: string;
}

const HEX = /^#([0-9a-f]{3}){1,2}$/i;

function extend(assets: Assets & Given, manifest: Manifest): Extension {
  const sprites = new DerivedSprites();
  const samples = new Samples(assets.samples, new URL(manifest.urls.game, location.href));
  return {
    prepare: assets.prepare ?? "",
    hex(name) {
      if (!HEX.test(name)) return assets.palette[assets.everyday[name]];
      return name.length > 4 ? name : name.replace(/\w/g, "$&$&");
    },
    sprite: (sheet, name) => sprites.named(sheet, name),
    sound: (synth, name, note) => samples.play(synth, name, note),
    music: (synth, name) => samples.loop(synth, name),
    hush: () => samples.hush(),
    join(controller) {
      if (manifest.pointer) listenToPointer(manifest, controller);
      dispatchEvent(new CustomEvent("pipcade-controller", { detail: controller }));
    },
  };
}

Object.assign(window, { pipcadeExtend: extend });
