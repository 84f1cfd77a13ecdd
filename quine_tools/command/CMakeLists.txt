# What every program shares, so that they fail and stop alike.
add_library(westley-basics STATIC input_file.cpp output_file.cpp temporary_folder.cpp wrap.cpp)
target_link_libraries(westley-basics PUBLIC westley_headers)
westley_build_quickly(westley-basics)

add_library(westley-process STATIC process.cpp stop_signal.cpp)
target_link_libraries(westley-process PUBLIC westley-basics)

if(CLI11_FOUND AND fmt_FOUND)
  add_library(westley-command INTERFACE)
  target_link_libraries(westley-command INTERFACE westley-process CLI11::CLI11 fmt::fmt)
endif()
