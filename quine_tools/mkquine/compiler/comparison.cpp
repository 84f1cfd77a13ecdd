#include "mkquine/compiler/comparison.h"

#include <filesystem>
#include <future>
#include <utility>

#include "command/input_file.h"
#include "command/text.h"

namespace westley::mkquine {
namespace {

/// Unless it optimises, g++ adds instructions for a debugger where the lines of the source part.
/// The headers must not notice, since they would define other macros than those that were listed.
CompilerArgs at_least_optimised() {
  const std::string line = compile_line("");
  const size_t level = line.rfind(" -O");
  const bool is_optimised = level != std::string::npos && line[level + 3] != '0';
  return is_optimised ? CompilerArgs{} : CompilerArgs{"-O1", "-fno-inline", "-U__OPTIMIZE__"};
}

/// Takes from a program what may differ in its quine. Debugging aids hold every name and line.
CompilerArgs without_incidentals() {
  return silent_asserts + at_least_optimised() +
         CompilerArgs{"-g0", "-fno-sanitize=all", "-D_GLIBCXX_NO_ASSERTIONS"} +
         CompilerArgs{R"(-D__DATE__="Jan  1 1970")", R"(-D__TIME__="00:00:00")",
                      R"(-D__TIMESTAMP__="Thu Jan  1 00:00:00 1970")"};
}

#ifdef __APPLE__
// This linker keeps all global symbols, so only main may be one.
const CompilerArgs stripped{"-Wl,-x,-exported_symbol,_main,-no_uuid"};
#else
const CompilerArgs stripped{"-s", "-Wl,--build-id=none"};
#endif

}  // namespace

std::string stripped_executable(const CompilerArgs& args) {
  const Workshop workshop;
  const CompilerArgs bait{"-include", "quine_bait.h"};
  workshop.add(bait[1], "__attribute__((weak)) int " + linker_bait + ';');
  const std::string path = workshop.build(args + without_incidentals() + stripped + bait);
  return read_up_to(std::filesystem::file_size(path), path);
}

bool compile_alike(const CompilerArgs& one, const CompilerArgs& other) {
  // The first flags mark where each function ends, and keep all parts apart. The last is for an
  // older <iostream>, which starts itself wherever it is included. Nothing depends on that place.
  const CompilerArgs flags =
      without_incidentals() + CompilerArgs{"-fasynchronous-unwind-tables", "-fno-inline",
                                           "-fdata-sections", "-D__ioinit=*__ioinit"};
  auto first = std::async(std::launch::async, [&] { return Workshop().assembly(one + flags); });
  const std::string second = Workshop().assembly(other + flags);
  return !second.empty() && is_same_assembly(first.get(), second);
}

NameTrial::NameTrial(const Names& own, Names foreign, Spelling spelling)
    : own_(own), all_(std::move(foreign)), spelling_(std::move(spelling)) {
  all_.insert(own.begin(), own.end());
}

const std::string& NameTrial::keeping(const Names& kept) {
  const auto [entry, is_new] = executables_.try_emplace(kept);
  if (is_new) {
    try {
      entry->second = stripped_executable({Workshop().add("trial.cpp", spelling_(kept))});
    } catch (const CompilerError&) {
      entry->second.clear();
    }
  }
  return entry->second;
}

// A name that the program can see is nearly always spelled out in the executable. One that is only
// read while compiling is not, and then all must stay.
Names NameTrial::with_visible_names(Names kept) {
  const std::string& shortened = keeping(kept);
  if (shortened == unshortened()) {
    return kept;
  }
  for (const std::string& name : own_) {
    const auto bytes_in = [&](const auto& all) {
      return all.size() - replaced(all, name, "").size();
    };
    if (bytes_in(unshortened()) > bytes_in(shortened)) {
      kept.insert(name);
    }
  }
  return keeping(kept) == unshortened() ? kept : all_;
}

}  // namespace westley::mkquine
