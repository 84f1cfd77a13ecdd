# The DOS game and its judge.

if(WESTLEY_HAS_JUDGE)
  add_library(hugi STATIC
    judge/board.cpp judge/judge.cpp judge/keys.cpp judge/machine.cpp judge/memory.cpp
    judge/referee.cpp judge/screen.cpp judge/services.cpp judge/video.cpp)
  target_include_directories(hugi PUBLIC "${PROJECT_SOURCE_DIR}")
  target_include_directories(hugi SYSTEM PUBLIC "${UNICORN_INCLUDE_DIR}")
  target_link_libraries(hugi PUBLIC fmt::fmt "${UNICORN_LIBRARY}")

  add_executable(ttt-judge judge/main.cpp)
  target_link_libraries(ttt-judge PRIVATE hugi CLI11::CLI11)
endif()

if(WESTLEY_HAS_ENTRY)
  add_custom_command(OUTPUT entry.com
    COMMAND "${NASM}" -f bin -o entry.com "${CMAKE_CURRENT_SOURCE_DIR}/entry.asm"
    DEPENDS entry.asm VERBATIM)
  add_custom_target(entry ALL DEPENDS entry.com)
endif()
