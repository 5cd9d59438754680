#pragma once

#include "workers/recipe/recipe.h"

// A job has one list of answers. "pytorch.JOBS" is for that part, and "JOBS" for each part that declares it.

namespace jetwright {

/// The plain answers, and on top of them those for this part under their plain names. Its form shows these.
Answers answersOfPart(const Recipe& recipe, const Answers& answers);

/// `answers` after the part's form has been edited to `edited`. Unless the recipe `isAlone` in its job, a
/// value is kept for that part only, except for those that describe the board.
Answers withAnswersOfPart(const Recipe& recipe, bool isAlone, Answers answers, const Answers& edited);

} // namespace jetwright
