#pragma once

#include <QByteArray>
#include <QStringList>
#include <QVersionNumber>

#include <optional>

// The small formats inside a wheel, as the Python packaging specifications and the ELF header define them.

namespace jetwright {

struct WheelName {
    QString package;
    QString version;
    QStringList pythons;
    QStringList abis;
    QStringList platforms;

    /// Every combination, such as "py3-none-any".
    [[nodiscard]] QStringList tags() const;
    /// `python` is a version, such as 3.10.12.
    [[nodiscard]] bool runsOnPython(const QString& python) const;
    [[nodiscard]] bool runsOnMachine(const QString& arch) const;
    /// The oldest that one of its manylinux tags allows. Null if it has none.
    [[nodiscard]] QVersionNumber leastGlibc() const;
};

/// "3.10" for cp310, "3" for py3. Null for another implementation of Python.
QVersionNumber versionOfPythonTag(const QString& tag);

/// Reads "package-version[-build]-python-abi-platform.whl".
std::optional<WheelName> parseWheelName(const QString& fileName);

/// As pip compares it: "Foo_bar" is "foo-bar".
QString normalisedName(const QString& package);
/// The normalised name that a requirement such as "Pillow>=9" starts with. Empty if it starts with none.
QString packageOfRequirement(const QString& requirement);

struct RecordRow {
    QString path;
    QByteArray algorithm; ///< Empty if the row has no hash.
    QByteArray digest;    ///< Raw bytes.
};

QList<RecordRow> parseRecord(const QByteArray& csv);

/// The values of a header in WHEEL or METADATA.
QStringList headerValues(const QByteArray& text, const QByteArray& name);

constexpr qsizetype elfHeadBytes = 20;
/// The processor that a program or shared library is for, named as by `uname -m`. Empty for other files,
/// and for GPU code.
QString elfMachine(const QByteArray& head);

/// The processor that a platform tag or `uname -m` names, in the words of elfMachine. Empty if none.
QString machineOf(const QString& platform);

} // namespace jetwright
