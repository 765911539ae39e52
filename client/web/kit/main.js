import { mountMaking } from "./making.js";
import { mountReplay } from "./replay.js";
import { mountViews } from "./views.js";

mountReplay();
mountMaking();
mountViews();
