#pragma once

#include "workers/library/library.h"

class QWidget;

namespace jetwright {

/// Asks for a folder, then exports the entries there in a dialog that ends with pip's commands.
void exportWithDialog(QWidget* parent, const Library& library, const QList<LibraryEntry>& entries);

} // namespace jetwright
