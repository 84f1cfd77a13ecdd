#pragma once

#include <functional>

#include "folder/folder.h"

namespace westley {

/// Beats the quine in `folder`, by real moves, until it is unbeatable, it has lost `most_losses`
/// games, or `should_stop` says so. Leaves no game of its own in progress.
void train(const Folder& folder, int most_losses, const std::function<bool()>& should_stop);

}  // namespace westley
