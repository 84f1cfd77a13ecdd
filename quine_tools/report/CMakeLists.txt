# The HTML page.
if(NOT WESTLEY_HAS_STUDY)
  return()
endif()

set(quine "${PROJECT_SOURCE_DIR}/westley/westley.cpp")
set(html page/index.html)
set(style page/style.css)
set(script data.js player.js analysis.js words.js dom.js steady.js address.js work.js source.js
  opponents.js play.js chart.js course.js mistake.js heatmap.js design.js conclusion.js race.js
  history.js main.js)
list(TRANSFORM script PREPEND page/)

add_custom_command(OUTPUT embedded.cpp
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp"
    "-Dquine=${quine}" "-Dhtml=${html}" "-Dstyle=${style}" "-Dscript=${script}" -P embed.cmake
  DEPENDS embed.cmake "${quine}" ${html} ${style} ${script}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  VERBATIM)

add_library(westley-report STATIC page.cpp "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
target_link_libraries(westley-report
  PUBLIC westley-text westley-folder
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
# The script is one string of over 64 kB. g++ and clang take that, but clang would warn.
target_compile_options(westley-report PRIVATE -Wno-overlength-strings)
westley_build_quickly(westley-report)

# An empty folder has the standard rules and no games, whatever has been played in the checkout.
set(empty_folder "${CMAKE_CURRENT_BINARY_DIR}/empty")
add_custom_target(lesson
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${empty_folder}"
  COMMAND "${CMAKE_COMMAND}" -E env "TTT_DIR=${empty_folder}" "TTT_TOOLS=$<TARGET_FILE_DIR:ttt-study>"
    shell/ttt study report -o docs/index.html
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Regenerating docs/index.html"
  VERBATIM)
add_dependencies(lesson ttt-study)
