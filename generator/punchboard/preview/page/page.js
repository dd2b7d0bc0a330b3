// Each part of the page observes the state, in this order.

import { enableBrowsing } from "./browsing.js";
import { showChanges } from "./changes.js";
import { connect } from "./connection.js";
import { showDetails } from "./details.js";
import { byId } from "./dom.js";
import { showFigures } from "./figures.js";
import { showGallery } from "./gallery.js";
import { showHand } from "./hand.js";
import { showHeader } from "./header.js";
import { AMONG_PIECES, enableKeys } from "./keys.js";
import { showProblems } from "./problems.js";
import { keepSelectionInAddress } from "./selection.js";
import { showSheets } from "./sheets.js";
import { showStage } from "./stage.js";
import { showStats } from "./stats.js";
import { addView } from "./views.js";
import { offerVisions } from "./vision.js";

/** Views that were added before this is called come first among the tabs. */
export function startPage() {
  showHeader();
  addView(byId("pieces"), "Pieces", { keys: AMONG_PIECES, showsErrors: true });
  showDetails();
  showStage();
  showGallery();
  enableBrowsing();
  showSheets();
  showFigures();
  showChanges();
  showProblems();
  showStats();
  showHand();
  offerVisions();
  enableKeys();
  keepSelectionInAddress();
  connect();
}
