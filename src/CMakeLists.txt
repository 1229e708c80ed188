# Includes point from each folder to those before it here, never the other way.
foreach(folder core commandline wordlist coach homework storage model ui cli app)
    add_subdirectory(${folder})
endforeach()
