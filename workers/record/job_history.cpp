#include "workers/record/job_history.h"

#include <QCoreApplication>

#include <array>

namespace jetwright {
namespace {

struct StateWords {
    const char* key;
    const char* text;
};

// In the order of the two enums.
constexpr std::array<StateWords, 7> jobWords{{
    {"starting", QT_TRANSLATE_NOOP("JobHistory", "Starting")},
    {"running", QT_TRANSLATE_NOOP("JobHistory", "Running")},
    {"needs-password", QT_TRANSLATE_NOOP("JobHistory", "Needs password")},
    {"succeeded", QT_TRANSLATE_NOOP("JobHistory", "Succeeded")},
    {"failed", QT_TRANSLATE_NOOP("JobHistory", "Failed")},
    {"cancelled", QT_TRANSLATE_NOOP("JobHistory", "Cancelled")},
    {"interrupted", QT_TRANSLATE_NOOP("JobHistory", "Interrupted")},
}};
constexpr std::array<StateWords, 6> stageWords{{
    {"waiting", QT_TRANSLATE_NOOP("JobHistory", "Waiting")},
    jobWords[1],
    {"succeeded", QT_TRANSLATE_NOOP("JobHistory", "Done")},
    jobWords[4],
    jobWords[5],
    jobWords[6],
}};

} // namespace

bool JobHistory::hasEnded() const
{
    return state != JobState::Starting && state != JobState::Running;
}

std::optional<Attempt> JobHistory::lastAttemptAt(const QString& stageId) const
{
    const auto found = std::ranges::find(attempts.rbegin(), attempts.rend(), stageId, &Attempt::stageId);
    return found == attempts.rend() ? std::nullopt : std::optional(*found);
}

StageState JobHistory::stateOf(const QString& stageId) const
{
    const std::optional<Attempt> attempt = lastAttemptAt(stageId);
    return attempt && !pending.contains(stageId) ? attempt->state : StageState::Waiting;
}

QString stateKey(JobState state)
{
    return QString::fromLatin1(jobWords.at(static_cast<size_t>(state)).key);
}

QString stateKey(StageState state)
{
    return QString::fromLatin1(stageWords.at(static_cast<size_t>(state)).key);
}

QString stateText(JobState state)
{
    return QCoreApplication::translate("JobHistory", jobWords.at(static_cast<size_t>(state)).text);
}

QString stateText(const JobHistory& history)
{
    return history.isQueued && history.state == JobState::Running
               ? QCoreApplication::translate("JobHistory", "Waiting for its turn")
               : stateText(history.state);
}

QString stateText(StageState state)
{
    return QCoreApplication::translate("JobHistory", stageWords.at(static_cast<size_t>(state)).text);
}

} // namespace jetwright
