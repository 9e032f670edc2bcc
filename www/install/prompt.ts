import { Observable } from "../ui/observable.ts";

/** The browser's offer to install the site, in those browsers that let a page make it. */
export const installPrompt = new Observable<(Event & { prompt(): Promise<unknown> }) | undefined>(undefined);
