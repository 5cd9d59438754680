#pragma once

#include "workers/core/task.h"
#include "workers/log/log_search.h"

#include <QTimer>
#include <QWidget>

class QAction;
class QCheckBox;
class QLabel;
class QLineEdit;

namespace jetwright {

class LogView;

/// A log with its tools: search, narrow, wrap, follow, copy and save. Reads in the background.
class LogPanel : public QWidget {
    Q_OBJECT

public:
    explicit LogPanel(QWidget* parent = nullptr);

    /// Shows these files as one log, or `placeholder` if there are none. Call it again when they have grown.
    void showParts(const QList<LogPart>& parts, const QString& placeholder);
    /// Goes to the line that holds this byte, once the file has been read.
    void showOffset(const QString& path, qint64 offset);
    /// What saving suggests.
    void setFileName(const QString& name) { m_fileName = name; }
    /// What saving overwrites, beside what looks like a secret anyway.
    void setSecrets(const QStringList& secrets) { m_secrets = secrets; }
    /// Forgets the files and the search.
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeToolBar();
    void addActions();
    void catchUp();
    [[nodiscard]] std::optional<LogQuery> narrowing() const;
    void changeNarrowing();
    void showMatchCount();
    void showPendingOffset();
    [[nodiscard]] LogQuery textQuery() const;
    /// `step` is 0 to stay on the current row if it matches.
    void find(const LogQuery& query, Direction direction, int step = 1);
    void showFound(const LogQuery& query, std::optional<LogPlace> place);
    void copy();
    void save();
    void showProblem(const QString& title, const Error& error);

    LogView* m_view;
    QLineEdit* m_search;
    QLabel* m_status;
    QAction* m_matchCase;
    QCheckBox* m_onlyMatches;
    QString m_fileName;
    QStringList m_secrets;
    QList<LogPart> m_parts;
    QString m_placeholder;
    std::optional<std::pair<QString, qint64>> m_pendingOffset;
    bool m_stale = false; ///< The files may have grown since indexing last began.
    QTimer m_typingPause;
    Task m_indexing;
    Task m_searching;
    Task m_copying;
    Task m_saving;
};

} // namespace jetwright
