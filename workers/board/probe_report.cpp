#include "workers/board/probe_report.h"

#include "workers/board/tr.h"
#include "workers/board/versions.h"
#include "workers/core/text.h"

#include <QDir>
#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace jetwright {

namespace {

/// The script's "key<TAB>value" lines.
class Report {
public:
    explicit Report(const QByteArray& output)
    {
        const QStringList lines = withoutControls(QString::fromUtf8(output)).split(u'\n');
        for (const QString& line : lines) {
            if (const qsizetype tab = line.indexOf(u'\t'); tab > 0) {
                m_values[line.left(tab)].append(line.mid(tab + 1));
            }
        }
    }

    [[nodiscard]] QStringList all(const char* key) const { return m_values.value(QLatin1String(key)); }
    [[nodiscard]] QString first(const char* key) const { return all(key).value(0); }
    [[nodiscard]] bool has(const char* key) const { return !all(key).isEmpty(); }
    [[nodiscard]] bool answered(const QString& part) const { return all("ended").contains(part); }

    [[nodiscard]] QList<QRegularExpressionMatch> matches(const char* key, const QString& pattern) const
    {
        const QRegularExpression expression(pattern);
        QList<QRegularExpressionMatch> found;
        for (const QString& value : all(key)) {
            if (const auto match = expression.match(value); match.hasMatch()) {
                found.append(match);
            }
        }
        return found;
    }

    /// The pattern's group in the first of the key's values that it matches.
    [[nodiscard]] QString find(const char* key, const QString& pattern) const
    {
        return matches(key, pattern).value(0).captured(1);
    }

    [[nodiscard]] std::optional<qint64> number(const char* key) const
    {
        const QString digits = find(key, uR"(\b([0-9]{1,12})\b)"_s);
        return digits.isEmpty() ? std::nullopt : std::optional(digits.toLongLong());
    }

    /// The version of the first installed package whose name matches.
    [[nodiscard]] QString package(const QString& name) const
    {
        return find("package", uR"(^.i.? +(?:%1) (?:[0-9]+:)?(\S+))"_s.arg(name));
    }

private:
    QHash<QString, QStringList> m_values;
};

QString firstVersion(const QStringList& texts)
{
    for (const QString& text : texts) {
        if (QString version = versionIn(text); !version.isEmpty()) {
            return version;
        }
    }
    return {};
}

void readSystem(const Report& report, Facts& facts)
{
    facts.hostName = report.first("host_name");
    facts.system = report.find("system", uR"(=["']?([^"']*))"_s);
    facts.kernel = report.first("kernel");
    facts.glibc = versionIn(report.first("glibc"));
    facts.arch = report.find("arch", uR"(^([a-z0-9_]+)$)"_s);
    facts.user = report.first("user");
    facts.home = report.first("home");
    facts.cores = report.number("cores");
    if (const auto kilobytes = report.number("ram_kb")) {
        facts.ramMb = *kilobytes / 1024;
    }
}

void readSwap(const Report& report, Facts& facts)
{
    if (!facts.ramMb || !report.answered(u"system"_s)) {
        return;
    }
    // A kernel without swap has no /proc/swaps, and one with it prints at least the heading.
    facts.swapSupported = report.has("swaps");
    qint64 diskKb = 0;
    qint64 zramKb = 0;
    for (const auto& swap : report.matches("swaps", uR"(^(/\S+)\s+\w+\s+([0-9]{1,12})\s)"_s)) {
        const bool inRam = swap.captured(1).startsWith(u"/dev/zram") || swap.captured(1).startsWith(u"/zram");
        (inRam ? zramKb : diskKb) += swap.captured(2).toLongLong();
    }
    // Rounded, because the header page makes an 8192 MB swap file 4 kB short.
    facts.swapMb = (diskKb + 512) / 1024;
    facts.zramMb = (zramKb + 512) / 1024;
}

void readModule(const Report& report, const BoardTables& tables, Facts& facts)
{
    facts.model = report.first("model").trimmed();
    facts.module = tables.moduleOf(report.all("compatible"), facts.model);
    facts.soc = report.find("compatible", uR"(^nvidia,(tegra[0-9]+)$)"_s);
    if (const auto chipId = report.number("chip_id"); chipId && facts.soc.isEmpty()) {
        facts.soc = tables.socOfChipId(*chipId);
    }

    const auto release = report.matches("tegra_release", uR"(\bR([0-9]+) .*REVISION: *([0-9.]+))"_s).value(0);
    facts.l4t =
        firstVersion({release.hasMatch() ? release.captured(1) + u'.' + release.captured(2) : QString(),
                      report.package(u"nvidia-l4t-core"_s)});
    while (!facts.l4t.isEmpty() && facts.l4t.count(u'.') < 2) {
        facts.l4t += u".0"_s;
    }
}

