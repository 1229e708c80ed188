wordle_library(core USES Qt6::Core)
