#pragma once

#include "ui/common/symbols.h"

#include <QListWidget>

#include <optional>

namespace jetwright {

/// A list to pick from, in which each entry has a title and a muted line below it.
class OptionList : public QListWidget {
    Q_OBJECT

public:
    OptionList(const QString& accessibleName, const QString& objectName);

    /// `mark` is shown on the right; `detail` must say the same in words.
    QListWidgetItem* addOption(const QString& title, const QString& detail, std::optional<Symbol> mark = {});
    /// A title over the options that follow. It cannot be picked.
    QListWidgetItem* addHeading(const QString& title);
};

} // namespace jetwright
