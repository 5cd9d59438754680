#pragma once

namespace jetwright {

class TerminalView;

/// Lets screen readers read the view, and tells them what the board prints. Call it before naming the view.
void makeTerminalAccessible(TerminalView* view);

} // namespace jetwright
