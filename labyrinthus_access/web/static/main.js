// The page of a server.

import { Connection } from "./connection.js";
import { startPage } from "./page.js";

startPage(Connection);
