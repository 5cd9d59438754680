#include "workers/board/facts.h"

#include "workers/board/board_tables.h"
#include "workers/board/tr.h"
#include "workers/board/versions.h"
#include "workers/core/files.h"
#include "workers/core/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace jetwright {

namespace {

constexpr int factsFormat = 1;
constexpr qint64 maxFileBytes = 1 << 20;
constexpr double largestNumber = 1e12;

/// Names each fact once, for reading and for writing.
template <typename SomeFacts, typename Visitor>
void visitFacts(SomeFacts& facts, Visitor& visit)
{
    visit.text("host_name", facts.hostName);
    visit.text("system", facts.system);
    visit.text("kernel", facts.kernel);
    visit.version("glibc", facts.glibc);
    visit.text("arch", facts.arch);
    visit.text("model", facts.model);
    visit.text("module", facts.module);
    visit.text("soc", facts.soc);
    visit.version("compute_capability", facts.computeCapability);
    visit.version("l4t", facts.l4t);
    visit.version("jetpack", facts.jetpack);
    visit.version("cuda", facts.cuda);
    visit.text("cuda_home", facts.cudaHome);
    visit.text("nvcc", facts.nvcc);
    visit.flag("nvcc_on_path", facts.nvccOnPath);
    visit.version("cudnn", facts.cudnn);
    visit.version("cudnn_cuda", facts.cudnnCuda);
    visit.list("stray_cudnn", facts.strayCudnn);
    visit.version("tensorrt", facts.tensorrt);
    visit.version("python", facts.python);
    visit.text("python_path", facts.pythonPath);
    visit.list("pythons", facts.pythons);
    visit.version("gcc", facts.gcc);
    visit.list("gccs", facts.gccs);
    visit.version("clang", facts.clang);
    visit.version("cmake", facts.cmake);
    visit.version("bazel", facts.bazel);
    visit.version("tensorflow", facts.tensorflow);
    visit.version("torch", facts.torch);
    visit.version("opencv", facts.opencv);
    visit.list("environments", facts.environments);
    visit.flag("dpkg", facts.dpkg);
    visit.list("packages", facts.packages);
    visit.amount("cores", facts.cores);
    visit.amount("ram_mb", facts.ramMb);
    visit.amount("swap_mb", facts.swapMb);
    visit.amount("zram_mb", facts.zramMb);
    visit.flag("swap_supported", facts.swapSupported);
    visit.text("power_mode", facts.powerMode);
    visit.list("power_modes", facts.powerModes);
    visit.text("clocks_tool", facts.clocksTool);
    visit.flag("clocks_pinned", facts.clocksPinned);
    visit.text("user", facts.user);
    visit.text("home", facts.home);
    visit.number("clock_skew_seconds", facts.clockSkewSeconds);
    visit.flag("kill_user_processes", facts.killUserProcesses);
    visit.flag("linger", facts.linger);
    visit.text("work_folder", facts.workFolder);
    visit.text("work_mount", facts.workMount);
    visit.amount("disk_free_mb", facts.diskFreeMb);
    visit.list("disks", facts.disks);
    visit.list("unanswered", facts.unanswered);
}

class FactsWriter {
public:
    QJsonObject object{{u"format"_s, factsFormat}};

    void text(const char* key, const QString& value) { put(key, value.isEmpty() ? QJsonValue() : value); }
    void version(const char* key, const QString& value) { text(key, value); }
    void flag(const char* key, std::optional<bool> value) { put(key, value ? *value : QJsonValue()); }
    void number(const char* key, std::optional<qint64> value) { put(key, value ? *value : QJsonValue()); }
    void amount(const char* key, std::optional<qint64> value) { number(key, value); }

    template <typename Item>
    void list(const char* key, const QList<Item>& items)
    {
        QJsonArray array;
        for (const Item& item : items) {
            array.append(valueOf(item));
        }
        put(key, array);
    }

private:
    void put(const char* key, const QJsonValue& value) { object.insert(QLatin1String(key), value); }

