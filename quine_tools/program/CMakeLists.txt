# What the programs behind ttt's commands share, so that they fail and stop alike.
if(CLI11_FOUND AND fmt_FOUND)
  add_library(westley-program STATIC stop_signal.cpp)
  target_link_libraries(westley-program PUBLIC westley-game CLI11::CLI11 fmt::fmt)
endif()
