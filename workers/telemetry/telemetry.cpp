#include "workers/telemetry/telemetry.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace jetwright {

namespace {

std::size_t slot(Metric metric)
{
    return static_cast<std::size_t>(metric);
}

} // namespace

void Telemetry::append(const std::vector<Sample>& samples)
{
    for (const Sample& sample : samples) {
        if (!m_times.empty() && sample.at <= m_times.back()) {
            continue;
        }
        if (m_stretches.empty() || m_stretches.back().logFile != sample.log.logFile) {
            m_stretches.push_back({.logFile = sample.log.logFile});
            m_lastOutputAt = sample.at;
        } else if (sample.log.offset != m_logOffsets.back()) {
            m_lastOutputAt = sample.at;
        }
        m_times.push_back(sample.at);
        m_logOffsets.push_back(sample.log.offset);
        Stretch& stretch = m_stretches.back();
        stretch.end = m_times.size();
        for (std::size_t i = 0; i < metricCount; ++i) {
            m_values[i].push_back(sample.readings[i].value_or(std::numeric_limits<float>::quiet_NaN()));
            stretch.peaks[i] = std::max(stretch.peaks[i], sample.readings[i]);
        }
    }
}

void Telemetry::catchUp(SampleReader& reader, const QList<Run>& runs, const CancelToken& cancel)
{
    while (!cancel.isCancelled()) {
        const std::vector<Sample> samples = reader.readMore(runs);
        if (samples.empty()) {
            break;
        }
        append(samples);
    }
}

std::optional<Sample> Telemetry::latest() const
{
    return m_times.empty() ? std::nullopt : std::optional(sampleAt(size() - 1));
}

std::optional<Sample> Telemetry::nearest(JobSeconds moment) const
{
    const std::size_t after = firstFrom(moment);
    if (after == size()) {
        return latest();
    }
    const bool earlierIsNearer = after > 0 && moment - m_times[after - 1] < m_times[after] - moment;
    return sampleAt(earlierIsNearer ? after - 1 : after);
}

std::optional<Sample> Telemetry::lastOf(const QString& logFile) const
{
    const auto found =
        std::ranges::find(m_stretches.rbegin(), m_stretches.rend(), logFile, &Stretch::logFile);
    return found == m_stretches.rend() ? std::nullopt : std::optional(sampleAt(found->end - 1));
}

bool Telemetry::has(Metric metric) const
{
    return peak(metric).has_value();
}

Summary Telemetry::summary(Metric metric, TimeSpan span) const
{
    return columns(metric, span, 1).front();
}

std::vector<Summary> Telemetry::columns(Metric metric, TimeSpan span, int count) const
{
    std::vector<Summary> result;
    result.reserve(std::max(count, 0));
    std::size_t first = firstFrom(span.from);
    for (int column = 1; column <= count; ++column) {
        // The last column includes a sample at the very end.
        const JobSeconds edge = column < count ? span.from + span.length() * column / count
                                               : std::nextafter(span.to, std::numeric_limits<double>::max());
        const std::size_t end = std::max(firstFrom(edge), first);
        result.push_back(summarize(metric, first, end));
        first = end;
    }
    return result;
}

std::optional<float> Telemetry::peak(Metric metric) const
{
    std::optional<float> highest;
    for (const Stretch& stretch : m_stretches) {
        highest = std::max(highest, stretch.peaks[slot(metric)]);
    }
    return highest;
}

std::optional<float> Telemetry::peak(Metric metric, const QString& logFile) const
{
    std::optional<float> highest;
    for (const Stretch& stretch : m_stretches) {
        if (stretch.logFile == logFile) {
            highest = std::max(highest, stretch.peaks[slot(metric)]);
        }
    }
    return highest;
}

Sample Telemetry::sampleAt(std::size_t index) const
{
    Sample sample;
    sample.at = m_times[index];
    sample.log = {std::ranges::upper_bound(m_stretches, index, {}, &Stretch::end)->logFile,
                  m_logOffsets[index]};
    for (std::size_t i = 0; i < metricCount; ++i) {
        if (const float value = m_values[i][index]; !std::isnan(value)) {
            sample.readings[i] = value;
        }
    }
    return sample;
}

std::size_t Telemetry::firstFrom(JobSeconds moment) const
{
    return std::lower_bound(m_times.begin(), m_times.end(), moment) - m_times.begin();
}

Summary Telemetry::summarize(Metric metric, std::size_t first, std::size_t end) const
{
    const float* values = m_values[slot(metric)].data();
    float minimum = std::numeric_limits<float>::max();
    float maximum = std::numeric_limits<float>::lowest();
    double sum = 0;
    int count = 0;
    for (std::size_t i = first; i < end; ++i) {
        if (const float value = values[i]; !std::isnan(value)) {
            minimum = std::min(minimum, value);
            maximum = std::max(maximum, value);
            sum += value;
            ++count;
        }
    }
    if (count == 0) {
        return {};
    }
    return {count, minimum, maximum, static_cast<float>(sum / count),
            (m_times[first] + m_times[end - 1]) / 2};
}

Telemetry loadTelemetry(const QString& mirrorFolder, const QList<Run>& runs, const CancelToken& cancel)
{
    SampleReader reader(mirrorFolder);
    Telemetry telemetry;
    telemetry.catchUp(reader, runs, cancel);
    return telemetry;
}

} // namespace jetwright
