wordle_library(storage USES wordle_core Qt6::Sql)
