/** The offline file's script: the site, on the files that the page carries and with nothing stored in the clear. */
import "../site/theme.css";
import "./offline.css";
import "./adapt.ts";
import "../site/main.ts";
import "./keeping-bar.ts";
