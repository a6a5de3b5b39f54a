// For the pages that hold a learner's personal code.

import { clearWhen } from "../leaving.js";

clearWhen("forgotten");
