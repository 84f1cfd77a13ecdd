# ttt-study: arguments in, text or JSON out.
if(NOT WESTLEY_HAS_STUDY)
  return()
endif()

# What ttt-train shares with it.
add_library(westley-text STATIC drawing.cpp wording.cpp)
target_link_libraries(westley-text PUBLIC westley-study fmt::fmt)

add_executable(ttt-study
  commands.cpp main.cpp show_course.cpp show_design.cpp show_explanation.cpp show_proof.cpp
  show_race.cpp show_table.cpp subject.cpp)
target_link_libraries(ttt-study PRIVATE westley-report westley-text westley-program)
