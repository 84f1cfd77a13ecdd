# Writes OUTPUT, the C++ file that defines the strings of embedded.h. Each string is the list of
# files in the variable of its name, joined.
set(source "#include \"report/embedded.h\"\n")
foreach(name quine html style script)
  string(APPEND source "const std::string_view westley::embedded::${name} =\n")
  foreach(file IN LISTS ${name})
    file(READ "${file}" text)
    string(APPEND source "R\"embedded(${text})embedded\"\n")
  endforeach()
  string(APPEND source ";\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}")
