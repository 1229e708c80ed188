# Includes point from each folder to those before it here, never the other way.
foreach(folder core commandline wordlist coach homework storage model ui cli app)
    add_subdirectory(${folder})
endforeach()

# These spend their time in Qt and SQLite, so smaller code serves them better: there is less to load at launch.
if(NOT MSVC)
    foreach(folder storage model ui)
        target_compile_options(wordle_${folder} PRIVATE $<$<CONFIG:Release>:-Os>)
    endforeach()
endif()
