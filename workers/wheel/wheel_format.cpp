#include "workers/wheel/wheel_format.h"

#include "workers/core/text.h"

#include <QRegularExpression>
#include <QtEndian>

#include <elf.h>

#include <algorithm>
#include <array>

namespace jetwright {

namespace {

struct Machine {
    int code;
    const char16_t* name;
    const char16_t* spellings;
};

constexpr std::array<Machine, 7> machines{{{EM_AARCH64, u"aarch64", u"aarch64|arm64"},
                                           {EM_X86_64, u"x86_64", u"x86_64|amd64"},
                                           {EM_ARM, u"armv7l", u"armv[678]l"},
                                           {EM_386, u"i686", u"i[3-6]86"},
                                           {EM_PPC64, u"ppc64le", u"ppc64(le)?"},
                                           {EM_S390, u"s390x", u"s390x"},
                                           {EM_RISCV, u"riscv64", u"riscv64"}}};

RecordRow rowFrom(const QByteArrayList& fields)
{
    const QByteArray hash = fields.value(1);
    const qsizetype equals = hash.indexOf('=');
    return {QString::fromUtf8(fields.first()), equals < 0 ? hash : hash.left(equals),
            QByteArray::fromBase64(hash.mid(equals + 1).replace('+', '-').replace('/', '_'),
                                   QByteArray::Base64UrlEncoding)};
}

} // namespace

QStringList WheelName::tags() const
{
    QStringList all;
    for (const QString& python : pythons) {
        for (const QString& abi : abis) {
            for (const QString& platform : platforms) {
                all.append(python + u'-' + abi + u'-' + platform);
            }
        }
    }
    return all;
}

bool WheelName::runsOnPython(const QString& python) const
{
    const QVersionNumber have = QVersionNumber::fromString(python.section(u'.', 0, 1));
    return std::ranges::any_of(pythons, [&](const QString& tag) {
        const QVersionNumber need = versionOfPythonTag(tag);
        const bool orNewer = tag.startsWith(u"py") || abis.contains(u"abi3");
        return !need.isNull() && need.majorVersion() == have.majorVersion() &&
               (orNewer ? have >= need : need.isPrefixOf(have));
    });
}

bool WheelName::runsOnMachine(const QString& arch) const
{
    return std::ranges::any_of(platforms, [&arch](const QString& tag) {
        return tag == u"any" || machineOf(tag) == machineOf(arch);
    });
}

QVersionNumber WheelName::leastGlibc() const
{
    static const QRegularExpression pattern(uR"(\Amanylinux(?:_2_(\d+)|(\d+))_)"_s);
    static const QMap<QString, int> older{{u"1"_s, 5}, {u"2010"_s, 12}, {u"2014"_s, 17}};
    QVersionNumber least;
    for (const QString& tag : platforms) {
        if (const auto match = pattern.match(tag); match.hasMatch()) {
            const QVersionNumber need(2, older.value(match.captured(2), match.captured(1).toInt()));
            least = least.isNull() ? need : std::min(least, need);
        }
    }
    return least;
}

QVersionNumber versionOfPythonTag(const QString& tag)
{
    static const QRegularExpression pattern(uR"(\A(?:cp|py)(\d)(\d*)\z)"_s);
    const auto match = pattern.match(tag);
    return QVersionNumber::fromString(match.captured(1) + u'.' + match.captured(2));
}

std::optional<WheelName> parseWheelName(const QString& fileName)
{
    static const QRegularExpression pattern(
        uR"(\A([\w.]+)-([\w.!+]+)(?:-\d[\w.]*)?-([\w.]+)-([\w.]+)-([\w.]+)\.whl\z)"_s);
    const auto match = pattern.match(fileName);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto list = [&](int group) { return match.captured(group).toLower().split(u'.'); };
    return WheelName{match.captured(1), match.captured(2), list(3), list(4), list(5)};
}

QString normalisedName(const QString& package)
{
    static const QRegularExpression separators(u"[-_.]+"_s);
    return package.toLower().replace(separators, u"-"_s);
}

QString packageOfRequirement(const QString& requirement)
{
    static const QRegularExpression name(uR"(\A\s*([A-Za-z0-9][\w.-]*+)(?![:/+]))"_s);
    return normalisedName(name.match(requirement).captured(1));
}

QList<RecordRow> parseRecord(const QByteArray& csv)
{
    QList<RecordRow> rows;
    QByteArrayList fields{QByteArray()};
    bool quoted = false;
    char previous = 0;
    const auto endRow = [&] {
        if (!fields.first().isEmpty()) {
            rows.append(rowFrom(fields));
        }
        fields = {QByteArray()};
    };
    for (const char byte : csv) {
        if (byte == '"') {
            quoted = !quoted;
            if (quoted && previous == '"') {
                fields.last() += '"';
            }
        } else if (!quoted && (byte == '\n' || byte == '\r')) {
            endRow();
        } else if (!quoted && byte == ',') {
            fields.append(QByteArray());
        } else {
            fields.last() += byte;
        }
        previous = byte;
    }
    endRow();
    return rows;
}

QStringList headerValues(const QByteArray& text, const QByteArray& name)
{
    QStringList values;
    const QByteArray prefix = name.toLower() + ':';
    for (const QByteArray& line : text.split('\n')) {
        if (line.isEmpty() || line == "\r") {
            break; // The package's description follows.
        }
        if (line.left(prefix.size()).toLower() == prefix) {
            values.append(QString::fromUtf8(line.mid(prefix.size()).trimmed()));
        }
    }
    return values;
}

QString elfMachine(const QByteArray& head)
{
    if (head.size() < elfHeadBytes || !head.startsWith(ELFMAG)) {
        return {};
    }
    const auto field = [&](qsizetype offset) {
        const char* bytes = head.constData() + offset;
        return head[EI_DATA] == ELFDATA2MSB ? qFromBigEndian<quint16>(bytes)
                                            : qFromLittleEndian<quint16>(bytes);
    };
    const quint16 type = field(offsetof(Elf64_Ehdr, e_type));
    for (const Machine& machine : machines) {
        if (machine.code == field(offsetof(Elf64_Ehdr, e_machine)) && (type == ET_EXEC || type == ET_DYN)) {
            return QString::fromUtf16(machine.name);
        }
    }
    return {};
}

QString machineOf(const QString& platform)
{
    for (const Machine& machine : machines) {
        if (platform.contains(QRegularExpression(u"(^|_)(%1)$"_s.arg(QStringView(machine.spellings))))) {
            return QString::fromUtf16(machine.name);
        }
    }
    return {};
}

} // namespace jetwright