    static QJsonValue valueOf(const QString& text) { return text; }
    static QJsonValue valueOf(const PythonEnvironment& environment) { return environment.toJson(); }
    static QJsonValue valueOf(const PowerMode& mode)
    {
        return QJsonObject{{u"id"_s, mode.id}, {u"name"_s, mode.name}, {u"cores"_s, mode.cores}};
    }
    static QJsonValue valueOf(const Disk& disk)
    {
        return QJsonObject{{u"mount_point"_s, disk.mountPoint},
                           {u"file_system"_s, disk.fileSystem},
                           {u"total_mb"_s, disk.totalMb},
                           {u"free_mb"_s, disk.freeMb},
                           {u"writable"_s, disk.writable}};
    }
};

/// Reads facts as people type them, and remembers the first that it cannot take.
class FactsReader {
public:
    explicit FactsReader(QJsonObject object) : m_object(std::move(object)) {}

    Status status;

    void text(const char* key, QString& value)
    {
        const QJsonValue given = find(key);
        value = given.toString();
        if (!given.isNull() && !given.isString()) {
            // As a JSON number, Python 3.10 would be 3.1.
            fail(Tr::tr("\"%1\" must be text."), key, Tr::tr("Put its value in double quotes."));
        }
    }

    void version(const char* key, QString& value)
    {
        static const QRegularExpression oneVersion(uR"(^[A-Za-z_ ]*([0-9][^,;]*)$)"_s);
        QString typed;
        text(key, typed);
        value =
            versionIn(oneVersion.match(typed.trimmed().remove(u"L4T"_s, Qt::CaseInsensitive)).captured(1));
        if (value.isEmpty() && !typed.trimmed().isEmpty()) {
            fail(Tr::tr("\"%1\" must be one version number."), key,
                 Tr::tr("Write it like \"11.4\", or as null if it is unknown."));
        }
    }

    void flag(const char* key, std::optional<bool>& value)
    {
        if (const QJsonValue given = find(key); given.isBool()) {
            value = given.toBool();
        } else if (!given.isNull()) {
            fail(Tr::tr("\"%1\" must be true or false."), key, Tr::tr("Write it without quotes."));
        }
    }

    void number(const char* key, std::optional<qint64>& value)
    {
        const QJsonValue given = find(key);
        bool valid = given.isDouble();
        const double number =
            given.isString() ? static_cast<double>(given.toString().toLongLong(&valid)) : given.toDouble();
        if (valid && std::abs(number) <= largestNumber) {
            value = std::llround(number);
        } else if (!given.isNull()) {
            fail(Tr::tr("\"%1\" must be a whole number."), key,
                 Tr::tr("Write digits alone, such as 4096, with no unit."));
        }
    }

    void amount(const char* key, std::optional<qint64>& value)
    {
        number(key, value);
        if (value.value_or(0) < 0) {
            fail(Tr::tr("\"%1\" cannot be negative."), key, Tr::tr("Write null if it is unknown."));
        }
    }

    template <typename Item>
    void list(const char* key, QList<Item>& items)
    {
        const QJsonValue given = find(key);
        const QJsonArray array = given.toArray();
        bool valid = given.isNull() || given.isArray();
        for (const auto& entry : array) {
            valid = take(entry, items.emplace_back()) && valid;
        }
        if (!valid) {
            fail(Tr::tr("\"%1\" is not a list of the right form."), key,
                 Tr::tr("Compare it with what \"jetwright probe local --json\" prints, or leave it out."));
        }
    }

private:
    [[nodiscard]] QJsonValue find(const char* key) const
    {
        const QJsonValue value = m_object.value(QLatin1String(key));
        return value.isUndefined() ? QJsonValue() : value;
    }

    void fail(const QString& problem, const char* key, const QString& nextStep)
    {
        if (status) {
            status = Error{Cause::BadInput, problem.arg(QLatin1String(key)), nextStep};
        }
    }

    static bool take(const QJsonValue& given, QString& text)
    {
        text = given.toString();
        return given.isString();
    }
    static bool take(const QJsonValue& given, PythonEnvironment& environment)
    {
        environment = PythonEnvironment::fromJson(given.toObject());
        return !environment.path.isEmpty();
    }
    static bool take(const QJsonValue& given, PowerMode& mode)
    {
        mode = {given[u"id"].toInt(), given[u"name"].toString(), given[u"cores"].toInt()};
        return given[u"id"].isDouble() && !mode.name.isEmpty();
    }
    static bool take(const QJsonValue& given, Disk& disk)
    {
        disk = {given[u"mount_point"].toString(), given[u"file_system"].toString(),
                given[u"total_mb"].toInteger(), given[u"free_mb"].toInteger(), given[u"writable"].toBool()};
        return !disk.mountPoint.isEmpty();
    }

