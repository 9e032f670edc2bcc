/** Must run before the site starts. */
import { useProjectStore } from "../desk/storage/store.ts";
import { adaptPlatform } from "../engine/site-engine.ts";
import { carriedPacks, readCarried } from "./carried-files.ts";
import { sealedStore } from "./sealed-store.ts";

adaptPlatform(({ workers, spawn }) => ({ workers, spawn, read: readCarried, packs: carriedPacks() }));
useProjectStore(sealedStore);
