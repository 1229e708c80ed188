wordle_library(coach USES wordle_core Threads::Threads)
# The inner loops are written for the vectoriser, which g++ 12 leaves almost idle below -O3.
if(NOT MSVC)
    target_compile_options(wordle_coach PRIVATE -O3)
endif()
