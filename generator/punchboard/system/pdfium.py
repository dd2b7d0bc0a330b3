"""pdfium has one state for the whole process, and the live page draws on several threads."""

import threading

PDFIUM_LOCK = threading.RLock()
