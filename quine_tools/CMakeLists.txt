# Headers are included by folder: "game/rules.h".
add_library(westley_headers INTERFACE)
target_include_directories(westley_headers INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")

add_subdirectory(mkquine)
add_subdirectory(game)
add_subdirectory(folder)
add_subdirectory(study)
add_subdirectory(program)
add_subdirectory(report)
add_subdirectory(cli)
add_subdirectory(train)
add_subdirectory(play)
