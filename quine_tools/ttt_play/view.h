#pragma once

#include "folder/porcelain.h"
#include "screen/terminal.h"
#include "ttt_play/key_map.h"

namespace westley::fullscreen {

/// The 40x25 screen of Hugi compo 21 in the middle, and where there is room, the keys to its left
/// and the opponent to its right. Any `words` of the program's stand above the board.
void draw(Terminal& terminal, const Status& status, KeyMap keys, const std::string& words);

}  // namespace westley::fullscreen
