#pragma once

namespace wordle {

/// On Unix, makes SIGTERM, SIGINT and SIGHUP end the event loop, so that unsaved games get their last try.
void exitCleanlyOnSignals();

} // namespace wordle
