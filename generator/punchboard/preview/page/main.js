// Each part of the page observes the state, in this order.

import { enableBrowsing } from "./browsing.js";
import { showChanges } from "./changes.js";
import { connect } from "./connection.js";
import { showDetails } from "./details.js";
import { showFigures } from "./figures.js";
import { showGallery } from "./gallery.js";
import { showHeader, views } from "./header.js";
import { enableKeys } from "./keys.js";
import { showProblems } from "./problems.js";
import { keepSelectionInAddress } from "./selection.js";
import { showSheets } from "./sheets.js";
import { showStage } from "./stage.js";
import { offerVisions } from "./vision.js";

showHeader();
showDetails();
showStage();
showGallery();
enableBrowsing();
showSheets();
showFigures();
showChanges();
showProblems();
offerVisions();
enableKeys();
keepSelectionInAddress(views);
connect();
