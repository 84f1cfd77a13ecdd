# The DOS game and its judge.

if(WESTLEY_HAS_JUDGE)
  add_executable(ttt-judge
    judge/entry_file.cpp judge/main.cpp
    judge/pc/access.cpp judge/pc/disassembly.cpp judge/pc/instruction.cpp judge/pc/last_resort.cpp
    judge/pc/loader.cpp judge/pc/machine.cpp judge/pc/memory.cpp judge/pc/processor.cpp
    judge/pc/screen.cpp judge/pc/services.cpp judge/pc/trace.cpp judge/pc/video.cpp
    judge/rules/board.cpp judge/rules/keys.cpp judge/rules/referee.cpp judge/rules/reliance.cpp
    judge/rules/search.cpp)
  target_include_directories(ttt-judge PRIVATE judge)
  target_include_directories(ttt-judge SYSTEM PRIVATE
    "${UNICORN_INCLUDE_DIR}" "${CAPSTONE_INCLUDE_DIR}")
  target_link_libraries(ttt-judge PRIVATE
    westley-command westley-process "${UNICORN_LIBRARY}" "${CAPSTONE_LIBRARY}")
  westley_build_quickly(ttt-judge KEEP_FAST)
endif()

if(WESTLEY_HAS_ENTRY)
  add_custom_command(OUTPUT entry.com
    COMMAND "${NASM}" -f bin -o entry.com "${CMAKE_CURRENT_SOURCE_DIR}/entry.asm"
    DEPENDS entry.asm VERBATIM)
  add_custom_target(entry ALL DEPENDS entry.com)
endif()
