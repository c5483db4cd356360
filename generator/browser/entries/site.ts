import { config } from "../site-config.ts";

document.body.insertAdjacentHTML("beforeend", config.dialogs);
