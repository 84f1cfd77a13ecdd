#pragma once

#include <string>
#include <vector>

namespace westley::mkquine {

/// Runs the quine at `path` so many times, and each time replaces it with the generation that it
/// prints. It stops at the first run that fails, or at Ctrl-C, and gives the exit code of the last.
/// Throws BadInput if it does not compile, and std::runtime_error if it prints no generation.
int run_generations(const std::string& path, int times, const std::vector<std::string>& arguments);

}  // namespace westley::mkquine
