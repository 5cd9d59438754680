#include "workers/board/fact_rows.h"

#include "workers/board/tr.h"
#include "workers/board/versions.h"
#include "workers/core/text.h"

#include <algorithm>

namespace jetwright {

namespace {

QString megabytes(std::optional<qint64> amount)
{
    return amount ? formatBytes(*amount * 1024 * 1024) : QString();
}

class FactRows {
public:
    explicit FactRows(const Facts& facts)
        : m_facts(facts), m_jetson(!(facts.module + facts.soc + facts.l4t + facts.jetpack).isEmpty())
    {
    }

    [[nodiscard]] QList<FactGroup> groups() const
    {
        QList<FactGroup> all{{m_jetson ? Tr::tr("Board") : Tr::tr("Computer"), board()},
                             {Tr::tr("Software"), software()},
                             {Tr::tr("Memory and disks"), capacity()}};
        for (FactGroup& group : all) {
            group.rows.removeIf([](const FactRow& row) { return row.value.isEmpty(); });
        }
        return all;
    }

private:
    /// With no value and nothing to say instead, the row is left out.
    static FactRow row(const char* id, const QString& label, const QString& value,
                       const QString& instead = {})
    {
        return {QLatin1String(id), label, withoutControls(value.isEmpty() ? instead : value),
                !value.isEmpty()};
    }

    [[nodiscard]] QString notInstalled(const QString& part) const
    {
        return m_facts.unanswered.contains(part) ? Tr::tr("no answer in time") : Tr::tr("not installed");
    }

    [[nodiscard]] QList<FactRow> board() const
    {
        const QString unknown = m_jetson ? Tr::tr("unknown") : QString();
        return {
            row("host_name", Tr::tr("Name"), m_facts.hostName),
            row("module", m_jetson ? Tr::tr("Module") : Tr::tr("Model"),
                m_facts.module.isEmpty() ? m_facts.model : m_facts.module, unknown),
            row("soc", Tr::tr("Chip (SoC)"), m_facts.soc, unknown),
            row("compute_capability", Tr::tr("Compute capability"), m_facts.computeCapability,
                m_jetson ? unknown : Tr::tr("no NVIDIA GPU found")),
            row("jetpack", Tr::tr("JetPack"), m_facts.jetpack, unknown),
            row("l4t", Tr::tr("Jetson Linux (L4T)"), m_facts.l4t, unknown),
            row("system", Tr::tr("System"), m_facts.system),
            row("arch", Tr::tr("Processor type"), m_facts.arch, Tr::tr("unknown")),
            row("power_mode", Tr::tr("Power mode"), m_facts.powerMode),
        };
    }

    [[nodiscard]] QString otherPythons() const
    {
        constexpr qsizetype shown = 3;
        QStringList names;
        for (const PythonEnvironment& each : m_facts.environments) {
            if (each.path != m_facts.pythonPath) {
                const bool hasOwnName = each.kind == u"venv" || each.kind == u"conda";
                names.append(u"%1 (%2)"_s.arg(seriesOf(each.version),
                                              hasOwnName ? each.path.section(u'/', -3, -3) : each.kind));
            }
        }
        const QString first = names.mid(0, shown).join(u", "_s);
        return names.size() > shown
                   ? Tr::tr("%1 and %2 more").arg(first, QString::number(names.size() - shown))
                   : first;
    }

    [[nodiscard]] QList<FactRow> software() const
    {
        const QString noCuda = notInstalled(u"cuda"_s);
        return {
            row("cuda", Tr::tr("CUDA"), m_facts.cuda, noCuda),
            row("cudnn", Tr::tr("cuDNN"), m_facts.cudnn, noCuda),
            row("tensorrt", Tr::tr("TensorRT"), m_facts.tensorrt, m_jetson ? noCuda : QString()),
            row("python", Tr::tr("Python"), m_facts.python, notInstalled(u"python"_s)),
            row("other_pythons", Tr::tr("Other Pythons"), otherPythons()),
            row("gcc", Tr::tr("gcc"), m_facts.gcc, notInstalled(u"compilers"_s)),
            row("bazel", Tr::tr("Bazel"), m_facts.bazel),
            row("tensorflow", Tr::tr("TensorFlow"), m_facts.tensorflow),
            row("torch", Tr::tr("PyTorch"), m_facts.torch),
            row("opencv", Tr::tr("OpenCV"), m_facts.opencv),
        };
    }

