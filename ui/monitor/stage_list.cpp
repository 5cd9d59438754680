#include "ui/monitor/stage_list.h"

#include "ui/common/controls.h"
#include "ui/common/state_symbols.h"
#include "ui/graphs/lanes.h"
#include "ui/graphs/stage_bands.h"
#include "workers/core/text.h"
#include "workers/recipe/plan_parts.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace jetwright {

namespace {

enum Role { IdRole = Qt::UserRole, SymbolRole, DetailRole, HeadingRole, ShortTitleRole };

constexpr int wrapped = Qt::TextWordWrap | Qt::AlignTop;
constexpr int symbolAndScrollBar = 54;

QString shownTitle(const QModelIndex& index)
{
    const QVariant shortTitle = index.data(ShortTitleRole);
    return (shortTitle.isValid() ? shortTitle : index.data()).toString();
}

int headingHeight(const QStyleOptionViewItem& option, const QModelIndex& index)
{
    return index.data(HeadingRole).toString().isEmpty() ? 0 : option.fontMetrics.height() + 10;
}

QFont titleFont(const QStyleOptionViewItem& option, const QModelIndex& index)
{
    const QVariant symbol = index.data(SymbolRole);
    QFont font = option.font;
    font.setWeight(symbol.isValid() && symbol != static_cast<int>(Symbol::Running) ? QFont::Normal
                                                                                   : QFont::DemiBold);
    return font;
}

/// The same whether or not a scroll bar shows, so that rows do not jump.
QRect titleBox(const QStyleOptionViewItem& option, const QModelIndex& index)
{
    const QRect room(0, 0, option.widget->width() - symbolAndScrollBar, QWIDGETSIZE_MAX);
    const int height =
        QFontMetrics(titleFont(option, index)).boundingRect(room, wrapped, shownTitle(index)).height();
    return {0, 0, room.width(), height};
}

class StageDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int detail = index.data(DetailRole).toString().isEmpty() ? 0 : option.fontMetrics.height();
        return {0, headingHeight(option, index) + titleBox(option, index).height() + detail + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QPalette& palette = option.palette;
        const QRect box = option.rect.adjusted(0, headingHeight(option, index), 0, 0);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            const QColor outline = option.state.testFlag(QStyle::State_HasFocus)
                                       ? toneColor(Tone::Info, palette)
                                       : borderColor(palette);
            paintPanel(*painter, box, palette.color(QPalette::Base), outline);
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            const QColor hover = blend(palette.color(QPalette::Window), palette.color(QPalette::Text), 0.05F);
            paintPanel(*painter, box, hover, hover);
        }
        QRect line(box.left() + 10, box.top() + 7, box.width() - 16, option.fontMetrics.height());
        const auto paintLine = [&](const QRect& rect, const QFont& font, const QColor& color, Role role) {
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(
                rect, Qt::AlignVCenter | Qt::TextSingleLine,
                painter->fontMetrics().elidedText(index.data(role).toString(), Qt::ElideRight, rect.width()));
        };
        QFont font = option.font;
        font.setWeight(QFont::DemiBold);
        paintLine(line.translated(0, -line.height() - 9), font, palette.color(QPalette::Text), HeadingRole);
        const QVariant symbol = index.data(SymbolRole);
        if (symbol.isValid()) {
            paintSymbol(*painter, QRectF(line.left(), line.center().y() - 7, 16, 16),
                        static_cast<Symbol>(symbol.toInt()), palette);
            line.adjust(24, 0, 0, 0);
        }
        const bool waiting = symbol == static_cast<int>(Symbol::Waiting);
        const QRect title = titleBox(option, index).translated(line.topLeft());
        painter->setFont(titleFont(option, index));
        painter->setPen(waiting ? mutedColor(palette) : palette.color(QPalette::Text));
        painter->drawText(title, wrapped, shownTitle(index));
        font.setWeight(QFont::Normal);
        font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.88);
        paintLine(line.translated(0, title.height()), font, mutedColor(palette), DetailRole);
        painter->restore();
    }
};

/// Over all attempts at a stage, or at every stage if the id is empty.
struct Totals {
    int attempts = 0;
    JobSeconds time = 0;
    std::optional<float> ramMb;
    std::optional<float> swapMb;
};

Totals totalsOf(const QString& stageId, const JobHistory& history, const Telemetry& telemetry)
{
    Totals totals;
    for (const Attempt& attempt : history.attempts) {
        if (stageId.isEmpty() || attempt.stageId == stageId) {
            ++totals.attempts;
            totals.time += attempt.end - attempt.start;
            totals.ramMb = std::max(totals.ramMb, telemetry.peak(Metric::RamUsedMb, attempt.logFile));
            totals.swapMb = std::max(totals.swapMb, telemetry.peak(Metric::SwapUsedMb, attempt.logFile));
        }
    }
    return totals;
}