    QJsonObject m_object;
};

void normaliseSpelling(Facts& facts)
{
    facts.soc = facts.soc.trimmed().toLower();
    facts.arch = facts.arch.trimmed().toLower();
    if (facts.arch == u"arm64") {
        facts.arch = u"aarch64"_s;
    } else if (facts.arch == u"amd64") {
        facts.arch = u"x86_64"_s;
    }
    // "87" and "sm_87" mean 8.7.
    QString& capability = facts.computeCapability;
    if (capability.size() > 1 && !capability.contains(u'.')) {
        capability.insert(capability.size() - 1, u'.');
    }
}

Result<Facts> readFacts(const QJsonObject& object, const BoardTables& tables)
{
    if (object[u"format"].toDouble() > factsFormat) {
        return Error{Cause::BadInput, Tr::tr("These facts were written by a newer Jetwright."),
                     Tr::tr("Update Jetwright, or probe the board again.")};
    }
    Facts facts;
    FactsReader reader(object);
    visitFacts(facts, reader);
    JW_TRY(reader.status);
    normaliseSpelling(facts);
    tables.complete(facts);
    return facts;
}

Result<QJsonObject> parseObject(const QByteArray& text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isObject()) {
        return document.object();
    }
    QString problem = Tr::tr("Line %1 is not valid JSON: %2.")
                          .arg(text.left(error.offset).count('\n') + 1)
                          .arg(error.errorString());
    if (document.isArray()) {
        problem = Tr::tr("It holds a list, not one JSON object.");
    } else if (text.trimmed().isEmpty()) {
        problem = Tr::tr("The file is empty.");
    }
    return Error{Cause::BadInput, problem,
                 Tr::tr("\"jetwright probe TARGET --json\" prints a file of the right form.")};
}

/// A misspelt key would quietly leave its fact unknown. Keys that are like no fact may be notes.
Status checkKeys(const QJsonObject& object)
{
    const QStringList known = Facts().toJson().keys();
    const QStringList given = object.keys();
    for (const QString& key : given) {
        const QString meant = known.contains(key) ? QString() : closestMatch(key.trimmed(), known);
        if (!meant.isEmpty() && !object.contains(meant)) {
            return Error{Cause::BadInput, Tr::tr("There is no fact named \"%1\".").arg(withoutControls(key)),
                         Tr::tr("Did you mean \"%1\"?").arg(meant)};
        }
    }
    const auto isKnown = [&known](const QString& key) { return known.contains(key); };
    if (!given.isEmpty() && std::ranges::none_of(given, isKnown)) {
        return Error{Cause::BadInput, Tr::tr("It holds no facts about a board."),
                     Tr::tr("Use keys such as \"module\", \"l4t\", \"cuda\" and \"ram_mb\".")};
    }
    return {};
}

Result<Facts> parseFactsFile(const QString& text, const BoardTables& tables)
{
    const auto object = parseObject(text.toUtf8());
    JW_TRY(object);
    JW_TRY(checkKeys(*object));
    return readFacts(*object, tables);
}

} // namespace

QJsonObject Facts::toJson() const
{
    FactsWriter writer;
    visitFacts(*this, writer);
    return writer.object;
}

Result<Facts> Facts::fromJson(const QJsonObject& object)
{
    return readFacts(object, BoardTables::builtIn());
}

Result<Facts> readFactsFile(const QString& path)
{
    const auto text = readTextFile(path, maxFileBytes);
    JW_TRY(text);
    const auto tables = BoardTables::withUserFile();
    JW_TRY(tables);
    auto facts = parseFactsFile(*text, *tables);
    if (!facts) {
        return Error{Cause::BadInput, u"%1: %2"_s.arg(path, facts.error().message), facts.error().nextStep};
    }
    return facts;
}

} // namespace jetwright
