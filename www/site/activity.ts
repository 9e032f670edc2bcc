import { Observable } from "../ui/observable.ts";

/** True while a project is open in this tab, on whichever page. Nothing may reload the site then. */
export const markingUnderWay = new Observable(false);
