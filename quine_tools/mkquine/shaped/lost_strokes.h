#pragma once

#include "mkquine/shaped/shape.h"

namespace westley::mkquine {

/// How many strokes and gaps of the shape, which lies in `box`, no longer show once it is `scaled`
/// to that `size`. They are counted along each row and down each column.
int lost_strokes(const Shape& shape, const Box& box, const Shape& scaled, const Box& size);

}  // namespace westley::mkquine