QString cudnnFromMacros(const Report& report, const char* key)
{
    const auto macro = [&](const QString& name) { return report.find(key, name + uR"(\s+([0-9]+))"_s); };
    const QString major = macro(u"MAJOR"_s);
    return major.isEmpty() ? major : major + u'.' + macro(u"MINOR"_s) + u'.' + macro(u"PATCHLEVEL"_s);
}

void readCuda(const Report& report, Facts& facts)
{
    const QJsonDocument json = QJsonDocument::fromJson(report.all("cuda_json").join(u'\n').toUtf8());
    const auto component = [&json](QStringView name) { return json[name][u"version"].toString(); };
    // The toolkit's own version may end in a date, so its compiler's is preferred.
    facts.cuda =
        firstVersion({report.first("cuda_text"), component(u"cuda_nvcc"), component(u"cuda_cudart"),
                      report.find("nvcc_version", uR"(, V([0-9.]+))"_s),
                      report.find("library", uR"(/libcudart\.so\.(.+))"_s), seriesOf(component(u"cuda"))});
    facts.cudaHome = report.first("cuda_home");
    facts.nvcc = report.first("nvcc");
    if (report.answered(u"cuda"_s)) {
        facts.nvccOnPath = report.has("nvcc_on_path");
    }

    const QString cudnnPackage = report.package(u"libcudnn[0-9]+(?:-cuda-[0-9]+)?"_s);
    facts.cudnn = firstVersion({cudnnFromMacros(report, "cudnn_macro"), cudnnPackage,
                                report.find("library", uR"(/libcudnn\.so\.(.+))"_s),
                                cudnnFromMacros(report, "stray_cudnn_macro"),
                                report.find("stray_cudnn", uR"(/libcudnn\.so\.([0-9]+\..+))"_s)});
    facts.cudnnCuda = firstVersion({cudnnPackage.section(u"+cuda"_s, 1),
                                    report.find("package", uR"(^.i.? +libcudnn[0-9]+-cuda-([0-9]+) )"_s)});
    facts.strayCudnn = report.all("stray_cudnn");
    facts.tensorrt = firstVersion({report.package(u"tensorrt"_s), report.package(u"libnvinfer[0-9]+"_s),
                                   report.find("library", uR"(/libnvinfer\.so\.(.+))"_s)});
}

QStringList programVersions(const Report& report, const QString& prefix)
{
    QStringList versions;
    for (const auto& match : report.matches("program", u"/%1([0-9.]+)$"_s.arg(prefix))) {
        versions.append(match.captured(1));
    }
    versions.removeDuplicates();
    std::ranges::sort(versions, isOlderVersion);
    return versions;
}

QMap<QString, PythonPackage> packagesIn(const QString& words)
{
    static const QRegularExpression word(uR"((?:^| )([a-z0-9-]+)=([^ =]+)(?:=(gpu|cpu))?)"_s);
    QMap<QString, PythonPackage> packages;
    for (auto found = word.globalMatch(words); found.hasNext();) {
        const auto match = found.next();
        const QString code = match.captured(3);
        packages[match.captured(1)] = {match.captured(2),
                                       code.isEmpty() ? std::nullopt : std::optional(code == u"gpu")};
    }
    return packages;
}

void readPythons(const Report& report, Facts& facts)
{
    QMap<int, QHash<QString, QStringList>> answers;
    for (const auto& line : report.matches("environment", uR"(^([0-9]{1,3}) (\w+) ?(.*))"_s)) {
        answers[line.captured(1).toInt()][line.captured(2)].append(line.captured(3));
    }
    for (auto answer = answers.cbegin(); answer != answers.cend(); ++answer) {
        const auto field = [&answer](const QString& name) { return answer->value(name).join(u' '); };
        const PythonEnvironment environment{field(u"path"_s), versionIn(field(u"version"_s)),
                                            field(u"kind"_s), packagesIn(field(u"packages"_s))};
        // A list that was cut short would pass for one with packages missing.
        if (answer->contains(u"complete"_s) && !environment.path.isEmpty() &&
            !environment.version.isEmpty()) {
            facts.environments.append(environment);
        }
        if (answer.key() == 0) {
            facts.pythonPath = environment.path;
            facts.python = environment.version;
            facts.tensorflow = versionIn(environment.packages.value(u"tensorflow"_s).version);
            facts.torch = versionIn(environment.packages.value(u"torch"_s).version);
            facts.opencv = versionIn(environment.packages.value(u"opencv"_s).version);
        }
    }
}

void readTools(const Report& report, Facts& facts)
{
    facts.pythons = programVersions(report, u"python"_s);
    facts.gcc = versionIn(report.first("gcc"));
    facts.gccs = programVersions(report, u"gcc-"_s);
    facts.clang = versionIn(report.find("clang", uR"(version (\S+))"_s));
    facts.cmake = versionIn(report.find("cmake", uR"(version (\S+))"_s));
    facts.bazel = firstVersion(report.all("bazel"));
    if (report.answered(u"packages"_s)) {
        facts.dpkg = report.has("dpkg");
        facts.packages = report.all("installed").join(u' ').split(u' ', Qt::SkipEmptyParts);
        facts.packages.removeDuplicates();
        facts.packages.sort();
    }
}

