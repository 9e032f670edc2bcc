import "./site-shell.ts";

// Each feature may have a module that runs at start-up, before the first page is drawn.
import.meta.glob("../*/boot.ts", { eager: true });