void describe(QListWidgetItem& item, const Totals& totals, QStringList words)
{
    QString detail;
    if (totals.attempts > 0) {
        detail = formatDuration(std::chrono::seconds(qRound64(totals.time)));
        words << StageList::tr("Time: %1").arg(detail);
    }
    if (totals.ramMb) {
        const QString ram = formatReading(*totals.ramMb, Unit::Megabytes);
        detail = StageList::tr("%1 · peak %2").arg(detail, ram);
        words << StageList::tr("Most RAM in use on the board: %1").arg(ram);
    }
    if (totals.swapMb > 0.0F) {
        words << StageList::tr("Most swap in use: %1").arg(formatReading(*totals.swapMb, Unit::Megabytes));
    }
    item.setData(DetailRole, detail);
    item.setData(Qt::AccessibleTextRole, words.join(u'\n'));
    item.setToolTip(plainToolTip(words.join(u'\n')));
}

/// What stands over a run of stages in a job of several parts.
QString headingOf(const Plan& plan, const PlannedStage& stage)
{
    if (plan.parts.size() < 2) {
        return {};
    }
    const PlannedPart* part = findPart(plan, stage.part);
    return part == nullptr ? StageList::tr("All parts") : part->title;
}

/// "Compile" for "PyTorch: Compile".
QString withoutHeading(const QString& title, const QString& heading)
{
    const bool isHeaded = !heading.isEmpty() && title.startsWith(heading) &&
                          title.size() > heading.size() + 1 && title.at(heading.size()).isPunct();
    return isHeaded ? title.mid(heading.size() + 1).trimmed() : title;
}

} // namespace

StageList::StageList(QWidget* parent) : QListWidget(parent)
{
    setObjectName(u"stageList"_s);
    setAccessibleName(tr("Stages"));
    setItemDelegate(new StageDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    fitWidth();
    viewport()->setAutoFillBackground(false);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    addItem(tr("All stages"));
    pickAll();
}

void StageList::showJob(const Job& job, const Telemetry& telemetry)
{
    const QList<PlannedStage> stages = job.record.stages();
    while (count() > stages.size() + 1) {
        delete takeItem(count() - 1);
    }
    while (count() < stages.size() + 1) {
        addItem(QString());
    }
    Totals all = totalsOf({}, job.history, telemetry);
    all.time = job.history.elapsed;
    describe(*item(0), all, {item(0)->text()});

    int row = 0;
    int runningRow = -1;
    QString lastHeading;
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    const QFontMetrics metrics(bold);
    m_wantedWidth = 0;
    for (const PlannedStage& stage : stages) {
        const StageState state = job.history.stateOf(stage.id);
        const Totals totals = totalsOf(stage.id, job.history, telemetry);
        const QString title = titleOfStage(job.record.plan, stage.id);
        QListWidgetItem& entry = *item(++row);
        entry.setText(totals.attempts > 1 ? tr("%1 (attempt %2)").arg(title).arg(totals.attempts) : title);
        const QString heading = headingOf(job.record.plan, stage);
        entry.setData(HeadingRole, std::exchange(lastHeading, heading) == heading ? QString() : heading);
        entry.setData(ShortTitleRole, withoutHeading(entry.text(), heading));
        for (const QString& name : {heading, withoutHeading(title, heading)}) {
            m_wantedWidth = std::max(m_wantedWidth, metrics.horizontalAdvance(name) + symbolAndScrollBar + 2);
        }
        entry.setData(IdRole, stage.id);
        entry.setData(SymbolRole, static_cast<int>(symbolOf(state)));
        describe(entry, totals, {entry.text(), stateText(state)});
        runningRow = state == StageState::Running || state == StageState::Failed ? row : runningRow;
    }
    fitWidth();
    if (std::exchange(m_runningRow, runningRow) != runningRow && runningRow > 0 && currentRow() == 0) {
        scrollToItem(item(runningRow));
    }
}

void StageList::setMostWidth(int pixels)
{
    m_mostWidth = pixels;
    fitWidth();
}

void StageList::fitWidth()
{
    // A Chinese font's average letter is twice as wide.
    const int fitting =
        std::max(28 * fontMetrics().horizontalAdvance(u'0'), std::min(m_wantedWidth, m_mostWidth));
    if (fitting != maximumWidth()) {
        setFixedWidth(fitting);
        scheduleDelayedItemsLayout();
    }
}

QString StageList::pickedStage() const
{
    return currentIndex().data(IdRole).toString();
}

} // namespace jetwright
