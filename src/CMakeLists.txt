# Includes point from each folder to those above it here, never the other way.
foreach(folder core wordlist coach storage model ui cli app)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
        add_subdirectory(${folder})
    endif()
endforeach()
