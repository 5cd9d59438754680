#include "workers/telemetry/sample.h"

#include <algorithm>
#include <charconv>
#include <string_view>

namespace jetwright {

namespace {

struct Field {
    std::string_view key;
    float unit;
};

constexpr float tenths = 0.1F;
constexpr float kilobytes = 1.0F / 1024;

/// In the order of Metric.
constexpr std::array<Field, metricCount> fields{{
    {"cpu", tenths},        {"wait", tenths}, {"gpu", tenths},     {"ram", 1},
    {"rammax", 1},          {"swap", 1},      {"swapmax", 1},      {"swapin", kilobytes},
    {"swapout", kilobytes}, {"free", 1},      {"disk", 1},         {"read", kilobytes},
    {"write", kilobytes},   {"temp", tenths}, {"gputemp", tenths}, {"power", 0.001F},
    {"throttled", 1},       {"compilers", 1}, {"held", 1},
}};

/// Takes the text up to the separator, and the separator, off the front.
std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::string_view word = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

template <typename Number>
std::optional<Number> toNumber(std::string_view text)
{
    Number number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

void addReading(Sample& sample, std::string_view word)
{
    const std::string_view key = takeUntil(word, '=');
    const auto* field = std::ranges::find(fields, key, &Field::key);
    const auto value = toNumber<qint32>(word);
    if (field != fields.end() && value && (*value >= 0 || key.ends_with("temp"))) {
        sample.readings.at(field - fields.begin()) = static_cast<float>(*value) * field->unit;
    }
}

} // namespace

std::optional<Sample> parseSample(QByteArrayView line, const Run& run)
{
    constexpr double longestUptime = 1e9;
    std::string_view text(line.data(), line.size());
    // A power cut leaves NULs where data had not reached the disk, and a whole line may follow them.
    text.remove_prefix(text.rfind('\0') + 1);
    takeUntil(text, '\t');
    const auto uptime = toNumber<double>(takeUntil(text, '\t'));
    const std::string_view logFile = takeUntil(text, '\t');
    const auto offset = toNumber<qint64>(takeUntil(text, '\t'));
    const bool whole = takeUntil(text, ' ') == "v=1" && text.ends_with('.') && text.find('\t') == text.npos;
    const bool plausible = uptime && *uptime >= 0 && *uptime < longestUptime && offset && *offset >= 0;
    if (!whole || !plausible) {
        return {};
    }
    Sample sample;
    sample.at = run.start + std::max(*uptime - run.startUptime, 0.0);
    sample.log = {QString::fromUtf8(QByteArrayView(logFile)), *offset};
    while (!text.empty()) {
        addReading(sample, takeUntil(text, ' '));
    }
    return sample;
}

} // namespace jetwright