void readPower(const Report& report, Facts& facts)
{
    const QString modeOrCore =
        uR"(POWER_MODEL\s+ID=([0-9]+)\s+NAME=([^\s>]+)|CPU_ONLINE\s+CORE_[0-9]+\s+1\b)"_s;
    for (const auto& line : report.matches("nvpmodel_conf", modeOrCore)) {
        if (!line.captured(2).isEmpty()) {
            facts.powerModes.append({line.captured(1).toInt(), line.captured(2), 0});
        } else if (!facts.powerModes.isEmpty()) {
            ++facts.powerModes.last().cores;
        }
    }

    // Old releases answer only to root, but the saved mode can be read by anyone.
    facts.powerMode = report.find("nvpmodel_query", uR"(Power Mode: *(\S+))"_s);
    const QString savedId = firstVersion({report.find("nvpmodel_status", uR"(pmode:([0-9]+))"_s),
                                          report.find("nvpmodel_conf", uR"(DEFAULT=([0-9]+))"_s)});
    for (const PowerMode& mode : std::as_const(facts.powerModes)) {
        if (facts.powerMode.isEmpty() && !savedId.isEmpty() && mode.id == savedId.toInt()) {
            facts.powerMode = mode.name;
        }
    }

    facts.clocksTool = report.first("clocks_tool");
    if (report.has("lowest_clock") && report.has("highest_clock")) {
        facts.clocksPinned = report.first("lowest_clock") == report.first("highest_clock");
    }
}

void readLogind(const Report& report, Facts& facts)
{
    if (!report.has("systemd")) {
        return;
    }
    facts.linger = report.has("linger");
    // The last setting in logind's files wins, and what it says while running beats them all.
    const QString setting = uR"((?i)[= ]\s*(?:(true|yes|on|1)|false|no|off|0)\s*$)"_s;
    const auto settings = report.matches("logind_conf", setting) + report.matches("logind_live", setting);
    if (!settings.isEmpty()) {
        facts.killUserProcesses = !settings.last().captured(1).isEmpty();
    }
}

QList<Disk> disksOf(const Report& report, const char* key)
{
    QList<Disk> disks;
    for (const auto& match : report.matches(key, uR"(^(yes|no) (\S+) ([0-9]{1,15}) ([0-9]{1,15}) (/.*))"_s)) {
        disks.append({match.captured(5), match.captured(2), match.captured(3).toLongLong() / 1024,
                      match.captured(4).toLongLong() / 1024, match.captured(1) == u"yes"});
    }
    return disks;
}

void readDisks(const Report& report, Facts& facts)
{
    facts.workFolder = QDir::cleanPath(report.first("work_folder"));
    facts.disks = disksOf(report, "disk");
    const Disk workDisk = disksOf(report, "work_disk").value(0);
    if (workDisk.mountPoint.isEmpty()) {
        return;
    }
    facts.workMount = workDisk.mountPoint;
    facts.diskFreeMb = workDisk.freeMb;
    const auto holdsWork = [&facts](const Disk& disk) { return disk.mountPoint == facts.workMount; };
    if (std::ranges::none_of(facts.disks, holdsWork)) {
        facts.disks.prepend(workDisk);
    }
}

} // namespace

Result<Facts> readProbeReport(const QByteArray& output, const BoardTables& tables, qint64 hostTime)
{
    const Report report(output);
    const auto boardTime = report.number("time");
    if (!boardTime || !report.has("begun")) {
        return Error{Cause::CommandFailed, Tr::tr("The board did not finish describing itself."),
                     Tr::tr("Check that it runs Linux with bash and the usual tools, then try again.")};
    }

    Facts facts;
    readSystem(report, facts);
    readSwap(report, facts);
    readModule(report, tables, facts);
    readCuda(report, facts);
    readPythons(report, facts);
    readTools(report, facts);
    readPower(report, facts);
    readLogind(report, facts);
    readDisks(report, facts);
    facts.clockSkewSeconds = *boardTime - hostTime;
    for (const QString& part : report.all("begun")) {
        if (!report.answered(part)) {
            facts.unanswered.append(part);
        }
    }

    tables.complete(facts);
    // A board that is newer than the tables may still say these itself.
    facts.jetpack = firstVersion({facts.jetpack, report.package(u"nvidia-jetpack"_s)});
    facts.computeCapability =
        firstVersion({facts.computeCapability, report.find("gpu_capability", uR"(^([0-9]+\.[0-9])\b)"_s)});
    return facts;
}

} // namespace jetwright
