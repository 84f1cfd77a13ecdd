# Headers are included by folder: "game/rules.h".
add_library(westley_headers INTERFACE)
target_include_directories(westley_headers INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")

foreach(folder mkquine game folder study report cli train play)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  endif()
endforeach()
