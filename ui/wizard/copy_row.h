#pragma once

#include <QString>

class QHBoxLayout;

namespace jetwright {

/// Commands in a box named `name`, beside a button named `copyName` that copies them.
QHBoxLayout* makeCopyRow(const QString& commands, const QString& accessibleName, const QString& name,
                         const QString& copyName);

} // namespace jetwright
