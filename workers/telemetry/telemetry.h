#pragma once

#include "workers/core/cancel.h"
#include "workers/telemetry/sample_reader.h"

namespace jetwright {

struct TimeSpan {
    JobSeconds from = 0;
    JobSeconds to = 0;

    [[nodiscard]] JobSeconds length() const { return to - from; }
    bool operator==(const TimeSpan&) const = default;
};

/// The readings of one metric within some span. The values mean nothing if `count` is 0.
struct Summary {
    int count = 0;
    float minimum = 0;
    float maximum = 0;
    float mean = 0;
    JobSeconds middle = 0; ///< Halfway between its first and last sample.
};

/// All samples of a job, in order of time: about 100 bytes each.
class Telemetry {
public:
    /// Drops any sample that is not later than the last.
    void append(const std::vector<Sample>& samples);
    /// Appends all that the reader has not yet given. Blocks.
    void catchUp(SampleReader& reader, const QList<Run>& runs, const CancelToken& cancel = {});

    [[nodiscard]] std::size_t size() const { return m_times.size(); }
    [[nodiscard]] std::optional<Sample> latest() const;
    [[nodiscard]] std::optional<Sample> nearest(JobSeconds moment) const;
    /// The last sample taken while this log was being written: the state in which an attempt ended.
    [[nodiscard]] std::optional<Sample> lastOf(const QString& logFile) const;

    /// Whether the board has ever given this reading.
    [[nodiscard]] bool has(Metric metric) const;
    [[nodiscard]] Summary summary(Metric metric, TimeSpan span) const;
    /// A summary for each of `count` equal parts of the span, so that a brief spike survives zooming out.
    [[nodiscard]] std::vector<Summary> columns(Metric metric, TimeSpan span, int count) const;
    /// The highest reading of all. Cheap.
    [[nodiscard]] std::optional<float> peak(Metric metric) const;
    /// The highest reading while this log was being written.
    [[nodiscard]] std::optional<float> peak(Metric metric, const QString& logFile) const;
    /// When a log last grew or began.
    [[nodiscard]] JobSeconds lastOutputAt() const { return m_lastOutputAt; }

private:
    /// Samples in a row that name one log.
    struct Stretch {
        QString logFile;
        std::size_t end = 0;
        std::array<std::optional<float>, metricCount> peaks;
    };

    [[nodiscard]] Sample sampleAt(std::size_t index) const;
    [[nodiscard]] std::size_t firstFrom(JobSeconds moment) const;
    [[nodiscard]] Summary summarize(Metric metric, std::size_t first, std::size_t end) const;

    std::vector<JobSeconds> m_times;
    std::vector<qint64> m_logOffsets;
    std::array<std::vector<float>, metricCount> m_values; ///< NaN where missing.
    std::vector<Stretch> m_stretches;
    JobSeconds m_lastOutputAt = 0;
};

/// Reads every sample in a job's mirror. Blocks.
Telemetry loadTelemetry(const QString& mirrorFolder, const QList<Run>& runs, const CancelToken& cancel = {});

} // namespace jetwright
