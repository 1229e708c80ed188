find_package(nlohmann_json 3.9 REQUIRED)
wordle_library(storage USES wordle_core Qt6::Sql)
target_link_libraries(wordle_storage PRIVATE nlohmann_json::nlohmann_json)
