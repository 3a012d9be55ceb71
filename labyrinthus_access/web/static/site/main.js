// The page of the static site.

import { startPage } from "../page.js";
import { WorkerLine } from "./line.js";

startPage(WorkerLine);