    [[nodiscard]] QString noSwap() const
    {
        if (!m_facts.swapSupported.value_or(true)) {
            return Tr::tr("not supported by this kernel");
        }
        return m_facts.swapMb ? Tr::tr("none") : Tr::tr("unknown");
    }

    [[nodiscard]] QList<FactRow> capacity() const
    {
        QStringList disks;
        for (const Disk& disk : m_facts.disks) {
            disks.append(Tr::tr("%1 free of %2 on %3")
                             .arg(megabytes(disk.freeMb), megabytes(disk.totalMb), disk.mountPoint));
        }
        const auto ifAny = [](std::optional<qint64> amount) {
            return amount > 0 ? megabytes(amount) : QString();
        };
        return {
            row("cores", Tr::tr("CPU cores"), m_facts.cores ? QString::number(*m_facts.cores) : QString(),
                Tr::tr("unknown")),
            row("ram", Tr::tr("Memory (RAM)"), megabytes(m_facts.ramMb), Tr::tr("unknown")),
            row("swap", Tr::tr("Swap on disk"), ifAny(m_facts.swapMb), noSwap()),
            row("zram", Tr::tr("Swap in RAM (zram)"), ifAny(m_facts.zramMb)),
            row("work_folder", Tr::tr("Work folder"), m_facts.workFolder),
            row("disk_free", Tr::tr("Free space there"), megabytes(m_facts.diskFreeMb), Tr::tr("unknown")),
            row("disks", Tr::tr("Disks"), disks.join(u'\n')),
        };
    }

    const Facts& m_facts;
    bool m_jetson;
};

QString machineName(const Facts& facts)
{
    if (!facts.module.isEmpty()) {
        return facts.module.contains(u"Jetson"_s) ? facts.module : u"Jetson "_s + facts.module;
    }
    // A model such as "linux,dummy-virt" is an identifier, not a name.
    if (!facts.model.isEmpty() && !facts.model.contains(u',')) {
        return facts.model;
    }
    const QString system = facts.system.isEmpty() ? u"Linux"_s : facts.system;
    return facts.arch.isEmpty() ? system : Tr::tr("%1 on %2").arg(system, facts.arch);
}

} // namespace

QString boardSummary(const Facts& facts)
{
    QString name = withoutControls(machineName(facts));
    if (!facts.jetpack.isEmpty()) {
        return Tr::tr("%1, JetPack %2").arg(name, facts.jetpack);
    }
    if (!facts.l4t.isEmpty()) {
        return Tr::tr("%1, L4T %2").arg(name, facts.l4t);
    }
    return name;
}

QList<FactGroup> factGroups(const Facts& facts)
{
    return FactRows(facts).groups();
}

QString factsText(const Facts& facts)
{
    const QList<FactGroup> groups = factGroups(facts);
    qsizetype width = 0;
    for (const FactGroup& group : groups) {
        for (const FactRow& row : group.rows) {
            width = std::max(width, row.label.size() + 4);
        }
    }
    QString text = boardSummary(facts) + u'\n';
    for (const FactGroup& group : groups) {
        text += u'\n' + group.title + u'\n';
        for (const FactRow& row : group.rows) {
            const QString value = QString(row.value).replace(u'\n', u'\n' + QString(width, u' '));
            text += (u"  "_s + row.label).leftJustified(width) + value + u'\n';
        }
    }
    return text;
}

} // namespace jetwright
