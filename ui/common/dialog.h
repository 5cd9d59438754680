#pragma once

#include "ui/common/flat_style.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

#include <functional>

namespace jetwright {

struct Confirmation {
    QString title;
    QString text;
    QString script; ///< Commands to show under the text, if any.
    QString acceptText;
    bool dangerous = false; ///< The accept button is red, and is not the default.
};

/// A heading, text, body() and the buttons "accept" and "reject". Show it with open(), never exec(); it
/// deletes itself once closed.
class Dialog : public QDialog {
    Q_OBJECT

public:
    Dialog(const Confirmation& content, const QString& objectName, QWidget* parent);

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }
    [[nodiscard]] QPushButton* acceptButton() const { return m_accept; }
    [[nodiscard]] QPushButton* rejectButton() const { return m_reject; }

    void setVisible(bool visible) override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QVBoxLayout* m_body;
    QPushButton* m_accept;
    QPushButton* m_reject;
};

/// Opens a Dialog named "confirmDialog" and returns at once. `accepted` is not called if `parent` is gone.
Dialog* confirm(QWidget* parent, const Confirmation& content, std::function<void()> accepted);

enum class PathKind { ExistingFile, NewFile, Folder };

/// Opens a file dialog named "pathDialog" and returns at once. `filter` is like "Recipes (*.toml)".
void choosePath(QWidget* parent, PathKind kind, const QString& title, const QString& start,
                const QString& filter, std::function<void(const QString&)> chosen);

} // namespace jetwright
