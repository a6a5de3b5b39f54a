// For a teacher's pages.

import { clearWhen } from "../leaving.js";

clearWhen("signed-out");
