wordle_library(core USES Qt6::Core)

set(words "${PROJECT_SOURCE_DIR}/resources/words")
file(GLOB languages CONFIGURE_DEPENDS "${words}/*.json")
qt_add_resources(wordle_core languages PREFIX /languages BASE "${words}" OPTIONS --no-compress FILES ${languages})
